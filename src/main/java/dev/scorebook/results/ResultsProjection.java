package dev.scorebook.results;

import dev.scorebook.game.GameView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.players.Player;
import dev.scorebook.projection.BrokenStream;
import dev.scorebook.projection.Projection;
import dev.scorebook.projection.ProjectionSchema;
import dev.scorebook.projection.RowShape;
import dev.scorebook.projection.Rows;
import dev.scorebook.projection.StreamChange;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Play;
import dev.scorebook.store.Json;
import java.util.stream.Collectors;
import org.axonframework.eventhandling.EventHandler;
import org.springframework.stereotype.Component;

/** A row for each game, and one for each of its seats. History, stats and boards are queries on these. */
@Component
public final class ResultsProjection implements Projection {
    /** The schema keeps the name that it was released under, so that an upgrade replaces it and leaves nothing behind. */
    public static final ProjectionSchema SCHEMA = ProjectionSchema.of(
            "results",
            "scorebook_standings",
            "1"
                    + Kinds.all().stream()
                            .map(rules -> rules.kind() + rules.version())
                            .toList());

    private static final RowShape GAMES = new RowShape(
            "games",
            "game uuid, started bigint, played_at timestamptz, group_id uuid, disputed boolean, kind text, status text, summary text",
            "game",
            "started");
    private static final RowShape RESULTS = new RowShape(
            "results",
            "game uuid, started bigint, played_at timestamptz, player uuid, seat integer, score integer, result integer, group_id uuid, ranked boolean, won boolean, disputed boolean, kind text, status text, notation text, entered_by uuid[], tally jsonb",
            "game, seat",
            "started");
    private static final RowShape CHANGES =
            new RowShape("changes", "player uuid, position bigint, kind text", "player, kind");

    @Override
    public ProjectionSchema schema() {
        return SCHEMA;
    }

    @EventHandler
    void on(Scorecard card, StreamChange change, Rows rows) {
        GameView game = GameView.of(card, player -> new Player.Tag(player, ""));
        Play play = card.play();
        boolean finished = game.status() == Status.FINISHED;
        String playedAt = game.playedAt().toString();
        String status = game.status().id();
        rows.put(
                GAMES,
                game.id(),
                change.first(),
                playedAt,
                game.group(),
                game.disputed(),
                game.kind(),
                status,
                Json.write(game));
        for (int seat = 0; seat < play.seats(); seat++) {
            rows.put(
                    RESULTS,
                    game.id(),
                    change.first(),
                    playedAt,
                    card.players().get(seat),
                    seat,
                    game.seats().get(seat).score(),
                    game.seats().get(seat).result(),
                    game.group(),
                    finished && play.ranked(),
                    finished && play.wonBy(seat),
                    game.disputed(),
                    game.kind(),
                    status,
                    play.written(seat),
                    game.seats().get(seat).enteredBy().stream()
                            .map(scorer -> scorer.id().toString())
                            .collect(Collectors.joining(",", "{", "}")),
                    finished ? Json.write(play.tally(seat)) : null);
        }
        if (!change.firstFill()) {
            noteChange(card, change, rows);
        }
        if (change.before() instanceof Scorecard before) {
            noteChange(before, change, rows);
        }
    }

    @EventHandler
    void on(BrokenStream broken, StreamChange change, Rows rows) {
        rows.update("delete from {schema}.games where game = ?", broken.id());
        rows.update("""
                with gone as (delete from {schema}.results where game = ? returning player, kind)
                insert into {schema}.changes select distinct player, ?::bigint, kind from gone
                on conflict (player, kind) do update set position = excluded.position""", broken.id(), change.position());
    }

    /** The boards have to look at this card's players again, if it is one that they count. */
    private static void noteChange(Scorecard card, StreamChange change, Rows rows) {
        if (card.status() == Status.FINISHED) {
            card.players()
                    .forEach(player -> rows.put(
                            CHANGES, player, change.position(), card.rules().kind()));
        }
    }
}
