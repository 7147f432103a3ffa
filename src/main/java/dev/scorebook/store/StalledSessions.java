package dev.scorebook.store;

import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.support.JdbcUtils;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Ends the session of a node that has stopped inside a transaction while others wait for its locks. PostgreSQL's own
 * timeouts do not reach a client that stalls in the middle of a message.
 */
@Component
final class StalledSessions implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(StalledSessions.class);
    private static final String END_THEM = """
            select pg_terminate_backend(pid) from pg_stat_activity
            where datname = current_database() and usename = session_user and application_name = 'scorebook'
              and xact_start is not null and wait_event_type = 'Client' and state_change < now() - interval '3 seconds'
              and pid in (select unnest(pg_blocking_pids(pid)) from pg_stat_activity where wait_event_type = 'Lock')""";

    private final Database database;
    private @Nullable Connection own;

    StalledSessions(Database database) {
        this.database = database;
    }

    /** On a connection of its own, since the pool's may all be waiting. */
    @Scheduled(initialDelay = 1000, fixedDelay = 1000)
    synchronized void endThem() {
        try {
            if (own == null) {
                own = database.connect();
                own.setNetworkTimeout(Runnable::run, 10_000);
            }
            if (!Database.on(own).sql(END_THEM).query().listOfRows().isEmpty()) {
                LOG.warn("Ended the session of a stalled node, which held a lock that others needed");
            }
        } catch (SQLException | DataAccessException e) {
            LOG.debug("Watching again in a second", e);
            close();
        }
    }

    @Override
    public synchronized void close() {
        JdbcUtils.closeConnection(own);
        own = null;
    }
}
