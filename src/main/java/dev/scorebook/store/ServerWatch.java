package dev.scorebook.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * Opens durable connections, and notices when one leads to another PostgreSQL than the last did. A failover ends every
 * connection, so it is noticed before anything is read from the new server or written to it.
 */
final class ServerWatch extends DriverManagerDataSource {
    /**
     * What is acknowledged must be on disk, and on a synchronous standby's, whatever the server's setting is or becomes.
     * Only remote_apply promises more than on.
     */
    private static final String DURABLE = """
            select set_config('synchronous_commit',
                case current_setting('synchronous_commit') when 'remote_apply' then 'remote_apply' else 'on' end, false)""";

    private static final String SERVER = "select extract(epoch from pg_postmaster_start_time())::text";

    private final List<Consumer<JdbcClient>> listeners = new CopyOnWriteArrayList<>();
    private @Nullable String server;
    private volatile int era;

    ServerWatch(String url, Properties properties) {
        super(url, properties);
    }

    int era() {
        return era;
    }

    void whenReplaced(Consumer<JdbcClient> listener) {
        listeners.add(listener);
    }

    @Override
    protected Connection getConnectionFromDriverManager(String url, Properties properties) throws SQLException {
        Connection connection = super.getConnectionFromDriverManager(url, properties);
        try {
            JdbcClient jdbc = Database.on(connection);
            jdbc.sql(DURABLE).query().singleRow();
            compare(jdbc.sql(SERVER).query(String.class).single(), jdbc);
            return connection;
        } catch (DataAccessException e) {
            connection.close();
            throw new SQLException(e.getMostSpecificCause().getMessage(), "08006", e);
        }
    }

    /** Other connections wait until the listeners are done, and a failure leaves their work to the next. */
    private synchronized void compare(String reached, JdbcClient jdbc) {
        if (server != null && !server.equals(reached)) {
            era++;
            listeners.forEach(listener -> listener.accept(jdbc));
        }
        server = reached;
    }
}
