package dev.scorebook.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.scorebook.rules.Refusal;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.springframework.jdbc.UncategorizedSQLException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** A PostgreSQL database that answered. {@link Migrations} brings it up to this build's schema. */
public final class Database implements AutoCloseable {
    public static final int OLDEST_POSTGRES = 15;

    static final String SCHEMA = "scorebook_store";
    private static final int CONNECTIONS = 16;

    private final String url;
    private final Properties properties = new Properties();
    private final ServerWatch connections;
    private final HikariDataSource pool;

    /** @param password null where the URL holds it, or none is needed */
    public Database(String url, @Nullable String password) {
        if (!url.startsWith("jdbc:postgresql:")) {
            throw Refusal.badRequest(
                    "--db takes a JDBC URL, such as {0}",
                    "--db에는 JDBC URL을 적습니다. 예: {0}", "jdbc:postgresql://localhost:5432/scorebook?user=scorebook");
        }
        this.url = url;
        properties.setProperty("ApplicationName", "scorebook");
        properties.setProperty("currentSchema", SCHEMA);
        properties.setProperty("connectTimeout", "5");
        properties.setProperty("tcpKeepAlive", "true");
        // A database that has gone silent must not hold a request for ever.
        properties.setProperty("socketTimeout", "10");
        // Of several hosts, the one that takes writes. The driver would remember a promoted standby as one for 10 s.
        properties.setProperty("targetServerType", "primary");
        properties.setProperty("hostRecheckSeconds", "1");
        if (password != null) {
            properties.setProperty("password", password);
        }
        connections = new ServerWatch(url, properties);
        requireSuitable();
        HikariConfig config = new HikariConfig();
        config.setPoolName("scorebook");
        config.setDataSource(connections);
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(2);
        // Each is a PostgreSQL process, which keeps the memory of its largest query.
        config.setIdleTimeout(Duration.ofMinutes(1).toMillis());
        config.setConnectionTimeout(3000);
        config.setValidationTimeout(1000);
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        // JIT costs more than these queries do.
        config.setConnectionInitSql("set search_path = " + SCHEMA + "; set jit = off; set statement_timeout = '9s'");
        pool = new HikariDataSource(config);
    }

    public DataSource pool() {
        return pool;
    }

    /** A connection outside the pool, for work that holds one for long. */
    public Connection connect() throws SQLException {
        Connection connection = connections.getConnection();
        connection.setNetworkTimeout(Runnable::run, 0);
        return connection;
    }

    /** Rises with a failover or a restart, before any work reaches the new server. What was read until then may be lost. */
    public int era() {
        return connections.era();
    }

    /** For mending the new server before other work reaches it, through the connection given. A cache is {@link Remembered}. */
    public void whenReplaced(Consumer<JdbcClient> listener) {
        connections.whenReplaced(listener);
    }

    /** On one connection, which stays open. */
    public static JdbcClient on(Connection connection) {
        return JdbcClient.create(new SingleConnectionDataSource(connection, true));
    }

    /** For a query that may rightly take minutes, on a connection of the pool. */
    public <T> T patiently(Function<JdbcClient, T> work) {
        try (Connection connection = pool.getConnection()) {
            connection.setNetworkTimeout(
                    Runnable::run, (int) Duration.ofMinutes(5).toMillis());
            // The driver streams rows only inside a transaction. The pool ends it, and puts both settings back.
            connection.setAutoCommit(false);
            JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
            jdbc.setFetchSize(10_000);
            jdbc.execute("set local statement_timeout = '290s'");
            return work.apply(JdbcClient.create(jdbc));
        } catch (SQLException e) {
            throw new UncategorizedSQLException("a long query", null, e);
        }
    }

    /** The keys that have sealed this store, the newest first. None before its first start. */
    public List<String> keyIds() {
        return JdbcClient.create(pool)
                .sql("select id from signing_keys order by added_at desc")
                .query(String.class)
                .list();
    }

    /** Refuses a key other than the one that sealed this store, since every game would look forged to it. */
    public void register(SigningKey key, boolean replacing) {
        JdbcClient jdbc = JdbcClient.create(pool);
        List<String> known = keyIds();
        if (!known.isEmpty() && !known.contains(key.id()) && !replacing) {
            throw Refusal.Code.CONFLICT.because(
                    "this database was sealed with key {0}, and this server has key {1}. Copy signing.key from the data folder that first used it, or set SCOREBOOK_SIGNING_KEY. If that key is lost, serve --new-key goes on with this one; earlier games then stay readable, but cannot be extended or signed",
                    "이 데이터베이스는 키 {0}(으)로 봉인되었는데 이 서버의 키는 {1}입니다. 처음 쓰던 데이터 폴더의 signing.key를 복사하거나 SCOREBOOK_SIGNING_KEY를 지정하세요. 키를 잃었다면 serve --new-key로 계속할 수 있지만, 이전 게임은 읽기만 되고 이어 쓰거나 서명할 수 없습니다",
                    known.get(0),
                    key.id());
        }
        jdbc.sql("insert into signing_keys (id, public_key) values (?, ?) on conflict do nothing")
                .params(key.id(), key.publicPem())
                .update();
    }

    private void requireSuitable() {
        try (Connection connection = connect()) {
            String encoding = connection.unwrap(PGConnection.class).getParameterStatus("server_encoding");
            int version = connection.getMetaData().getDatabaseMajorVersion();
            if (version < OLDEST_POSTGRES || !"UTF8".equals(encoding)) {
                throw Refusal.Code.UNAVAILABLE.because(
                        "{0} is PostgreSQL {1} in {2}; Scorebook needs 15 or later, in UTF8",
                        "{0}은(는) PostgreSQL {1}({2})입니다. 15 이상, UTF8이어야 합니다", address(), version, encoding);
            }
        } catch (SQLException e) {
            throw Refusal.Code.UNAVAILABLE.because(
                    "cannot connect to the database at {0}: {1}",
                    "데이터베이스 {0}에 연결할 수 없습니다: {1}",
                    address(),
                    String.valueOf(e.getMessage()).replace(url, address()));
        }
    }

    String address() {
        return addressOf(url);
    }

    /** The URL without the parts that can hold a password. */
    public static String addressOf(String url) {
        return url.replaceFirst("[?].*", "").replaceFirst("//.*@", "//");
    }

    @Override
    public void close() {
        pool.close();
    }
}
