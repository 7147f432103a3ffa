package dev.scorebook.query.results;

import dev.scorebook.club.players.Merges;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.game.GameStreamType;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.Folded;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What each query on this read model begins with: the wait that its filter asks for, and then its conditions. */
@Component
record ResultTables(JdbcClient jdbc, Projections projections, Clock clock, EventLog log) {
    static final String GAMES = ResultsProjection.SCHEMA.live() + ".games";
    static final String SEATS = ResultsProjection.SCHEMA.live() + ".results";
    static final String PAST = ResultsProjection.SCHEMA.live() + ".past";

    Where where(GameFilter filter) {
        await(filter.freshness());
        UUID player = filter.player();
        Long moment = filter.asOf();
        UUID[] ids = player == null
                ? null
                : (UUID[]) jdbc.sql("select " + Merges.idsOf("?"))
                        .param(player)
                        .query((row, number) -> row.getArray(1).getArray())
                        .single();
        Seats seats = Seats.asOf(moment);
        return Where.of(
                moment == null || ids == null || filter.sort().status() == Status.FINISHED
                        ? seats
                        : seats.and(inPlayAt(moment, ids)),
                filter,
                ids == null ? null : List.of(ids),
                zone());
    }

    /** No row is kept of each move, so the few games of a player's that were under way are folded up to the position. */
    private List<@Nullable Object[]> inPlayAt(long position, UUID[] player) {
        List<UUID> games = jdbc.sql("select game from (select game, started from " + SEATS
                        + " where player = any(:player) and position > :moment"
                        + " union select game, started from " + PAST
                        + " where player = any(:player) and until > :moment) later"
                        + " where started <= :moment and not exists (select from " + PAST
                        + " p where p.game = later.game and p.position <= :moment and p.until > :moment)")
                .param("player", player)
                .param("moment", position)
                .query(UUID.class)
                .list();
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (UUID game : games) {
            Folded<Scorecard> then =
                    Folded.upTo(position, GameStreamType.GAME, log.withPositions(game, 0, Integer.MAX_VALUE));
            if (then != null) {
                rows.addAll(SeatRows.of(then, then.state().players(), null));
            }
        }
        return rows;
    }

    void await(Freshness freshness) {
        projections.await(ResultsProjection.SCHEMA, freshness);
    }

    ZoneId zone() {
        return clock.getZone();
    }

    static Instant playedAt(ResultSet row) throws SQLException {
        return row.getObject("played_at", OffsetDateTime.class).toInstant();
    }
}
