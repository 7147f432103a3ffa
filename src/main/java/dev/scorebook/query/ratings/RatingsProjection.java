package dev.scorebook.query.ratings;

import dev.scorebook.club.players.Merges;
import dev.scorebook.cqrs.projection.BrokenStream;
import dev.scorebook.cqrs.projection.Projection;
import dev.scorebook.cqrs.projection.ProjectionSchema;
import dev.scorebook.cqrs.projection.RowShape;
import dev.scorebook.cqrs.projection.Rows;
import dev.scorebook.cqrs.projection.StreamChange;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Play;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.axonframework.eventhandling.EventHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Ratings depend on the order of games, so the handlers only note what has changed, and {@link Rerating} does the rest. */
@Component
public final class RatingsProjection implements Projection {
    public static final ProjectionSchema SCHEMA = ProjectionSchema.of("ratings", "scorebook_ratings", "2");

    private static final RowShape PENDING = new RowShape(
            "pending",
            "game uuid, kind text, group_id uuid, played_at timestamptz, started bigint, players uuid[], sides integer[], places integer[], disputed boolean",
            "game");

    @Override
    public ProjectionSchema schema() {
        return SCHEMA;
    }

    @Override
    public Optional<String> streamsWanted() {
        return Optional.of("data -> 'players' -> 1 is not null");
    }

    @Override
    public boolean isAwaitedByWriters() {
        return false;
    }

    @EventHandler
    void on(Scorecard card, StreamChange change, Rows rows) {
        Play play = card.play();
        if (change.until() != null || play.seats() == 1 || !card.hasEverEnded()) {
            return;
        }
        List<Integer> seats = IntStream.range(0, play.seats()).boxed().toList();
        rows.put(
                PENDING,
                card.id(),
                card.rules().kind(),
                card.filing().group(),
                card.filing().playedAt().toString(),
                change.started(),
                RowShape.array(card.players()),
                RowShape.array(seats.stream().map(play::side).toList()),
                card.status() == Status.FINISHED
                        ? RowShape.array(seats.stream()
                                .map(seat -> card.rules().placeOf(play, seat))
                                .toList())
                        : null,
                card.standing().disputed());
    }

    @EventHandler
    void on(BrokenStream broken, Rows rows) {
        rows.update("delete from {schema}.pending where game = ?", broken.id());
        rows.update(
                "insert into {schema}.pending select game, kind, group_id, played_at, started, players, sides, null, false from {schema}.games where game = ?",
                broken.id());
    }

    @Override
    public void settle(JdbcClient jdbc, String schema, long position) {
        if (!isSettled(jdbc, schema)) {
            new Rerating(jdbc, schema).run();
        }
    }

    @Override
    public boolean isSettled(JdbcClient jdbc) {
        return isSettled(jdbc, SCHEMA.live());
    }

    private static boolean isSettled(JdbcClient jdbc, String schema) {
        return jdbc.sql("select not exists (table " + schema + ".pending) and (select count(*) from " + schema
                        + ".merged) = " + Merges.COUNT)
                .query(Boolean.class)
                .single();
    }
}
