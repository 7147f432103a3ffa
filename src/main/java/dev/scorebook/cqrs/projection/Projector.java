package dev.scorebook.cqrs.projection;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.store.Database;
import dev.scorebook.store.Failures;
import dev.scorebook.store.Sql;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.Folded;
import dev.scorebook.store.events.Logged;
import dev.scorebook.store.events.StreamType;
import dev.scorebook.store.events.StreamTypes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.RecoverableDataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Brings one schema up to date, in the caller's transaction. It folds each stream once a batch. */
final class Projector {
    private static final Logger LOG = LoggerFactory.getLogger(Projector.class);
    private static final int MOST_EVENTS_HELD = 100_000;
    private static final RowShape BROKEN = new RowShape("broken", "stream uuid, reason text", "stream");

    private static final String ADVANCE = """
            with was as (select position from {schema}.progress for update)
            update {schema}.progress set position = greatest(was.position, ?) from was
            returning was.position, (select min(position) from events e where e.position > was.position) < ? as leavesGap""";

    private record Reached(long position, boolean leavesGap) {}

    private record Held(Folded<?> folded, int version, int weight) {}

    private final Handlers handlers;
    private final String schema;
    private final JdbcClient jdbc;
    private final EventLog log;
    private final Database database;
    private int era;
    private final Map<UUID, Held> active = Caffeine.newBuilder()
            .maximumWeight(MOST_EVENTS_HELD)
            .<UUID, Held>weigher((stream, held) -> held.weight())
            .softValues()
            .executor(Runnable::run)
            .<UUID, Held>build()
            .asMap();

    Projector(Handlers handlers, String schema, JdbcClient jdbc, EventLog log, Database database) {
        this.handlers = handlers;
        this.schema = schema;
        this.jdbc = jdbc;
        this.log = log;
        this.database = database;
        era = database.era();
    }

    /** Events that the schema already has are passed over: a rebuild, or another node, may have got there first. */
    void project(List<Logged> batch) {
        // Whatever a crash takes back is projected again, together with its token, so no commit waits for the disk.
        jdbc.sql("set local synchronous_commit = off").update();
        long last = batch.get(batch.size() - 1).position();
        long reached = advance(batch.get(0).position(), last);
        List<Logged> unseen =
                batch.stream().filter(logged -> logged.position() > reached).toList();
        writeStates(unseen, last);
        writeEvents(unseen);
        handlers.projection().afterBatch(jdbc, schema, reached);
    }

    /**
     * A crash can take batches back, and a failover events too, without the processor seeing any error. It is failed
     * here then, and reads on from its stored token.
     *
     * @return the position before
     */
    private long advance(long first, long last) {
        Reached reached = Sql.of(ADVANCE, last, first)
                .in(schema)
                .on(jdbc)
                .query(Reached.class)
                .single();
        if (reached.leavesGap() || database.era() != era) {
            era = database.era();
            active.clear();
            throw new RecoverableDataAccessException("the database has been restarted or replaced");
        }
        return reached.position();
    }

    /** See {@link Projection#settle}. */
    void settle() {
        handlers.projection().settle(jdbc, schema, ProjectionSchema.position(jdbc, schema));
    }

    /** Writes these streams from their first events up to the given ones, whatever the schema has. */
    void rewrite(StreamType<?> type, Map<UUID, Integer> lastEvents, long position) {
        Rows rows = new Rows();
        lastEvents.forEach((stream, seq) -> {
            fold(type, stream, 0, log.withPositions(stream, 0, seq), position, rows);
            writeIfFull(rows);
        });
        rows.write(jdbc, schema);
    }

    private void writeIfFull(Rows rows) {
        if (rows.isFull()) {
            rows.write(jdbc, schema);
        }
    }

    private void writeStates(List<Logged> events, long position) {
        Rows rows = new Rows();
        for (StreamType<?> type : handlers.folded()) {
            Map<UUID, List<Logged>> runs = events.stream()
                    .filter(logged -> type.mayOwn(logged.event()))
                    .collect(Collectors.groupingBy(
                            logged -> logged.event().game(), LinkedHashMap::new, Collectors.toList()));
            runs.forEach((stream, run) -> {
                fold(type, stream, run.get(0).event().seq() - 1, run, position, rows);
                writeIfFull(rows);
            });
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

    /** @param known the number of the stream's events before the run */
    private <S> void fold(StreamType<S> type, UUID stream, int known, Iterable<Logged> run, long position, Rows rows) {
        Held held = active.remove(stream);
        orSetAside(stream, position, rows, () -> {
            Folded<S> now = known == 0 ? null : before(type, stream, known, held);
            for (Logged logged : run) {
                Folded<S> next = Folded.after(type, now, logged);
                if (now != null && type.isMilestone(now.state(), next.state())) {
                    handlers.handle(
                            now.state(),
                            new StreamChange(now.started(), now.last(), next.last(), position, false),
                            rows);
                }
                now = next;
            }
            S state = Objects.requireNonNull(now).state();
            handlers.handle(state, new StreamChange(now.started(), now.last(), null, position, false), rows);
            if (type.isActive(state)) {
                active.put(stream, new Held(now, type.version(state), type.weight(state)));
            }
        });
    }

    private <S> @Nullable Folded<S> before(StreamType<S> type, UUID stream, int known, @Nullable Held held) {
        if (held == null || held.version() != known) {
            return Folded.upTo(Long.MAX_VALUE, type, log.withPositions(stream, 0, known));
        }
        Folded<?> kept = held.folded();
        return new Folded<>(type.stateType().cast(kept.state()), kept.started(), kept.last());
    }

    /** A passing failure fails the whole batch, which is tried again. Any other would only come again. */
    private void orSetAside(UUID stream, long position, Rows rows, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            if (Failures.isPassing(e)) {
                throw e;
            }
            LOG.warn("{} is left out of {}: {}", stream, schema, e.getMessage());
            rows.put(BROKEN, stream, String.valueOf(e.getMessage()));
            handlers.handle(
                    new BrokenStream(stream), new StreamChange(position, position, null, position, false), rows);
        }
    }
}
