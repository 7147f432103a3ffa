package dev.scorebook.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.scorebook.Club;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

class DatabaseTest {
    @ParameterizedTest
    @CsvSource({"off, on", "local, on", "remote_write, on", "on, on", "remote_apply, remote_apply"})
    void everyConnectionWaitsForTheStandbysDiskWhateverTheDatabaseSays(String set, String used) throws SQLException {
        String url = Club.shared().newDatabase();
        alter(url, "set synchronous_commit = " + set);

        try (Database database = new Database(url, null);
                Connection own = database.connect()) {
            assertThat(commitsOf(database.pool())).isEqualTo(used);
            assertThat(commitsOf(new SingleConnectionDataSource(own, true))).isEqualTo(used);
        }
    }

    @Test
    void aServerIsNotReadyWhileItsDatabaseRefusesWritesThoughItStillAnswersReads() {
        try (Club club = Club.shared().neighbour()) {
            club.jdbc().sql("""
                    create function read_only() returns trigger language plpgsql as
                    $$ begin raise exception 'read-only' using errcode = 'read_only_sql_transaction'; end $$;
                    do $$ declare name text; begin
                        for name in select tablename from pg_tables where schemaname = current_schema() loop
                            execute format('create trigger read_only before insert on %I execute function read_only()', name);
                        end loop;
                    end $$""").update();

            await().until(() -> club.get("/health/ready").status() == 503);
            assertThat(club.get("/health").ok().get("status").asText()).isEqualTo("degraded");
            club.get("/players").ok();

            club.jdbc().sql("drop function read_only cascade").update();
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> club.get("/health/ready").status() == 200);
        }
    }

    private static void alter(String url, String change) {
        JdbcClient jdbc = JdbcClient.create(new DriverManagerDataSource(url));
        String name = jdbc.sql("select current_database()").query(String.class).single();
        jdbc.sql("alter database " + name + " " + change).update();
    }

    private static String commitsOf(DataSource source) {
        return JdbcClient.create(source)
                .sql("show synchronous_commit")
                .query(String.class)
                .single();
    }
}
