package dev.scorebook.store.events;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.WriteProbe;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.axonframework.modelling.command.ConcurrencyException;
import org.postgresql.PGConnection;
import org.postgresql.util.PSQLException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.UncategorizedSQLException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceUtils;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Appends are serialised by a lock, so each paying for its own flush would cap the store at the disk's flush rate.
 * This takes all that are waiting and commits them together. A waiting command holds no connection.
 */
@Component
final class GroupCommit implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(GroupCommit.class);
    /** One group's chains are checked, outside the lock, while the other's is being flushed. */
    private static final int WRITERS = 2;

    private static final int MOST_WAITING = 4096;
    private static final int MOST_EVENTS_IN_A_GROUP = 5000;
    private static final int PATIENCE_MS = 10_000;
    private static final int CROWD = 3;
    private static final int COMPANY = 24;
    private static final int MOST_NAPS = 8;
    private static final long NAP_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    private record Append(List<StoredEvent> events, CompletableFuture<Long> stored) {}

    private final DataSource pool;
    private final Head head;
    private final WriteProbe probe;
    private final String guard;
    private final Counter stored;
    private final Counter commits;
    private final BlockingQueue<Append> waiting = new ArrayBlockingQueue<>(MOST_WAITING);
    private final List<Thread> writers = Stream.generate(() -> new Thread(this::write, "event-writer"))
            .limit(WRITERS)
            .toList();
    private final Lock gathering = new ReentrantLock();
    private int lastGroup;

    GroupCommit(DataSource pool, Head head, WriteProbe probe, MeterRegistry meters) {
        stored = Counter.builder("scorebook.appended.events")
                .description("Events that this node has stored")
                .register(meters);
        commits = Counter.builder("scorebook.append.commits")
                .description("The commits that they took")
                .register(meters);
        Gauge.builder("scorebook.appends.waiting", waiting, BlockingQueue::size)
                .description("Appends waiting for the next commit")
                .register(meters);
        this.pool = pool;
        guard = JdbcClient.create(pool)
                .sql("select coalesce(append_only_guard(), 'off')")
                .query(String.class)
                .single();
        this.head = head;
        this.probe = probe;
        for (Thread writer : writers) {
            writer.setDaemon(true);
            writer.start();
        }
    }

    /**
     * Returns once all of the events are durable, or throws with none stored. The exception is a refusal as
     * {@code unavailable}, after which the outcome is unknown.
     */
    void append(List<StoredEvent> events) {
        Append append = new Append(events, new CompletableFuture<>());
        if (!waiting.offer(append)) {
            throw Refusal.Code.TOO_MANY.because(
                    "too many writes are waiting; try again shortly", "대기 중인 요청이 너무 많습니다. 잠시 뒤에 다시 시도하세요");
        }
        try {
            append.stored().get(2L * PATIENCE_MS, TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : unconfirmed();
        } catch (TimeoutException e) {
            waiting.remove(append);
            throw unconfirmed();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw unconfirmed();
        }
    }

    /** For more events than a group holds. Everyone else's appends wait until the caller's transaction ends. */
    void appendInTransaction(List<StoredEvent> events) {
        try {
            long position = AppendCall.make(DataSourceUtils.getConnection(pool), guard, events);
            TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                @Override
                public void afterCommit() {
                    stored.increment(events.size());
                    head.advance(position);
                }
            });
        } catch (SQLException e) {
            throw isConflict(e) ? conflict(e) : new UncategorizedSQLException("append", null, e);
        }
    }

    private void write() {
        try {
            while (true) {
                commit(gather());
            }
        } catch (InterruptedException closing) {
            waiting.forEach(append -> append.stored().completeExceptionally(unconfirmed()));
        }
    }

    private List<Append> gather() throws InterruptedException {
        gathering.lockInterruptibly();
        try {
            List<Append> group = new ArrayList<>(List.of(waiting.take()));
            if (lastGroup >= CROWD) {
                awaitCompany();
            }
            for (int events = group.get(0).events().size();
                    events < MOST_EVENTS_IN_A_GROUP && waiting.drainTo(group, 1) > 0; ) {
                events += group.get(group.size() - 1).events().size();
            }
            lastGroup = group.size();
            return group;
        } finally {
            gathering.unlock();
        }
    }

    /** Much of a commit's cost is fixed, so in a crowd it waits a moment, for as long as more keep coming. */
    private void awaitCompany() {
        int before = -1;
        for (int naps = 0; naps < MOST_NAPS && waiting.size() > before && waiting.size() < COMPANY; naps++) {
            before = waiting.size();
            LockSupport.parkNanos(NAP_NANOS);
        }
    }

    private void commit(List<Append> group) {
        try {
            List<StoredEvent> events = new ArrayList<>();
            group.forEach(append -> events.addAll(append.events()));
            int era = head.era();
            long position = insert(events);
            stored.increment(events.size());
            commits.increment();
            head.stored(events, position, era);
            group.forEach(append -> append.stored().complete(position));
        } catch (SQLException e) {
            if (!isConflict(e)) {
                LOG.warn("An append was not confirmed: {}", e.getMessage());
                probe.doubt();
                group.forEach(append -> append.stored().completeExceptionally(unconfirmed()));
            } else if (group.size() == 1) {
                group.get(0).stored().completeExceptionally(conflict(e));
            } else {
                // One command's conflict must not fail the others.
                commit(group.subList(0, group.size() / 2));
                commit(group.subList(group.size() / 2, group.size()));
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            LOG.error("An append failed", e);
            group.forEach(append -> append.stored().completeExceptionally(unconfirmed()));
        }
    }

    private long insert(List<StoredEvent> events) throws SQLException {
        try (Connection connection = pool.getConnection()) {
            head.writingThrough(connection.unwrap(PGConnection.class).getBackendPID());
            return AppendCall.make(connection, guard, events);
        }
    }

    /** A duplicate key, or stored events other than the ones that the command saw. */
    private static boolean isConflict(SQLException e) {
        return "23505".equals(e.getSQLState()) || "40001".equals(e.getSQLState());
    }

    private static RuntimeException conflict(SQLException e) {
        boolean keyReused = e instanceof PSQLException refused
                && refused.getServerErrorMessage() != null
                && "events_request".equals(refused.getServerErrorMessage().getConstraint());
        return keyReused
                ? StoredEvent.Closing.keyReused()
                : new ConcurrencyException("the stream changed meanwhile", e);
    }

    private static Refusal unconfirmed() {
        return Refusal.Code.UNAVAILABLE.because(
                "the database did not confirm the write; send it again with the same Idempotency-Key",
                "데이터베이스가 저장을 확인해 주지 않았습니다. 같은 Idempotency-Key로 다시 보내세요");
    }

    @Override
    public void close() {
        writers.forEach(Thread::interrupt);
    }
}
