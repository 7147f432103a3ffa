package dev.scorebook.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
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
    private static final String IN_TRANSACTIONS = """
            select pid, state_change::text as since from pg_stat_activity
            where datname = current_database() and usename = session_user and application_name = 'scorebook'
                and xact_start is not null and wait_event_type = 'Client'""";
    private static final String END_IT = """
            select pg_terminate_backend(pid) from pg_stat_activity where pid = ? and state_change::text = ?
                and pid in (select unnest(pg_blocking_pids(pid)) from pg_stat_activity where wait_event_type = 'Lock')""";
    /** Looks are counted and not seconds, or a machine that wakes from sleep would end its own imports. */
    private static final int LOOKS = 4;

    private record Stall(int pid, String since) {}

    private final Database database;
    private @Nullable Connection own;
    private Map<Stall, Integer> sightings = Map.of();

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
            JdbcClient jdbc = Database.on(own);
            Map<Stall, Integer> before = sightings;
            sightings = jdbc
                    .sql(IN_TRANSACTIONS)
                    .query((row, number) -> new Stall(row.getInt("pid"), row.getString("since")))
                    .list()
                    .stream()
                    .collect(Collectors.toMap(stall -> stall, stall -> before.getOrDefault(stall, 0) + 1));
            sightings.forEach((stall, looks) -> {
                if (looks >= LOOKS
                        && !jdbc.sql(END_IT)
                                .params(stall.pid(), stall.since())
                                .query()
                                .listOfRows()
                                .isEmpty()) {
                    LOG.warn("Ended the session of a stalled node, which held a lock that others needed");
                }
            });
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
