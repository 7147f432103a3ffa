package dev.scorebook.store.events;

import dev.scorebook.store.StoredEvent;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads stored events. Nothing is cached, so it is never behind an acknowledged write. */
@Component
public final class EventLog {
    private final JdbcClient jdbc;

    public EventLog(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public List<StoredEvent> of(UUID stream) {
        return of(stream, 0, Integer.MAX_VALUE);
    }

    /** At most {@code limit} of the stream's events after {@code afterSeq}. */
    public List<StoredEvent> of(UUID stream, int afterSeq, int limit) {
        return jdbc.sql("select * from events where game = ? and seq > ? order by seq limit ?")
                .params(stream, afterSeq, limit)
                .query((row, number) -> read(row))
                .list();
    }

    /** All the events of each of the next few streams, in order of id. */
    public List<List<StoredEvent>> streamsAfter(Optional<UUID> stream, int streams) {
        return List.copyOf(jdbc
                .sql("select * from events where game in (select distinct game from events where game "
                        + (stream.isPresent() ? ">" : ">=") + " ? order by game limit ?) order by game, seq")
                .params(stream.orElse(new UUID(0, 0)), streams)
                .query((row, number) -> read(row))
                .list()
                .stream()
                .collect(Collectors.groupingBy(StoredEvent::game, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    /** The first event of each of these streams that exists. */
    public List<StoredEvent> firstOf(Collection<UUID> streams) {
        return jdbc.sql("select * from events where game = any(?) and seq = 1")
                .param(streams.toArray(UUID[]::new))
                .query((row, number) -> read(row))
                .list();
    }

    /** The last event of the append that a request with an idempotency key made, if it made one. */
    public Optional<StoredEvent> closing(UUID request) {
        return jdbc.sql("select * from events where request = ? and digest is not null")
                .param(request)
                .query((row, number) -> read(row))
                .optional();
    }

    /** At most {@code limit} events of all streams, in the order they were stored. */
    public List<Logged> after(long position, int limit) {
        return jdbc.sql("select * from events where position > ? order by position limit ?")
                .params(position, limit)
                .query((row, number) -> new Logged(row.getLong("position"), read(row)))
                .list();
    }

    /** The position of the newest event, or 0. */
    public long head() {
        return jdbc.sql("select coalesce(max(position), 0) from events")
                .query(Long.class)
                .single();
    }

    static StoredEvent read(ResultSet row) throws SQLException {
        UUID request = row.getObject("request", UUID.class);
        byte[] seal = row.getBytes("seal");
        byte[] digest = row.getBytes("digest");
        HexFormat hex = HexFormat.of();
        return new StoredEvent(
                row.getObject("game", UUID.class),
                row.getInt("seq"),
                row.getString("type"),
                row.getString("at"),
                row.getObject("by", UUID.class),
                row.getString("data"),
                hex.formatHex(row.getBytes("prev")),
                hex.formatHex(row.getBytes("hash")),
                request == null && seal == null
                        ? null
                        : new StoredEvent.Closing(
                                request,
                                digest == null ? null : hex.formatHex(digest),
                                row.getString("seal_key"),
                                seal == null ? null : hex.formatHex(seal)));
    }
}
