package dev.scorebook.referee.disputes;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.game.DisputeView;
import dev.scorebook.game.Games;
import dev.scorebook.game.PersonalGames;
import dev.scorebook.game.Ruling;
import dev.scorebook.game.Standing;
import dev.scorebook.rules.MoveId;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Failures;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The disputes of all games, oldest first, as a referee takes them. */
@Component
public final class DisputeQueue {
    private static final List<String> STATUSES = List.of(Standing.Dispute.OPEN, Ruling.UPHELD, Ruling.REJECTED);

    private record Queued(UUID game, Standing.Dispute dispute) {}

    private record Key(Instant at, UUID id) {
        static final Key BEFORE_ALL = new Key(Instant.parse("1000-01-01T00:00:00Z"), new UUID(0, 0));

        static Key parse(String cursor) {
            String[] parts = cursor.split(" ", 2);
            return new Key(Instant.parse(parts[0]), UUID.fromString(parts[1]));
        }
    }

    private final JdbcClient jdbc;
    private final Projections projections;
    private final Players players;
    private final Games games;
    private final PersonalGames personal;

    DisputeQueue(JdbcClient jdbc, Projections projections, Players players, Games games, PersonalGames personal) {
        this.personal = personal;
        this.jdbc = jdbc;
        this.projections = projections;
        this.players = players;
        this.games = games;
    }

    /** @param status empty for all */
    Page<DisputeView> list(String status, Paging paging, Freshness freshness, @Nullable Caller reader) {
        return list(status, "true", paging, freshness, reader);
    }

    /** Without those of void games, on which a ruling would change nothing. */
    public Page<DisputeView> worthDeciding(String status, Paging paging, Freshness freshness, @Nullable Caller reader) {
        return list(
                status,
                "not exists (select from " + DisputesProjection.SCHEMA.live() + ".voided where game = d.game)",
                paging,
                freshness,
                reader);
    }

    public Set<UUID> voidAmong(UUID[] games) {
        projections.await(DisputesProjection.SCHEMA, Freshness.patient());
        return jdbc.sql("select game from " + DisputesProjection.SCHEMA.live() + ".voided where game = any(?)")
                .param(games)
                .query(UUID.class)
                .set();
    }

    private Page<DisputeView> list(
            String status, String ofGames, Paging paging, Freshness freshness, @Nullable Caller reader) {
        String wanted = status.isEmpty() ? "true" : "status = '" + Options.oneOf("status", status, STATUSES) + "'";
        Key after = paging.after(Key::parse).orElse(Key.BEFORE_ALL);
        projections.await(DisputesProjection.SCHEMA, freshness);
        Page<Queued> page = paging.page(
                jdbc.sql("select * from " + DisputesProjection.SCHEMA.live() + ".disputes d where " + ofGames + " and "
                                + wanted + " and (at, id) > (?::timestamptz, ?) order by at, id limit ?")
                        .params(after.at().toString(), after.id(), paging.size() + 1)
                        .query(DisputeQueue::read)
                        .list(),
                one -> one.dispute().at() + " " + one.dispute().id());
        Function<UUID, Player.Tag> tags = players.tags(
                DisputeView.people(page.items().stream().map(Queued::dispute).toList()));
        Map<UUID, List<MoveId>> moves = new HashMap<>();
        Set<UUID> hidden =
                personal.hiddenAmong(page.items().stream().map(Queued::game).toList(), reader);
        List<Queued> shown = page.items().stream()
                .filter(one -> !hidden.contains(one.game()))
                .toList();
        return new Page<>(shown, page.next())
                .map(one -> DisputeView.of(
                        one.game(),
                        one.dispute(),
                        one.dispute().move() == null ? List.of() : moves.computeIfAbsent(one.game(), this::movesOf),
                        tags));
    }

    private List<MoveId> movesOf(UUID game) {
        try {
            return DisputeView.movesOf(games.read(game));
        } catch (Refusal broken) {
            if (Failures.isPassing(broken)) {
                throw broken;
            }
            return List.of();
        }
    }

    private static Queued read(ResultSet row, int number) throws SQLException {
        return new Queued(
                row.getObject("game", UUID.class),
                new Standing.Dispute(
                        row.getObject("id", UUID.class),
                        row.getString("status"),
                        row.getString("reason"),
                        row.getObject("move_event") == null
                                ? null
                                : new MoveId(row.getInt("move_event"), row.getInt("move_part")),
                        row.getObject("by", UUID.class),
                        row.getObject("at", OffsetDateTime.class).toInstant(),
                        null,
                        row.getObject("ruled_by") == null
                                ? null
                                : new Standing.Verdict(
                                        row.getObject("ruled_by", UUID.class),
                                        row.getObject("ruled_at", OffsetDateTime.class)
                                                .toInstant(),
                                        row.getString("ruled_why"))));
    }
}
