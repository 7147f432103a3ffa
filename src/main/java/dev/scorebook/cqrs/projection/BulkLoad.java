package dev.scorebook.cqrs.projection;

import dev.scorebook.store.Relay;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.EventScan;
import dev.scorebook.store.events.Folded;
import dev.scorebook.store.events.Logged;
import dev.scorebook.store.events.StreamType;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.LongConsumer;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;
import org.springframework.jdbc.UncategorizedSQLException;

/**
 * Fills empty tables with the states of one type of stream, in one pass over the events. A stream is held until it comes
 * to rest, and written once. The few that pass a milestone, or fail to fold, are left for the {@link Projector}
 * once there are indexes. A stream's rows are made at once, while it is in the processor's cache. Another thread copies them.
 */
public final class BulkLoad<S> {
    public static final int MOST_EVENTS_HELD = 100_000;
    /** Enough to work on while PostgreSQL waits for the disk. */
    private static final int BATCHES_AHEAD = 3;

    private final StreamType<S> type;
    private final Handlers handlers;
    private final String schema;
    private final long position;
    private final CopyManager copier;
    private final Relay copying = new Relay(BATCHES_AHEAD);

    /** The one longest untouched first. */
    private final Map<UUID, Folded<S>> active = new LinkedHashMap<>();

    private final Map<UUID, Integer> leftOver = new HashMap<>();
    private int eventsHeld;

    private Rows rows = new Rows();

    BulkLoad(StreamType<S> type, Handlers handlers, String schema, long position, Connection writing)
            throws SQLException {
        this.type = type;
        this.handlers = handlers;
        this.schema = schema;
        this.position = position;
        this.copier = writing.unwrap(PGConnection.class).getCopyAPI();
    }

    /** @return the streams left over, each with the last of its events that is up to the position */
    Map<UUID, Integer> fill(Connection reading, LongConsumer progress) throws SQLException {
        try (copying) {
            EventScan.upTo(
                    position,
                    handlers.projection()
                            .streamsWanted()
                            .map(EventScan::ofStreamsThatBeginWith)
                            .orElse("true"),
                    reading,
                    logged -> {
                        fold(logged);
                        progress.accept(logged.position());
                    });
            active.forEach(this::put);
            flush();
            copying.finish();
            return leftOver;
        }
    }

    private void fold(Logged logged) {
        StoredEvent event = logged.event();
        Folded<S> before = active.remove(event.game());
        eventsHeld -= before == null ? 0 : type.weight(before.state());
        if (before == null && !type.mayOwn(event)) {
            return;
        }
        if (before == null && event.seq() > 1) {
            leftOver.put(event.game(), event.seq());
            return;
        }
        Folded<S> after;
        try {
            after = Folded.after(type, before, logged);
        } catch (RuntimeException cannotBeFolded) {
            leftOver.put(event.game(), event.seq());
            return;
        }
        if (before != null && type.isMilestone(before.state(), after.state())) {
            leftOver.put(event.game(), event.seq());
            return;
        }
        if (!type.isActive(after.state())) {
            put(event.game(), after);
            return;
        }
        active.put(event.game(), after);
        for (eventsHeld += type.weight(after.state()); eventsHeld > MOST_EVENTS_HELD; ) {
            UUID stream = active.keySet().iterator().next();
            Folded<S> oldest = Objects.requireNonNull(active.remove(stream));
            eventsHeld -= type.weight(oldest.state());
            put(stream, oldest);
        }
    }

    private void put(UUID stream, Folded<S> held) {
        try {
            handlers.handle(held.state(), new StreamChange(held.started(), held.last(), null, position, true), rows);
        } catch (RuntimeException cannotBeShown) {
            leftOver.put(stream, type.version(held.state()));
        }
        if (rows.isFull()) {
            flush();
        }
    }

    private void flush() {
        Rows full = rows;
        rows = new Rows();
        copying.hand(() -> {
            try {
                full.copy(copier, schema);
            } catch (SQLException e) {
                throw new UncategorizedSQLException("rebuild", null, e);
            }
        });
    }
}
