package dev.scorebook.standings;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Database;
import dev.scorebook.store.Digests;
import dev.scorebook.store.EventLog;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.axonframework.eventhandling.TrackingEventProcessor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.UncategorizedSQLException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Builds the projections again beside the live ones, and swaps them in. Reads answer from the old ones meanwhile. */
@Component
final class Rebuild {
    private static final Logger LOG = LoggerFactory.getLogger(Rebuild.class);
    private static final Duration LONGEST_STALL = Duration.ofMinutes(1);

    private final Database database;
    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final EventLog log;
    private final Processors processors;

    Rebuild(Database database, JdbcClient jdbc, TransactionTemplate transaction, EventLog log, Processors processors) {
        this.database = database;
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.log = log;
        this.processors = processors;
    }

    /** One at a time, across all nodes. {@code needed} is asked once it is this one's turn. */
    synchronized void run(BooleanSupplier needed) {
        try (Connection turn = database.connect();
                Statement statement = turn.createStatement()) {
            statement.execute("select pg_advisory_lock(hashtext('scorebook'), 2)");
            if (needed.getAsBoolean()) {
                build(Layout.LIVE + "_" + Digests.secret().substring(0, 8));
            }
            dropLeftovers();
        } catch (SQLException e) {
            throw new UncategorizedSQLException("rebuild", null, e);
        }
    }

    private void build(String schema) {
        transaction.executeWithoutResult(status -> Layout.create(jdbc, schema));
        TrackingEventProcessor builder = processors.start(schema, Duration.ofMillis(50));
        try {
            awaitPosition(schema, log.head());
            jdbc.sql("analyze " + schema + ".games, " + schema + ".results").update();
            transaction.executeWithoutResult(status -> swap(schema, builder));
        } finally {
            Processors.stop(builder);
        }
    }

    /**
     * The live processor carries on from where it was, in the new tables. So it is held still here, until the new ones
     * have at least all that it has seen. Renaming a schema locks no table, so readers never wait.
     */
    private void swap(String schema, TrackingEventProcessor builder) {
        if (Layout.exists(jdbc)) {
            jdbc.sql("lock table " + Layout.LIVE + ".tokens").update();
            awaitPosition(schema, Math.min(Layout.position(jdbc, Layout.LIVE), log.head()));
            jdbc.sql("alter schema " + Layout.LIVE + " rename to " + schema + "_replaced")
                    .update();
        }
        Processors.stop(builder);
        jdbc.sql("alter schema " + schema + " rename to " + Layout.LIVE).update();
        Layout.pointViews(jdbc);
    }

    private void awaitPosition(String schema, long target) {
        for (long reached = Layout.position(jdbc, schema); reached < target; reached = Layout.position(jdbc, schema)) {
            long before = reached;
            if (!Waiting.until(() -> Layout.position(jdbc, schema) > before, LONGEST_STALL)) {
                throw Refusal.Code.UNAVAILABLE.because(
                        "the rebuild stalled at event {0} of {1}; the server's log has the cause",
                        "다시 만들기가 이벤트 {1}개 중 {0}번째에서 멈췄습니다. 원인은 서버 로그에 있습니다", reached, target);
            }
        }
    }

    /** Replaced schemas, and those of rebuilds that were cut off. One that a long query still reads waits for next time. */
    private void dropLeftovers() {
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
