package dev.scorebook.query.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** On the bundled PostgreSQL, since it is from version 16 that one owner cannot hand on another's role. */
class SharedClusterTest {

    @Test
    void twoClubsInOneClusterEachQueryTheirOwnThoughStrangersCannotConnect(@TempDir Path scratch) throws IOException {
        Path killedStart = Files.createDirectories(scratch.resolve("cluster/postgres-new123/base"));
        try (EmbeddedPostgres cluster = new EmbeddedPostgres(new DataFolder(scratch.resolve("cluster")), "bundled")) {
            assertThat(killedStart.getParent()).doesNotExist();
            JdbcClient root =
                    JdbcClient.create(new DriverManagerDataSource(cluster.url(), "scorebook", cluster.password()));
            for (String name : List.of("first", "second")) {
                Stream.of(
                                "create role X login createrole password 'secret'",
                                "create database X owner X",
                                "revoke connect on database X from public")
                        .forEach(sql -> root.sql(sql.replace("X", name)).update());
                String url = cluster.url().replace("/postgres?user=scorebook", "/" + name + "?user=" + name)
                        + "&password=secret";
                try (Club club = new Club(Settings.local(new DataFolder(scratch.resolve(name)), url, Map.of()))) {
                    club.play("bowling", "total:100", null, name);

                    assertThat(Ran.offline("sql", "select player from results", "--json", "--db", url)
                                    .json()
                                    .findValuesAsText("player"))
                            .containsExactly(name);
                }
            }
        }
    }
}
