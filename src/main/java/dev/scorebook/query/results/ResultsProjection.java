package dev.scorebook.query.results;

import dev.scorebook.club.players.Player;
import dev.scorebook.cqrs.projection.BrokenStream;
import dev.scorebook.cqrs.projection.Projection;
import dev.scorebook.cqrs.projection.ProjectionSchema;
import dev.scorebook.cqrs.projection.RowShape;
import dev.scorebook.cqrs.projection.Rows;
import dev.scorebook.cqrs.projection.StreamChange;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Kinds;
import dev.scorebook.store.Json;
import dev.scorebook.store.events.Folded;
import org.axonframework.eventhandling.EventHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A row for each game, and one for each of its seats. History, stats and boards are queries on these. */
@Component
public final class ResultsProjection implements Projection {
    /** The schema keeps the name that it was released under, so that an upgrade replaces it and leaves nothing behind. */
    public static final ProjectionSchema SCHEMA = ProjectionSchema.of(
            "results",
            "scorebook_standings",
            "2"
                    + PartRows.layout()
                    + Kinds.all().stream()
                            .map(rules -> rules.kind() + rules.version())
                            .toList());

    private static final RowShape GAMES = new RowShape(
            "games",
            "game uuid, started bigint, changed bigint, played_at timestamptz, group_id uuid, only_for uuid, disputed boolean, kind text, status text, summary text",
            "game");
    private static final RowShape CHANGES =
            new RowShape("changes", "player uuid, position bigint, kind text", "player, kind");

    private final DerivedTables boards;

    ResultsProjection(DerivedTables boards) {
        this.boards = boards;
    }

    @Override
    public ProjectionSchema schema() {
        return SCHEMA.revised(boards.revision());
    }

    @Override
    public void afterFirstFill(JdbcClient jdbc, String schema) {
        boards.fill(jdbc, schema);
    }

    @Override
    public void afterBatch(JdbcClient jdbc, String schema, long before) {
        boards.follow(jdbc, schema, before);
    }

    @Override
    public void settle(JdbcClient jdbc, String schema, long position) {
        boards.settle(jdbc, schema);
    }

    @Override
    public boolean isSettled(JdbcClient jdbc) {
        return boards.isSettled(jdbc, SCHEMA.live());
    }

    @EventHandler
    void on(Scorecard card, StreamChange change, Rows rows) {
        boolean replaced = change.until() != null;
        SeatRows.of(new Folded<>(card, change.started(), change.last()), card.players(), change.until())
                .forEach(row -> rows.put(replaced ? SeatRows.PAST : SeatRows.NOW, row));
        if (card.status() == Status.FINISHED) {
            PartRows.put(card, change.last(), rows);
            Involvement.put(card, change.last(), rows);
        }
        if (!replaced) {
            GameView game = GameView.of(card, player -> new Player.Tag(player, ""));
            rows.put(
                    GAMES,
                    game.id(),
                    change.started(),
                    card.hasEverEnded() ? Long.valueOf(change.last()) : null,
                    game.playedAt().toString(),
                    game.group(),
                    card.onlyFor(),
                    game.disputed(),
                    game.kind(),
                    game.status().id(),
                    Json.write(game));
        }
        if (!change.firstFill()) {
            noteChange(card, change, rows);
        }
    }

    @EventHandler
    void on(BrokenStream broken, StreamChange change, Rows rows) {
        rows.update("delete from {schema}.games where game = ?", broken.id());
        rows.update("delete from {schema}.past where game = ?", broken.id());
        rows.update("delete from {schema}.parts where game = ?", broken.id());
        rows.update("delete from {schema}.entered where game = ?", broken.id());
        rows.update("update {schema}.ranked_by set lost = true");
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
