package dev.scorebook.projection;

import dev.scorebook.store.Relay;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.EventScan;
import dev.scorebook.store.events.Logged;
import dev.scorebook.store.events.StreamType;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;
import org.springframework.jdbc.UncategorizedSQLException;

/**
 * Fills empty tables with the states of one type of stream, in one pass over the events. A stream is held until it comes
 * to rest, and written once. The few that have events after that, or fail to fold, are left for the {@link Projector}
 * once there are indexes.
 */
public final class BulkLoad<S> {
    public static final int MOST_EVENTS_HELD = 100_000;

    private record Held<S>(UUID stream, S state, long started) {}

    private final StreamType<S> type;
    private final Handlers handlers;
    private final String schema;
    private final long position;
    private final CopyManager copier;
    private final Relay relay = new Relay();

    /** The one longest untouched first. */
    private final Map<UUID, Held<S>> active = new LinkedHashMap<>();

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
    Map<UUID, Integer> fill(Connection reading) throws SQLException {
        try (relay) {
            EventScan.upTo(position, null, reading, this::fold);
            active.values().forEach(this::put);
            flush();
            relay.finish();
            return leftOver;
        }
    }

    private void fold(Logged logged) {
        StoredEvent event = logged.event();
        Held<S> before = active.remove(event.game());
        eventsHeld -= before == null ? 0 : type.weight(before.state());
        if (before == null && !type.mayOwn(event)) {
            return;
        }
        if (before == null && event.seq() > 1) {
            leftOver.put(event.game(), event.seq());
            return;
        }
        Held<S> after;
        try {
            after = new Held<>(
                    event.game(),
                    type.fold(before == null ? null : before.state(), event),
                    before == null ? logged.position() : before.started());
        } catch (RuntimeException cannotBeFolded) {
            leftOver.put(event.game(), event.seq());
            return;
        }
        if (!type.isActive(after.state())) {
            put(after);
            return;
        }
        active.put(event.game(), after);
        for (eventsHeld += type.weight(after.state()); eventsHeld > MOST_EVENTS_HELD; ) {
            Held<S> oldest = active.values().iterator().next();
            active.remove(oldest.stream());
            eventsHeld -= type.weight(oldest.state());
            put(oldest);
        }
    }

    private void put(Held<S> held) {
        try {
            handlers.handle(held.state(), new StreamChange(null, held.started(), position, true), rows);
        } catch (RuntimeException cannotBeShown) {
            leftOver.put(held.stream(), type.version(held.state()));
        }
        if (rows.isFull()) {
            flush();
        }
    }

    private void flush() {
        Rows full = rows;
        rows = new Rows();

        relay.hand(() -> {
            try {
                full.copy(copier, schema);
            } catch (SQLException e) {
                throw new UncategorizedSQLException("rebuild", null, e);
            }
        });
    }
}
