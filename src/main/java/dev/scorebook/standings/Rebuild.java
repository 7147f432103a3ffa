package dev.scorebook.standings;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Database;
import dev.scorebook.store.Digests;
import dev.scorebook.store.EventLog;
import dev.scorebook.store.Logged;
import dev.scorebook.store.Turn;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.UncategorizedSQLException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Builds the projections again beside the live ones, and swaps them in. Reads answer from the old ones meanwhile. */
@Component
final class Rebuild {
    private static final Logger LOG = LoggerFactory.getLogger(Rebuild.class);
    private static final int BATCH = 1000;
    private static final int MOST_SWAPS = 60;

    private final Database database;
    private final EventLog log;

    Rebuild(Database database, EventLog log) {
        this.database = database;
        this.log = log;
    }

    /**
     * One at a time, across all nodes. {@code needed} is asked once it is this one's turn. All is written through the
     * connection that holds the turn, so a rebuild that has lost it can do no more.
     */
    synchronized void run(BooleanSupplier needed) {
        try (Connection turn = database.connect()) {
            DataSource source = new SingleConnectionDataSource(turn, true);
            JdbcClient jdbc = JdbcClient.create(source);
            TransactionTemplate transaction = new TransactionTemplate(new DataSourceTransactionManager(source));
            // A node that has only come to clear up does not wait for another's rebuild.
            if (!needed.getAsBoolean()
                    && !jdbc.sql("select pg_try_advisory_lock" + Turn.REBUILD.key())
                            .query(Boolean.class)
                            .single()) {
                return;
            }
            jdbc.sql("set maintenance_work_mem = '256MB'; set jit = off; do $$ begin perform pg_advisory_lock"
                            + Turn.REBUILD.key() + "; end $$")
                    .update();
            dropLeftovers(jdbc, transaction);
            if (needed.getAsBoolean()) {
                String schema = Layout.LIVE + "_" + Digests.secret().substring(0, 8);
                try {
                    swapIn(build(schema, turn, jdbc), schema, jdbc, transaction);
                } finally {
                    // Also after a failure, which may well be that the new tables have filled the disk.
                    dropLeftovers(jdbc, transaction);
                }
            }
        } catch (SQLException e) {
            throw new UncategorizedSQLException("rebuild", null, e);
        }
    }

    /** A query on the public views holds the swap up. It then lets the live processor go on, and tries again. */
    private void swapIn(Projector projector, String schema, JdbcClient jdbc, TransactionTemplate transaction) {
        for (int tries = 0; tries < MOST_SWAPS; tries++) {
            catchUp(projector, jdbc, schema, log.head());
            try {
                transaction.executeWithoutResult(status -> swap(projector, jdbc, schema));
                return;
            } catch (DataAccessException e) {
                if (!(e.getMostSpecificCause() instanceof SQLException cause && Turn.wasNotGiven(cause))) {
                    throw e;
                }
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            }
        }
        throw Refusal.Code.UNAVAILABLE.because(
                "the rebuild was given up, because a transaction has been reading the SQL views for over a minute",
                "SQL 뷰를 1분 넘게 읽고 있는 트랜잭션이 있어 다시 만들기를 그만두었습니다");
    }

    private Projector build(String schema, Connection turn, JdbcClient jdbc) throws SQLException {
        Layout.create(jdbc, schema);
        long head = log.head();
        Map<UUID, Integer> leftOver;
        try (Connection reading = database.connect()) {
            leftOver = BulkLoad.fill(schema, head, reading, turn);
        }
        Layout.index(jdbc, schema);
        Projector projector = new Projector(schema, jdbc, log);
        List<Logged> batch = new ArrayList<>();
        leftOver.forEach((game, seq) -> {
            log.of(game, seq - 1, 1).forEach(last -> batch.add(new Logged(head, last)));
            if (batch.size() == BATCH) {
                projector.write(batch, head);
                batch.clear();
            }
        });
        projector.write(batch, head);
        jdbc.sql("update " + schema + ".progress set position = ?").param(head).update();
        return projector;
    }

    /**
     * The live processor carries on from where it was, in the new tables. So it is held still here, until the new ones
     * have at least all that it has seen. Renaming a schema locks no table, so readers never wait.
     */
    private void swap(Projector projector, JdbcClient jdbc, String schema) {
        if (Layout.isCurrent(jdbc)) {
            jdbc.sql("lock table " + Layout.LIVE + ".tokens; insert into " + schema + ".tokens table " + Layout.LIVE
                            + ".tokens")
                    .update();
            catchUp(projector, jdbc, schema, Layout.position(jdbc, Layout.LIVE));
        }
        if (Layout.exists(jdbc)) {
            jdbc.sql("alter schema " + Layout.LIVE + " rename to " + schema + "_replaced")
                    .update();
        }
        jdbc.sql("alter schema " + schema + " rename to " + Layout.LIVE).update();
        jdbc.sql("set local lock_timeout = '200ms'").update();
        Layout.pointViews(jdbc);
    }

    private void catchUp(Projector projector, JdbcClient jdbc, String schema, long target) {
        for (long reached = Layout.position(jdbc, schema); reached < target; reached = Layout.position(jdbc, schema)) {
            List<Logged> batch = log.after(reached, BATCH);
            if (batch.isEmpty()) {
                return;
            }
            projector.project(batch);
        }
    }

    /** Replaced schemas, and those of rebuilds that were cut off. One that a long query still reads waits for next time. */
    private static void dropLeftovers(JdbcClient jdbc, TransactionTemplate transaction) {
        for (String schema : jdbc.sql("select quote_ident(nspname) from pg_namespace where nspname ~ ?")
                .param("^" + Layout.LIVE + "_[0-9a-f]{8}(_replaced)?$")
                .query(String.class)
                .list()) {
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
