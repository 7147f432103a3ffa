package dev.scorebook.query.results;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A page of games or seats, by when they were played and then by when they were stored. */
final class NewestFirst {
    private record Keyed<T>(PlayOrder key, T item) {}

    private NewestFirst() {}

    static <T> Page<T> page(
            JdbcClient jdbc, String columns, Where where, Paging paging, RowMapper<T> item, ToIntFunction<T> bytes) {
        paging.after(PlayOrder::ofCursor)
                .ifPresent(key -> where.and("(r.played_at, r.started) < (?, ?)", key.time(), key.started()));
        List<Keyed<T>> found = jdbc.sql("select played_at, started, " + columns + where.from()
                        + " order by played_at desc, started desc limit ?")
                .params(where.values(paging.size() + 1))
                .query((row, number) ->
                        new Keyed<>(PlayOrder.read(row), Objects.requireNonNull(item.mapRow(row, number))))
                .list();
        return paging.page(found, keyed -> keyed.key().cursor(), keyed -> bytes.applyAsInt(keyed.item()))
                .map(Keyed::item);
    }
}
