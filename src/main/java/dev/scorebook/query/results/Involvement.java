package dev.scorebook.query.results;

import dev.scorebook.cqrs.projection.RowShape;
import dev.scorebook.cqrs.projection.Rows;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Timeline;
import dev.scorebook.store.Sql;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Which games concern a player, as queries for the inbox to build on. Each takes all of the player's ids. */
public final class Involvement {
    private static final RowShape ENTERED = new RowShape(
            "entered",
            "game uuid, position bigint, seq integer, seat integer, by uuid, player uuid",
            "game, seat, position");

    private Involvement() {}

    /** Those that they sit in, or did before a ruling. */
    public static Sql gamesOf(Set<UUID> ids) {
        return ResultTables.live(
                "select game from {schema}.results where player = any(?) union all select game from {schema}.past where player = any(?)",
                Sql.ids(ids),
                Sql.ids(ids));
    }

    /** Where someone else entered all of their moves at once: the {@code game}, who {@code by}, and its last move's {@code position} and {@code seq}. */
    public static Sql enteredFor(Set<UUID> ids) {
        return ResultTables.live("""
                select game, position, seq, by from {schema}.entered e where player = any(?)
                and exists (select from {schema}.games where game = e.game and status in ('finished', 'void'))
                and not exists (select from {schema}.entered where game = e.game and seat = e.seat and position > e.position)""", Sql.ids(ids));
    }

    /** @param card a finished game, which has rows only as its last move left it */
    static void put(Scorecard card, long position, Rows rows) {
        if (card.provenance().imported()
                || card.standing().lastRuling() == card.version()
                || card.timeline()
                        .lastMove()
                        .filter(last -> last.id().event() == card.version())
                        .isEmpty()) {
            return;
        }
        for (int seat = 0; seat < card.players().size(); seat++) {
            UUID by = typistFor(card, seat);
            if (by != null) {
                rows.put(
                        ENTERED,
                        card.id(),
                        position,
                        card.version(),
                        seat,
                        by,
                        card.players().get(seat));
            }
        }
    }

    /** A bare result, such as 2-1, is one seat's move and the whole game of the others. */
    private static @Nullable UUID typistFor(Scorecard card, int seat) {
        Set<UUID> scorers = card.provenance().scorers().get(seat);
        UUID by = scorers.size() == 1
                ? scorers.iterator().next()
                : card.provenance().enteredWholeBy();
        if (by == null || by.equals(card.players().get(seat))) {
            return null;
        }
        long requests = card.timeline().moves().stream()
                .filter(step ->
                        !(step.move() instanceof Move.Dealt) && step.move().seat() == seat)
                .map(Timeline.Step::at)
                .distinct()
                .count();
        return requests <= 1 ? by : null;
    }
}
