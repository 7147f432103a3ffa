package dev.scorebook.projection;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.Logged;
import dev.scorebook.store.events.StreamType;
import dev.scorebook.store.events.StreamTypes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Brings one schema up to date, in the caller's transaction. It folds each stream once a batch. */
final class Projector {
    private static final Logger LOG = LoggerFactory.getLogger(Projector.class);
    private static final int MOST_EVENTS_HELD = 100_000;
    private static final RowShape BROKEN = new RowShape("broken", "stream uuid, reason text", "stream");

    private record Held(Object state, int version, int weight) {}

    private final Handlers handlers;
    private final String schema;
    private final JdbcClient jdbc;
    private final EventLog log;
    private final Map<UUID, Held> active = Caffeine.newBuilder()
            .maximumWeight(MOST_EVENTS_HELD)
            .<UUID, Held>weigher((stream, held) -> held.weight())
            .softValues()
            .executor(Runnable::run)
            .<UUID, Held>build()
            .asMap();

    Projector(Handlers handlers, String schema, JdbcClient jdbc, EventLog log) {
        this.handlers = handlers;
        this.schema = schema;
        this.jdbc = jdbc;
        this.log = log;
    }

    /** Events that the schema already has are passed over: a rebuild, or another node, may have got there first. */
    void project(List<Logged> batch) {
        long last = batch.get(batch.size() - 1).position();
        long reached = jdbc.sql("with was as (select position from " + schema + ".progress for update) update " + schema
                        + ".progress set position = greatest(was.position, ?) from was returning was.position")
                .param(last)
                .query(Long.class)
                .single();
        List<Logged> unseen =
                batch.stream().filter(logged -> logged.position() > reached).toList();
        writeStates(unseen, last);
        writeEvents(unseen);
    }

    /** Writes the streams of these events as they stand after them, whatever the schema has. */
    void writeStates(List<Logged> events, long position) {
        Rows rows = new Rows();
        for (StreamType<?> type : handlers.folded()) {
            Map<UUID, List<Logged>> runs = events.stream()
                    .filter(logged -> type.mayOwn(logged.event()))
                    .collect(Collectors.groupingBy(
                            logged -> logged.event().game(), LinkedHashMap::new, Collectors.toList()));
            for (List<Logged> run : runs.values()) {
                fold(type, run, position, rows);
                if (rows.isFull()) {
                    rows.write(jdbc, schema);
                    rows = new Rows();
                }
            }
        }
        rows.write(jdbc, schema);
    }

    void writeEvents(List<Logged> events) {
        Rows rows = new Rows();
        for (Logged logged : events) {
            StoredEvent event = logged.event();
            if (handlers.events().contains(event.type())) {
                orSetAside(
                        event.game(),
                        logged.position(),
                        rows,
                        () -> handlers.handle(StreamTypes.FORMAT.read(event.type(), event.data()), logged, rows));
            }
        }
        rows.write(jdbc, schema);
    }

    private <S> void fold(StreamType<S> type, List<Logged> run, long position, Rows rows) {
        UUID stream = run.get(0).event().game();
        int known = run.get(0).event().seq() - 1;
        Held held = active.remove(stream);
        Object kept = held != null && held.version() == known ? held.state() : null;

        orSetAside(stream, position, rows, () -> {
            S before = kept != null || known == 0 ? type.stateType().cast(kept) : type.fold(log.of(stream, 0, known));
            S state = type.fold(before, run.get(0).event());
            for (Logged logged : run.subList(1, run.size())) {
                state = type.fold(state, logged.event());
            }
            handlers.handle(state, new StreamChange(before, run.get(0).position(), position, false), rows);
            if (type.isActive(state)) {
                active.put(stream, new Held(state, type.version(state), type.weight(state)));
            }
        });
    }

    /** A database's failure fails the whole batch, which is tried again. Any other would only come again. */
    private void orSetAside(UUID stream, long position, Rows rows, Runnable work) {
        try {
            work.run();
        } catch (DataAccessException e) {
            throw e;
        } catch (RuntimeException e) {
            LOG.warn("{} is left out of {}: {}", stream, schema, e.getMessage());
            rows.put(BROKEN, stream, String.valueOf(e.getMessage()));
            handlers.handle(new BrokenStream(stream), new StreamChange(null, position, position, false), rows);
        }
    }
}
