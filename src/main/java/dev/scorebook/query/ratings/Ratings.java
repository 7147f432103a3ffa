package dev.scorebook.query.ratings;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Player;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.query.results.History;
import dev.scorebook.query.results.PlayOrder;
import dev.scorebook.store.Sql;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Players' ratings: after each of their games, and as they stand. */
@Component
public final class Ratings {
    private static final int DECIMALS = 6;

    /** @param change of the value, by this game */
    @Schema(name = "RatingEntry")
    public record Entry(UUID game, Instant playedAt, int value, int change, BigDecimal mu, BigDecimal sigma) {}

    private final JdbcClient jdbc;
    private final Projections projections;

    Ratings(JdbcClient jdbc, Projections projections) {
        this.jdbc = jdbc;
        this.projections = projections;
    }

    /** Newest first. */
    public Page<Entry> of(Player player, Pool pool, Paging paging, Freshness freshness) {
        projections.await(RatingsProjection.SCHEMA, freshness);
        return PlayOrder.newestFirst(jdbc, theirs(player, pool), paging, Ratings::entry, entry -> 0);
    }

    /** By game, for those of a page of history that are rated. */
    public Map<UUID, Entry> after(List<History.Entry> games, Player player, Pool pool, Freshness freshness) {
        projections.await(RatingsProjection.SCHEMA, freshness);
        return theirs(player, pool)
                .and(
                        "played_at = any(?)",
                        Sql.array("timestamptz", games.stream().map(History.Entry::playedAt)))
                .and(
                        "game = any(?)",
                        Sql.ids(games.stream().map(History.Entry::game).toList()))
                .on(jdbc)
                .query(Ratings::entry)
                .list()
                .stream()
                .collect(Collectors.toMap(Entry::game, entry -> entry));
    }

    /** Each of these players' rating with every game so far, or a newcomer's. */
    public ToIntFunction<UUID> today(Pool pool, List<UUID> players) {
        projections.await(RatingsProjection.SCHEMA, Freshness.fresh());
        Map<UUID, Integer> known = new HashMap<>();
        live("select who, value from unnest(?) who, ?", Sql.ids(players), pool.latest(Sql.TRUE))
                .on(jdbc)
                .query(row -> {
                    known.put(row.getObject(1, UUID.class), row.getInt(2));
                });
        return player -> known.getOrDefault(player, Rating.NEW.value());
    }

    public static BigDecimal rounded(double figure) {
        return BigDecimal.valueOf(figure).setScale(DECIMALS, RoundingMode.HALF_UP);
    }

    private static Sql theirs(Player player, Pool pool) {
        return live("select * from {schema}.ratings where player = ? and ?", player.id(), pool.rows());
    }

    private static Sql live(String template, Object... parts) {
        return Sql.of(template, parts).in(RatingsProjection.SCHEMA.live());
    }

    private static Entry entry(ResultSet row, int number) throws SQLException {
        return new Entry(
                row.getObject("game", UUID.class),
                PlayOrder.read(row).playedAt(),
                row.getInt("value"),
                row.getInt("change"),
                rounded(row.getDouble("mu")),
                rounded(row.getDouble("sigma")));
    }
}
