package dev.scorebook.cqrs.projection;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.AdvisoryLock;
import dev.scorebook.store.Database;
import dev.scorebook.store.Digests;
import dev.scorebook.store.MemoryBudget;
import dev.scorebook.store.Relay;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.EventScan;
import dev.scorebook.store.events.Logged;
import dev.scorebook.store.events.StreamType;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.UncategorizedSQLException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.transaction.support.TransactionTemplate;

/** Builds one projection again beside its live tables, and swaps them. Reads answer from the old ones meanwhile. */
final class Rebuild {
    private static final Logger LOG = LoggerFactory.getLogger(Rebuild.class);
    private static final int BATCH = 1000;
    private static final int MOST_SWAPS = 60;
    private static final int MILLIS_TO_CLEAR_UP = 300_000;
    /** Two statements run at once already. On tables of a few hundred megabytes, parallel workers only add work. */
    private static final String ROOM =
            "set maintenance_work_mem = '256MB'; set work_mem = '64MB'; set jit = off; set min_parallel_table_scan_size = '512MB'";

    private final ProjectionSchema layout;
    private final Handlers handlers;
    private final Database database;
    private final EventLog log;
    private final List<SwapListener> listeners;

    Rebuild(Handlers handlers, Database database, EventLog log, List<SwapListener> listeners) {
        this.layout = handlers.projection().schema();
        this.handlers = handlers;
        this.database = database;
        this.log = log;
        this.listeners = listeners;
    }

    /** The server answers only after it, so it tells how far it is. */
    void atStart(BooleanSupplier needed) {
        StartProgress progress = new StartProgress(layout.name(), log.head());
        run(needed, progress);
        progress.done();
    }

    /**
     * One at a time, across all nodes. {@code needed} is asked once it is this one's turn. All rows are written through the
     * connection that holds the lock, so a rebuild that has lost it can do no more.
     */
    synchronized void run(BooleanSupplier needed, LongConsumer progress) {
        try (Connection locked = database.connect()) {
            DataSource source = new SingleConnectionDataSource(locked, true);
            JdbcClient jdbc = JdbcClient.create(source);
            jdbc.sql(ROOM + "; do $$ begin perform pg_advisory_lock" + AdvisoryLock.rebuildOf(layout.name())
                            + "; end $$")
                    .update();
            dropLeftovers(source);
            if (needed.getAsBoolean()) {
                String schema = layout.live() + "_" + Digests.secret().substring(0, 8);
                try {
                    swapIn(build(schema, locked, jdbc, progress), schema, jdbc, transactionOn(source));
                } finally {
                    // Also after a failure, which may well be that the new tables have filled the disk.
                    dropLeftovers(source);
                }
            }
        } catch (SQLException e) {
            throw new UncategorizedSQLException("rebuild", null, e);
        }
    }

    /** Waits for no rebuild, on this node or another. */
    void clearUp(JdbcClient pooled) {
        if (leftovers(pooled).isEmpty()) {
            return;
        }
        try (Connection locked = database.connect()) {
            locked.setNetworkTimeout(Runnable::run, MILLIS_TO_CLEAR_UP);
            DataSource source = new SingleConnectionDataSource(locked, true);
            if (JdbcClient.create(source)
                    .sql("select pg_try_advisory_lock" + AdvisoryLock.rebuildOf(layout.name()))
                    .query(Boolean.class)
                    .single()) {
                dropLeftovers(source);
            }
        } catch (SQLException e) {
            throw new UncategorizedSQLException("rebuild", null, e);
        }
    }

    private static TransactionTemplate transactionOn(DataSource source) {
        return new TransactionTemplate(new DataSourceTransactionManager(source));
    }

    /** A query on the public views holds the swap up. It then lets the live processor go on, and tries again. */
    private void swapIn(Projector projector, String schema, JdbcClient jdbc, TransactionTemplate transaction) {
        for (int tries = 0; tries < MOST_SWAPS; tries++) {
            transaction.executeWithoutResult(status -> {
                catchUp(projector, jdbc, schema, log.head());
                projector.settle();
            });
            try {
                transaction.executeWithoutResult(status -> swap(projector, jdbc, schema));
                return;
            } catch (DataAccessException e) {
                if (!(e.getMostSpecificCause() instanceof SQLException cause && AdvisoryLock.wasNotGiven(cause))) {
                    throw e;
                }
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            }
        }
        throw Refusal.Code.UNAVAILABLE.because(
                "the rebuild was given up, because a transaction has been reading the SQL views for over a minute",
                "SQL 뷰를 1분 넘게 읽고 있는 트랜잭션이 있어 다시 만들기를 그만두었습니다");
    }

    private Projector build(String schema, Connection locked, JdbcClient jdbc, LongConsumer progress)
            throws SQLException {
        layout.create(jdbc, schema);
        // Nobody reads these tables before the swap, whose commit waits for all that came before it.
        jdbc.sql("set synchronous_commit = off").update();
        long head = log.head();
        Projector projector = new Projector(handlers, schema, jdbc, log, database);
        try (Connection reading = database.connect()) {
            JdbcClient second = Database.on(reading);
            second.sql(ROOM + "; set synchronous_commit = off").update();
            Map<StreamType<?>, Map<UUID, Integer>> leftOver = new HashMap<>();
            for (StreamType<?> type : handlers.folded()) {
                leftOver.put(type, new BulkLoad<>(type, handlers, schema, head, locked).fill(reading, progress));
            }
            share(layout.indexesForWriting(schema), jdbc, second, () -> {});
            leftOver.forEach((type, streams) -> projector.rewrite(type, streams, head));
            if (!handlers.events().isEmpty()) {
                List<Logged> batch = new ArrayList<>();
                EventScan.upTo(head, EventScan.named(handlers.events()), reading, logged -> {
                    gather(batch, logged, projector::writeEvents);
                    progress.accept(logged.position());
                });
                projector.writeEvents(batch);
            }
            share(
                    layout.indexesForQueries(schema),
                    jdbc,
                    second,
                    () -> handlers.projection().afterFirstFill(jdbc, schema));
        }
        jdbc.sql("update " + schema + ".progress set position = ?").param(head).update();
        jdbc.sql("set synchronous_commit = on").update();
        return projector;
    }

    /** Each connection takes the next statement when it is free, the first only after its own work. */
    private static void share(List<String> statements, JdbcClient first, JdbcClient second, Runnable ownWork) {
        Queue<String> left = new ConcurrentLinkedQueue<>(statements);
        Consumer<JdbcClient> work = jdbc -> {
            for (String next = left.poll(); next != null; next = left.poll()) {
                jdbc.sql(next).update();
            }
        };
        try (Relay beside = new Relay()) {
            beside.hand(() -> work.accept(second));
            ownWork.run();
            work.accept(first);
            beside.finish();
        }
    }

    private static void gather(List<Logged> batch, Logged next, Consumer<List<Logged>> whenFull) {
        batch.add(next);
        if (batch.size() == BATCH || next.event().data().length() > MemoryBudget.FREE) {
            whenFull.accept(batch);
            batch.clear();
        }
    }

    /**
     * The live processor carries on from where it was, in the new tables. So it is held still here, until the new ones
     * have at least all that it has seen. Renaming a schema locks no table, so readers never wait.
     */
    private void swap(Projector projector, JdbcClient jdbc, String schema) {
        if (layout.isCurrent(jdbc)) {
            jdbc.sql("lock table " + layout.live() + ".tokens; insert into " + schema + ".tokens table " + layout.live()
                            + ".tokens")
                    .update();
            catchUp(projector, jdbc, schema, ProjectionSchema.position(jdbc, layout.live()));
            projector.settle();
        }
        if (layout.exists(jdbc)) {
            jdbc.sql("alter schema " + layout.live() + " rename to " + schema + "_replaced")
                    .update();
        }
        jdbc.sql("alter schema " + schema + " rename to " + layout.live()).update();
        jdbc.sql("set local lock_timeout = '200ms'").update();
        listeners.forEach(listener -> listener.swapped(layout, jdbc));
    }

    private void catchUp(Projector projector, JdbcClient jdbc, String schema, long target) {
        for (long reached = ProjectionSchema.position(jdbc, schema);
                reached < target;
                reached = ProjectionSchema.position(jdbc, schema)) {
            List<Logged> batch = log.after(reached, BATCH);
            if (batch.isEmpty()) {
                return;
            }
            projector.project(batch);
        }
    }

    /** Replaced schemas, and those of rebuilds that were cut off. */
    private List<String> leftovers(JdbcClient jdbc) {
        return jdbc.sql("select quote_ident(nspname) from pg_namespace where nspname ~ ?")
                .param("^" + layout.live() + "_[0-9a-f]{8}(_replaced)?$")
                .query((row, number) -> row.getString(1))
                .list();
    }

    /** One that a long query or a vacuum still holds waits for next time. */
    private void dropLeftovers(DataSource locked) {
        JdbcClient jdbc = JdbcClient.create(locked);
        TransactionTemplate transaction = transactionOn(locked);
        for (String schema : leftovers(jdbc)) {
            try {
                // Shorter than deadlock_timeout, so that it is this that gives way and never a reader.
                transaction.executeWithoutResult(
                        status -> jdbc.sql("set local lock_timeout = '200ms'; drop schema " + schema + " cascade")
                                .update());
            } catch (DataAccessException inUse) {
                LOG.debug("{} is still in use", schema, inUse);
            }
        }
    }
}
