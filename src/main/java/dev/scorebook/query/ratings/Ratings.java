package dev.scorebook.query.ratings;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Player;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.query.results.BoardValues;
import dev.scorebook.query.results.History;
import dev.scorebook.query.results.PlayOrder;
import dev.scorebook.store.Database;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Players' ratings: after each of their games, and as they stand for a board. */
@Component
public final class Ratings {
    private static final int DECIMALS = 6;

    /** @param change of the value, by this game */
    @Schema(name = "RatingEntry")
    public record Entry(UUID game, Instant playedAt, int value, int change, BigDecimal mu, BigDecimal sigma) {}

    private record Ordered(PlayOrder order, Entry entry) {}

    private final JdbcClient jdbc;
    private final Projections projections;
    private final Database database;

    Ratings(JdbcClient jdbc, Projections projections, Database database) {
        this.jdbc = jdbc;
        this.projections = projections;
        this.database = database;
    }

    /** Newest first. */
    public Page<Entry> of(Player player, Pool pool, Paging paging, Freshness freshness) {
        PlayOrder before = paging.after(PlayOrder::ofCursor).orElse(PlayOrder.END);
        projections.await(RatingsProjection.SCHEMA, freshness);
        return paging.page(
                        theirs(
                                        player,
                                        pool,
                                        "(played_at, started) < (:time, :started) order by played_at desc, started desc limit "
                                                + (paging.size() + 1))
                                .param("time", before.time())
                                .param("started", before.started())
                                .query((row, number) -> new Ordered(PlayOrder.read(row), entry(row)))
                                .list(),
                        one -> one.order().cursor())
                .map(Ordered::entry);
    }

    /** By game, for those of a page of history that are rated. */
    public Map<UUID, Entry> after(List<History.Entry> games, Player player, Pool pool, Freshness freshness) {
        projections.await(RatingsProjection.SCHEMA, freshness);
        return theirs(player, pool, "played_at = any(:times::timestamptz[]) and game = any(:games)")
                .param(
                        "times",
                        games.stream().map(game -> game.playedAt().toString()).toArray(String[]::new))
                .param("games", games.stream().map(History.Entry::game).toArray(UUID[]::new))
                .query((row, number) -> entry(row))
                .list()
                .stream()
                .collect(Collectors.toMap(Entry::game, entry -> entry));
    }

    /** At most {@code most} of the players whose rating has changed after an edition, which stands for the position. */
    public BoardValues.Changes changesSince(long edition, Pool pool, int most, Freshness freshness) {
        projections.await(RatingsProjection.SCHEMA, freshness);
        return sql(jdbc, pool, """
                select number, build || ' ' || {server}, array(select player from {schema}.rated where pool = :pool and kind = :kind and edition > :edition order by edition limit :most)
                from {schema}.edition, {schema}.progress""".replace("{server}", Database.SERVER))
                .param("edition", edition)
                .param("most", most)
                .query((row, number) -> new BoardValues.Changes(row.getLong(1), row.getString(2), List.of((UUID[])
                        row.getArray(3).getArray())))
                .single();
    }

    /** It may take minutes. {@code players} is null for all. */
    public List<BoardValues.Total> totals(Pool pool, int minGames, @Nullable List<UUID> players) {
        String who = players == null
                ? "(select player as who from {schema}.rated where pool = :pool and kind = :kind) everyone"
                : "unnest(:players::uuid[]) who";
        return database.patiently(patient -> sql(
                        patient,
                        pool,
                        "select latest.* from " + who + ", " + latestOf("who", "true") + " where games >= :least")
                .param("players", players == null ? null : players.toArray(UUID[]::new))
                .param("least", minGames)
                .query((row, number) -> new BoardValues.Total(
                        row.getObject("player", UUID.class),
                        BigDecimal.valueOf(row.getInt("value")),
                        row.getInt("games"),
                        row.getInt("disputed") > 0,
                        null,
                        ChronoUnit.MILLIS.between(
                                        Instant.EPOCH, PlayOrder.read(row).playedAt())
                                * 1000,
                        new BoardValues.Skill(row.getDouble("mu"), row.getDouble("sigma"))))
                .list());
    }

    /** Each of these players' rating with every game so far, or a newcomer's. */
    public ToIntFunction<UUID> today(Pool pool, List<UUID> players) {
        projections.await(RatingsProjection.SCHEMA, Freshness.fresh());
        Map<UUID, Integer> known = totals(pool, 1, players.stream().distinct().toList()).stream()
                .collect(Collectors.toMap(
                        BoardValues.Total::player, total -> total.value().intValue()));
        return player -> known.getOrDefault(player, Rating.NEW.value());
    }

    public static BigDecimal rounded(double figure) {
        return BigDecimal.valueOf(figure).setScale(DECIMALS, RoundingMode.HALF_UP);
    }

    /** A join that brings in, as {@code latest}, a player's last rating in the pool of those that meet a condition. */
    static String latestOf(String player, String condition) {
        return "lateral (select * from {schema}.ratings where player = " + player
                + " and pool = :pool and kind = :kind and " + condition
                + " order by played_at desc, started desc limit 1) latest";
    }

    private JdbcClient.StatementSpec theirs(Player player, Pool pool, String rest) {
        return sql(
                        jdbc,
                        pool,
                        "select * from {schema}.ratings where player = :player and pool = :pool and kind = :kind and "
                                + rest)
                .param("player", player.id());
    }

    private static JdbcClient.StatementSpec sql(JdbcClient jdbc, Pool pool, String text) {
        return jdbc.sql(text.replace("{schema}", RatingsProjection.SCHEMA.live()))
                .param("pool", pool.id())
                .param("kind", pool.kind());
    }

    private static Entry entry(ResultSet row) throws SQLException {
        return new Entry(
                row.getObject("game", UUID.class),
                PlayOrder.read(row).playedAt(),
                row.getInt("value"),
                row.getInt("change"),
                rounded(row.getDouble("mu")),
                rounded(row.getDouble("sigma")));
    }
}
