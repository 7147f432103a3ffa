package dev.scorebook.store.events;

import dev.scorebook.store.Database;
import dev.scorebook.store.Remembered;
import dev.scorebook.store.StoredEvent;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The newest position known to be stored, by this node or any other. Readers of the event store wait on it. */
@Component
public final class Head implements DisposableBean {
    private static final Logger LOG = LoggerFactory.getLogger(Head.class);

    private static final String LISTEN = "listen scorebook_events";
    /** Under the append lock. A position is never given twice, so a reader who has passed a lost one misses nothing later. */
    private static final String SKIP_TO = """
            with locked as materialized (select pg_advisory_xact_lock(hashtext('scorebook'), 1))
            select setval(positions, greatest(?, nextval(positions))) from locked, pg_get_serial_sequence('events', 'position') positions""";

    private static final long MOST_RECENT_BYTES =
            Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 16);
    private static final int BYTES_BESIDE_DATA = 400;

    /** After this long with no commit, readers have had the recent events. */
    private static final int QUIET_MS = 20_000;

    /** The events of one commit, whose positions follow one another. */
    private record Run(long first, List<StoredEvent> events, long bytes) {}

    private static final class Recent {
        final Deque<Run> runs = new ArrayDeque<>();
        long bytes;
    }

    private final Database database;
    private final EventLog log;
    private final Thread listener = new Thread(this::listen, "event-listener");
    private final Remembered<Recent> recent;
    private final Map<Thread, Integer> ownWriters = new ConcurrentHashMap<>();
    private volatile @Nullable Connection listening;
    private long position;
    private int wakes;

    Head(Database database, EventLog log) {
        this.log = log;
        this.database = database;
        recent = new Remembered<>(database, Recent::new);
        database.whenReplaced(this::startOver);
        listener.setDaemon(true);
        listener.start();
    }

    /** Whether any server is running on this database. */
    public static boolean isListenedFor(JdbcClient jdbc) {
        return jdbc.sql("select exists (select from pg_stat_activity where datname = current_database() and query = ?)")
                .param(LISTEN)
                .query(Boolean.class)
                .single();
    }

    /** It asks the database nothing, and so can be a moment behind. */
    public synchronized long position() {
        return position;
    }

    int era() {
        return database.era();
    }

    private void startOver(JdbcClient jdbc) {
        long known;
        synchronized (this) {
            known = position;
        }
        long kept = jdbc.sql("select coalesce(max(position), 0) from events where position <= ?")
                .param(known)
                .query(Long.class)
                .single();
        if (kept < known) {
            LOG.warn("The database has lost commits: the events after position {}, up to {}, are gone", kept, known);
            jdbc.sql(SKIP_TO).param(known).query().listOfRows();
        }
        synchronized (this) {
            position = kept;
            notifyAll();
        }
    }

    /** @param backend the id of the PostgreSQL process that this node is about to append through */
    void writingThrough(int backend) {
        ownWriters.put(Thread.currentThread(), backend);
    }

    /**
     * What this node has just stored is kept for a while, so that its readers need not fetch it back.
     *
     * @param during the era in which the append began
     */
    void stored(List<StoredEvent> events, long last, int during) {
        long bytes = events.stream()
                .mapToLong(event -> BYTES_BESIDE_DATA + 2L * event.data().length())
                .sum();
        synchronized (this) {
            Recent kept = recent.get();
            if (during != era()) {
                return;
            }
            // The other writer may have committed later and reported sooner.
            Run overtaker = !kept.runs.isEmpty() && kept.runs.getLast().first() > last ? kept.runs.removeLast() : null;
            kept.runs.addLast(new Run(last - events.size() + 1, events, bytes));
            Optional.ofNullable(overtaker).ifPresent(kept.runs::addLast);
            for (kept.bytes += bytes; kept.bytes > MOST_RECENT_BYTES; ) {
                kept.bytes -= kept.runs.removeFirst().bytes();
            }
            advance(last);
        }
    }

    /** Only an unbroken run from just after {@code seen}, since a gap may be another node's events. */
    synchronized List<Logged> recentAfter(long seen, int most) {
        Deque<Run> later = new ArrayDeque<>();
        for (Iterator<Run> runs = recent.get().runs.descendingIterator();
                runs.hasNext() && (later.isEmpty() || later.getFirst().first() > seen + 1); ) {
            later.addFirst(runs.next());
        }
        List<Logged> found = new ArrayList<>();
        for (Run run : later) {
            for (long next = seen + found.size() + 1;
                    next >= run.first() && next < run.first() + run.events().size() && found.size() < most;
                    next++) {
                found.add(new Logged(next, run.events().get((int) (next - run.first()))));
            }
        }
        return found;
    }

    private synchronized void forgetRecent() {
        Recent kept = recent.get();
        kept.runs.clear();
        kept.bytes = 0;
    }

    synchronized void advance(long to) {
        if (to > position) {
            position = to;
            notifyAll();
        }
    }

    /** Ends every wait. */
    synchronized void wake() {
        wakes++;
        notifyAll();
    }

    /** Whether anything beyond {@code seen} was announced within the time. */
    synchronized boolean awaitBeyond(long seen, long nanos) throws InterruptedException {
        long deadline = System.nanoTime() + nanos;
        for (int before = wakes; position <= seen && wakes == before && deadline - System.nanoTime() > 0; ) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return position > seen;
    }

    private void listen() {
        while (!listener.isInterrupted()) {
            try (Connection connection = database.connect();
                    Statement statement = connection.createStatement()) {
                listening = connection;
                statement.execute(LISTEN);
                // For what was stored while nobody listened.
                advance(log.head());
                while (!listener.isInterrupted()) {
                    PGNotification[] commits =
                            connection.unwrap(PGConnection.class).getNotifications(QUIET_MS);
                    if (commits.length == 0) {
                        forgetRecent();
                    }
                    for (PGNotification heard : commits) {
                        // A node hears its own commits too, often before its writer does.
                        if (!ownWriters.containsValue(heard.getPID())) {
                            advance(Long.parseLong(heard.getParameter()));
                        }
                    }
                }
            } catch (SQLException | DataAccessException | NumberFormatException e) {
                // Readers also poll, so a lost notification only makes them late.
                LOG.debug("Listening again in a second", e);
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            }
        }
    }

    @Override
    public void destroy() throws InterruptedException {
        listener.interrupt();
        // Its connection is being read, which an interrupt does not end.
        abort();
        listener.join(2000);
    }

    private void abort() {
        Connection connection = listening;
        try {
            if (connection != null) {
                connection.abort(Runnable::run);
            }
        } catch (SQLException e) {
            LOG.debug("It ends by itself in a moment", e);
        }
    }
}
