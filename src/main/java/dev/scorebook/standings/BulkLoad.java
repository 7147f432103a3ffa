package dev.scorebook.standings;

import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.store.EventScan;
import dev.scorebook.store.Logged;
import dev.scorebook.store.Relay;
import dev.scorebook.store.StoredEvent;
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
 * Fills empty projections in one pass over the events. A game is held until it ends, and written once. The few that
 * have events after that, or fail to fold, are left for the {@link Projector} once there are indexes.
 */
final class BulkLoad {
    private static final int GAMES_A_COPY = 1000;
    static final int MOST_EVENTS_HELD = 100_000;

    private record Held(Scorecard card, long started) {}

    private final String schema;
    private final CopyManager copier;
    private final Relay relay = new Relay();
    /** The one longest untouched first. */
    private final Map<UUID, Held> inPlay = new LinkedHashMap<>();

    private final Map<UUID, Integer> leftOver = new HashMap<>();

    private int eventsHeld;
    private Rows rows = new Rows();

    private BulkLoad(String schema, CopyManager copier) {
        this.schema = schema;
        this.copier = copier;
    }

    /** @return the games left over, each with the last of its events that is up to {@code position} */
    static Map<UUID, Integer> fill(String schema, long position, Connection reading, Connection writing)
            throws SQLException {
        BulkLoad load = new BulkLoad(schema, writing.unwrap(PGConnection.class).getCopyAPI());
        try {
            EventScan.upTo(position, reading, load::fold);
            load.inPlay.values().forEach(load::put);
            load.flush();
            load.relay.finish();
            return load.leftOver;
        } finally {
            load.relay.close();
        }
    }

    private void fold(Logged logged) {
        StoredEvent event = logged.event();
        Held before = inPlay.remove(event.game());
        eventsHeld -= before == null ? 0 : before.card().version();
        if (before == null && event.seq() > 1) {
            leftOver.put(event.game(), event.seq());
            return;
        }
        Held after;
        try {
            after = new Held(
                    Scorecard.fold(before == null ? null : before.card(), event),
                    before == null ? logged.position() : before.started());
        } catch (RuntimeException cannotBeFolded) {
            leftOver.put(event.game(), event.seq());
            return;
        }
        if (after.card().status() != Status.PLAYING) {
            put(after);
            return;
        }
        inPlay.put(event.game(), after);
        for (eventsHeld += after.card().version(); eventsHeld > MOST_EVENTS_HELD; ) {
            Held oldest = inPlay.values().iterator().next();
            inPlay.remove(oldest.card().id());
            eventsHeld -= oldest.card().version();
            put(oldest);
        }
    }

    private void put(Held game) {
        try {
            rows.add(game.card(), game.started());
        } catch (RuntimeException cannotBeShown) {
            leftOver.put(game.card().id(), game.card().version());
        }
        if (rows.games() == GAMES_A_COPY) {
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
