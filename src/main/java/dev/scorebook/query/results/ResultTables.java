package dev.scorebook.query.results;

import dev.scorebook.club.players.Merges;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.game.GameStreamType;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.store.Sql;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.Folded;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * What each query on this read model begins with: the wait that its filter asks for, and then its conditions. In those the
 * table is called {@code r}.
 */
@Component
public record ResultTables(JdbcClient jdbc, Projections projections, Clock clock, EventLog log) {
    private static final String IN_PLAY = """
            select game from (select game, started from {schema}.results where player = any({ids}) and position > {moment}
                union select game, started from {schema}.past where player = any({ids}) and until > {moment}) later
            where started <= {moment} and not exists
                (select from {schema}.past p where p.game = later.game and p.position <= {moment} and p.until > {moment})""";

    /** On the live tables. It does not wait. */
    public JdbcClient.StatementSpec query(String template, @Nullable Object... parts) {
        return live(template, parts).on(jdbc);
    }

    static Sql live(String template, @Nullable Object... parts) {
        return Sql.of(template, parts).in(ResultsProjection.SCHEMA.live());
    }

    /** What follows a query's {@code from}: the filter's seats, as they were at its moment. It ends in a condition. */
    public Sql seats(GameFilter filter) {
        await(filter.freshness());
        List<UUID> ids = idsOf(filter.player());
        Long moment = filter.asOf();
        List<@Nullable Object[]> inPlay =
                moment == null || ids == null || filter.sort().status() == Status.FINISHED
                        ? List.of()
                        : inPlayAt(moment, ids);
        Sql seats = inPlay.isEmpty()
                ? SeatRows.asOf(moment)
                : Sql.of("(select * from ? stored union all ?)", SeatRows.asOf(moment), SeatRows.NOW.query(inPlay));
        return narrowed(seats, filter, ids);
    }

    /** The same, of rows that a query has added columns to. */
    public Sql seatsAmong(Sql rows, GameFilter filter) {
        return narrowed(rows, filter, idsOf(filter.player()));
    }

    private Sql narrowed(Sql rows, GameFilter filter, @Nullable List<UUID> ids) {
        Sql left = Sql.of("? r where ?", rows, condition(filter, ids));
        Latest last = filter.last();
        if (last == null) {
            return left;
        }
        return ids == null ? last.ofEach(Sql.of(Merges.heirOf("r.player")), left) : last.ofOne(left);
    }

    /** For today's seats, or without a player and facets for games too. */
    Sql where(GameFilter filter) {
        await(filter.freshness());
        return condition(filter, idsOf(filter.player()));
    }

    /** @param ids all of the player's. With only one, as nearly always, the index gives their games in order */
    private Sql condition(GameFilter filter, @Nullable List<UUID> ids) {
        Status status = filter.sort().status();
        Set<UUID> readers = filter.people().readers();
        return filter.days()
                .condition(zone())
                .andIfGiven("r.kind = ?", filter.sort().kind())
                // In the text, because a partial index is of no use to a plan that does not know the value.
                .and(status == null ? "true" : "r.status = '" + status.id() + "'")
                .andIfGiven("r.player = ?", ids != null && ids.size() == 1 ? ids.get(0) : null)
                .andIfGiven("r.player = any(?)", ids != null && ids.size() != 1 ? Sql.ids(ids) : null)
                .andIfGiven(
                        "r.opponents && " + Merges.idsOf("?"), filter.people().opponent())
                .andIfGiven("r.group_id = ?", filter.group())
                .and("?", CompetitionGames.Linked.condition(filter.people().competition()))
                .and(filter.sort().onlyDisputed() ? "r.disputed" : "true")
                .andIfGiven("r.only_for is null or r.only_for = any(?)", readers == null ? null : Sql.ids(readers))
                .and("?", GameFilter.Facet.condition(filter.facets()));
    }

    private @Nullable List<UUID> idsOf(@Nullable UUID player) {
        return player == null
                ? null
                : query("select unnest(" + Merges.idsOf("?") + ")", player)
                        .query(UUID.class)
                        .list();
    }

    /** No row is kept of each move, so the few games of a player's that were under way are folded up to the position. */
    private List<@Nullable Object[]> inPlayAt(long position, List<UUID> ids) {
        Sql games = Sql.of(IN_PLAY).with("ids", Sql.ids(ids)).with("moment", position);
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (UUID game : query("?", games).query(UUID.class).list()) {
            Folded<Scorecard> then =
                    Folded.upTo(position, GameStreamType.GAME, log.withPositions(game, 0, Integer.MAX_VALUE));
            if (then != null) {
                rows.addAll(SeatRows.of(then, then.state().players(), null));
            }
        }
        return rows;
    }

    public void await(Freshness freshness) {
        projections.await(ResultsProjection.SCHEMA, freshness);
    }

    public ZoneId zone() {
        return clock.getZone();
    }

    static Instant playedAt(ResultSet row) throws SQLException {
        return row.getObject("played_at", OffsetDateTime.class).toInstant();
    }

    /** An array column, where null stands for none. */
    public static <T> List<T> list(ResultSet row, String column, Class<T> type) throws SQLException {
        Array array = row.getArray(column);
        return array == null
                ? List.of()
                : Stream.of((Object[]) array.getArray()).map(type::cast).toList();
    }
}
