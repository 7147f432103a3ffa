package dev.scorebook.store.events;

import dev.scorebook.store.MemoryBudget;
import dev.scorebook.store.StoredEvent;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Reads stored events. Nothing is cached, so it is never behind an acknowledged write. One event can have a megabyte, and
 * an old stream hundreds of them, so events come a page at a time and large ones only when they are reached.
 */
@Component
public final class EventLog {
    private static final int PAGE = 1000;
    private static final int LARGE_AT_ONCE = 2;
    private static final int BYTES_BESIDE_DATA = 100;
    private static final int MOST_BYTES_A_BATCH = 4 << 20;
    private static final String LEFT_OUT = "";

    /** PostgreSQL knows a value's stored size, and whether it packed it, without reading it. */
    private static final String SELECT = """
            select position, game, seq, by, type, at, prev, hash, request, digest, seal_key, seal,
                   case when pg_column_size(data) <= 2000 and pg_column_compression(data) is null then data::text else '' end as data
            from events\s""";

    private final JdbcClient jdbc;

    public EventLog(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Iterable<StoredEvent> of(UUID stream) {
        return of(stream, 0, Integer.MAX_VALUE);
    }

    /** At most {@code limit} of the stream's events after {@code afterSeq}. The first page is read now, and only once. */
    public Iterable<StoredEvent> of(UUID stream, int afterSeq, int limit) {
        Iterable<Logged> found = withPositions(stream, afterSeq, limit);
        return () -> bare(found.iterator());
    }

    public Iterable<Logged> withPositions(UUID stream, int afterSeq, int limit) {
        BiFunction<Integer, Integer, List<Logged>> page = (after, most) ->
                page("where game = ? and seq > ? order by seq limit ?", stream, after, Math.min(PAGE, most));
        List<Logged> first = page.apply(afterSeq, limit);
        return () -> new Reading(first, (last, read) -> page.apply(last.seq(), limit - read), true);
    }

    private static Iterator<StoredEvent> bare(Iterator<Logged> events) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return events.hasNext();
            }

            @Override
            public StoredEvent next() {
                return events.next().event();
            }
        };
    }

    /** The events of every stream after this one, in order of id. The caller keeps none of them. */
    public Iterator<StoredEvent> ofStreamsAfter(Optional<UUID> stream) {
        String later = "where (game, seq) > (?, ?) order by game, seq limit " + PAGE;
        return bare(new Reading(
                page(later, stream.orElse(new UUID(0, 0)), stream.isPresent() ? Integer.MAX_VALUE : 0),
                (last, read) -> page(later, last.game(), last.seq()),
                false));
    }

    /** The events of these streams, one stream after another. The caller keeps none of them. */
    public Iterator<Logged> ofEach(Collection<UUID> streams) {
        UUID[] ids = streams.toArray(UUID[]::new);
        String later = "where game = any(?) and (game, seq) > (?, ?) order by game, seq limit " + PAGE;
        return new Reading(
                page(later, ids, new UUID(0, 0), 0), (last, read) -> page(later, ids, last.game(), last.seq()), false);
    }

    /** The streams that have an event after one position, and up to another. */
    public Set<UUID> streamsBetween(long after, long upTo) {
        return Set.copyOf(jdbc.sql("select distinct game from events where position > ? and position <= ?")
                .params(after, upTo)
                .query(UUID.class)
                .list());
    }

    /** Those of these streams that have an event after the position. */
    public Set<UUID> changedAfter(long position, Collection<UUID> streams) {
        return Set.copyOf(jdbc.sql(
                        "select id from unnest(?::uuid[]) id where (select position from events where game = id order by seq desc limit 1) > ?")
                .params(streams.toArray(UUID[]::new), position)
                .query(UUID.class)
                .list());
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

    /** The next events of all streams, in the order they were stored: at most {@code limit}, and a few megabytes. */
    public List<Logged> after(long position, int limit) {
        List<Logged> page = page("where position > ? order by position limit ?", position, limit);
        Reading events = new Reading(page, (last, read) -> List.of(), false);
        List<Logged> batch = new ArrayList<>();
        while (events.bytes < MOST_BYTES_A_BATCH && events.hasNext()) {
            batch.add(events.next());
        }
        return batch;
    }

    /** The position of the newest event, or 0. */
    public long head() {
        return jdbc.sql("select coalesce(max(position), 0) from events")
                .query(Long.class)
                .single();
    }

    private List<Logged> page(String rest, Object... values) {
        return jdbc.sql(SELECT + rest)
                .params(values)
                .query((row, number) -> new Logged(row.getLong("position"), read(row)))
                .list();
    }

    private final class Reading implements Iterator<Logged> {
        private final BiFunction<StoredEvent, Integer, List<Logged>> nextPage;
        private final boolean kept;
        private final Map<Long, String> large = new HashMap<>();
        private List<Logged> page;
        private int next;
        private int read;
        private long bytes;

        /** @param kept whether the caller may keep all that it is given, as a fold does */
        Reading(List<Logged> first, BiFunction<StoredEvent, Integer, List<Logged>> nextPage, boolean kept) {
            this.page = first;
            this.nextPage = nextPage;
            this.kept = kept;
        }

        @Override
        public boolean hasNext() {
            if (next == PAGE && page.size() == PAGE) {
                page = nextPage.apply(page.get(PAGE - 1).event(), read);
                next = 0;
            }
            return next < page.size();
        }

        @Override
        public Logged next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            Logged logged = page.get(next);
            StoredEvent event = whole(logged);
            next++;
            read++;
            bytes += BYTES_BESIDE_DATA + event.data().length();
            MemoryBudget.need(kept ? bytes : event.data().length());
            return new Logged(logged.position(), event);
        }

        private StoredEvent whole(Logged logged) {
            StoredEvent event = logged.event();
            if (!event.data().equals(LEFT_OUT)) {
                return event;
            }
            if (large.isEmpty()) {
                fetchLarge();
            }
            return new StoredEvent(
                    event.game(),
                    event.seq(),
                    event.type(),
                    event.at(),
                    event.by(),
                    Objects.requireNonNull(large.remove(logged.position())),
                    event.prev(),
                    event.hash(),
                    event.closing());
        }

        private void fetchLarge() {
            MemoryBudget.need(MemoryBudget.FREE + 1L);
            jdbc.sql("select position, data from events where position = any(?)")
                    .param(page.subList(next, page.size()).stream()
                            .filter(one -> one.event().data().equals(LEFT_OUT))
                            .limit(LARGE_AT_ONCE)
                            .mapToLong(Logged::position)
                            .toArray())
                    .query(row -> {
                        large.put(row.getLong(1), row.getString(2));
                    });
        }
    }

    private static StoredEvent read(ResultSet row) throws SQLException {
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
