package dev.scorebook.query.results;

import dev.scorebook.cqrs.projection.RowShape;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Play;
import dev.scorebook.store.Json;
import dev.scorebook.store.Sql;
import dev.scorebook.store.events.Folded;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game's rows in the table of results, and in that of its past. */
public final class SeatRows {
    private static final String COLUMNS =
            "game uuid, started bigint, position bigint, played_at timestamptz, player uuid, seat integer, score integer, result integer, place integer, group_id uuid, only_for uuid, ranked boolean, won boolean, disputed boolean, kind text, status text, notation text, entered_by uuid[], opponents uuid[], opponent_results integer[], legs integer[], tally jsonb";

    private static final Sql NAMES = Sql.of(COLUMNS.replaceAll("(?<=\\w) [^,]+", ""));
    static final RowShape NOW = new RowShape("results", COLUMNS, "game, seat");
    static final RowShape PAST = new RowShape("past", COLUMNS + ", until bigint", "game, seat, position");

    private SeatRows() {}

    /**
     * Today's rows, or those of a moment gone by. Of a moment, it has each game that was over by then. One that was in play,
     * and has moved on since, is left out.
     */
    public static Sql asOf(@Nullable Long position) {
        if (position == null) {
            return Sql.of("{schema}.results");
        }
        return Sql.of("""
                (select * from {schema}.results where position <= {moment}
                union all select ? from {schema}.past where position <= {moment} and until > {moment})""", NAMES).with("moment", Sql.literal(position));
    }

    /** A query for the rows that a game would have, if it were stored as it is given. */
    public static Sql supposing(Folded<Scorecard> game, List<UUID> players) {
        return NOW.query(of(game, players, null));
    }

    /** @param until for rows of the past */
    static List<@Nullable Object[]> of(Folded<Scorecard> game, List<UUID> players, @Nullable Long until) {
        Scorecard card = game.state();
        Play play = card.play();
        boolean finished = card.status() == Status.FINISHED;
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (int seat = 0; seat < play.seats(); seat++) {
            List<Integer> others = opponentsOf(play, seat);
            @Nullable
            Object[] row = {
                card.id(),
                game.started(),
                game.last(),
                card.filing().playedAt().toString(),
                players.get(seat),
                seat,
                play.score(seat),
                play.result(seat),
                finished ? Integer.valueOf(card.rules().placeOf(play, seat)) : null,
                card.filing().group(),
                card.onlyFor(),
                finished && play.ranked(),
                finished && play.wonBy(seat),
                card.standing().disputed(),
                card.rules().kind(),
                card.status().id(),
                play.written(seat),
                RowShape.array(card.scorersFor(seat)),
                others.isEmpty()
                        ? null
                        : RowShape.array(others.stream().map(players::get).toList()),
                others.isEmpty()
                        ? null
                        : RowShape.array(others.stream().map(play::result).toList()),
                finished && !others.isEmpty() && card.table().setup().oneLegOnPoints()
                        ? RowShape.array(Stream.concat(Stream.of(seat), others.stream())
                                .map(one -> play.winners().contains(one) ? 1 : 0)
                                .toList())
                        : null,
                finished ? Json.write(play.tally(seat)) : null,
                until
            };
            rows.add(until == null ? Arrays.copyOf(row, row.length - 1) : row);
        }
        return rows;
    }

    private static List<Integer> opponentsOf(Play play, int seat) {
        return play.seats() == 1
                ? List.of()
                : IntStream.range(0, play.seats())
                        .filter(other -> play.side(other) != play.side(seat))
                        .boxed()
                        .toList();
    }
}
