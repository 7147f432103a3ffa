package dev.scorebook.store;

import dev.scorebook.rules.Refusal;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.MigrationState;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.AbstractDataSource;

/** Brings a store up to this build's tables and rules, after which an older build refuses it. */
public final class Migrations {
    private final Database database;
    private final JdbcClient jdbc;
    private final Flyway flyway;

    public Migrations(Database database) {
        this.database = database;
        jdbc = JdbcClient.create(database.pool());
        flyway = Flyway.configure()
                .dataSource(new AbstractDataSource() {
                    @Override
                    public Connection getConnection() throws SQLException {
                        return database.connect();
                    }

                    @Override
                    public Connection getConnection(String user, String password) throws SQLException {
                        return getConnection();
                    }
                })
                .schemas(Database.SCHEMA)
                .locations("classpath:db")
                .load();
    }

    /** @param beforeUpgrade runs before an older build's store is changed, and stops that by throwing */
    public void run(Runnable beforeUpgrade) {
        try {
            if (isOlder()) {
                upgrade(beforeUpgrade);
            } else {
                apply();
            }
        } catch (FlywayException | SQLException e) {
            throw Refusal.Code.UNAVAILABLE.because(
                    "cannot set up the database at {0}: {1}",
                    "데이터베이스 {0}을(를) 준비할 수 없습니다: {1}",
                    database.address(),
                    NestedExceptionUtils.getMostSpecificCause(e).getMessage());
        }
    }

    /** Of nodes that start together, none may migrate while another is still reading the store as it was. */
    private void upgrade(Runnable beforeUpgrade) throws SQLException {
        try (Connection locked = database.connect();
                Statement statement = locked.createStatement()) {
            statement.execute("select pg_advisory_lock" + AdvisoryLock.UPGRADE.key());
            if (isOlder()) {
                beforeUpgrade.run();
            }
            apply();
        }
    }

    private void apply() {
        flyway.migrate();
        KnownRules.agree(jdbc);
    }

    /** Refuses a newer store. One that has no key yet was never started, however far its tables got. */
    private boolean isOlder() {
        MigrationInfoService info = flyway.info();
        boolean hasTables = false;
        for (MigrationInfo applied : info.applied()) {
            if (applied.getState() == MigrationState.FUTURE_SUCCESS) {
                throw Refusal.Code.CONFLICT.because(
                        "this store was written by a newer Scorebook (schema {0}); upgrade to open it",
                        "이 저장소는 더 새로운 Scorebook(스키마 {0})이 만들었습니다. 업그레이드한 뒤에 여세요", applied.getVersion());
            }
            hasTables |= applied.getVersion() != null;
        }
        return hasTables && !database.keyIds().isEmpty() && (info.pending().length > 0 || KnownRules.areBehind(jdbc));
    }
}
