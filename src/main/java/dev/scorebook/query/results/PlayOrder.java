package dev.scorebook.query.results;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.store.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * A game's place among all games: by when it was played, and then by when it was stored.
 *
 * @param started the position of its first event
 */
public record PlayOrder(Instant playedAt, long started) implements Comparable<PlayOrder> {
    public static final PlayOrder END = new PlayOrder(Instant.parse("9999-01-01T00:00:00Z"), 0);

    private static final Comparator<PlayOrder> ORDER =
            Comparator.comparing(PlayOrder::playedAt).thenComparingLong(PlayOrder::started);

    private record Keyed<T>(PlayOrder key, T item) {}

    /**
     * A page of games, seats or ratings.
     *
     * @param rows a query that ends in a condition, and has {@code played_at} and {@code started} among its columns
     */
    public static <T> Page<T> newestFirst(
            JdbcClient jdbc, Sql rows, Paging paging, RowMapper<T> item, ToIntFunction<T> bytes) {
        Sql left = rows.andIfGiven(
                "(played_at, started) < ?",
                paging.after(PlayOrder::ofCursor).map(PlayOrder::sql).orElse(null));
        List<Keyed<T>> found = Sql.of("? order by played_at desc, started desc limit ?", left, paging.size() + 1)
                .on(jdbc)
                .query((row, number) -> new Keyed<>(read(row), Objects.requireNonNull(item.mapRow(row, number))))
                .list();
        return paging.page(
                        found,
                        keyed -> keyed.key.playedAt + " " + keyed.key.started,
                        keyed -> bytes.applyAsInt(keyed.item))
                .map(Keyed::item);
    }

    public static PlayOrder read(ResultSet row) throws SQLException {
        return new PlayOrder(ResultTables.playedAt(row), row.getLong("started"));
    }

    private static PlayOrder ofCursor(String cursor) {
        String[] parts = cursor.split(" ", 2);
        return new PlayOrder(Instant.parse(parts[0]), Long.parseLong(parts[1]));
    }

    /** To compare {@code (played_at, started)} with. */
    public Sql sql() {
        return Sql.of("(?, ?)", playedAt.atOffset(ZoneOffset.UTC), started);
    }

    @Override
    public int compareTo(PlayOrder other) {
        return ORDER.compare(this, other);
    }
}
