package dev.scorebook.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.scorebook.Club;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class StalledSessionsTest {
    private static final String LOCK = "select pg_advisory_xact_lock(7)";
    private static final String LONG_WAITS =
            "select count(*) from pg_stat_activity where query = ? and wait_event_type = 'Lock' and state_change < now() - interval '4 seconds'";

    @Test
    void timeInWhichTheWatchItselfSleptDoesNotCountAgainstASession() throws SQLException {
        try (Database database = new Database(Club.shared().newDatabase(), null);
                StalledSessions watch = new StalledSessions(database);
                Connection holder = database.connect();
                Connection waiter = database.connect()) {
            holder.setAutoCommit(false);
            Database.on(holder).sql(LOCK).query().singleRow();
            CompletableFuture<?> waiting = CompletableFuture.runAsync(
                    () -> Database.on(waiter).sql(LOCK).query().singleRow());
            JdbcClient jdbc = JdbcClient.create(database.pool());
            await().until(() ->
                    jdbc.sql(LONG_WAITS).param(LOCK).query(Integer.class).single() == 1);

            watch.endThem();
            jdbc.sql("select pg_sleep(0.2)").query().singleRow();
            assertThat(waiting).isNotDone();

            for (int look = 0; look < 3; look++) {
                watch.endThem();
            }
            await().until(waiting::isDone);
        }
    }
}
