package dev.scorebook.store.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.scorebook.kinds.Plays;
import dev.scorebook.store.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalInt;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

@Tag("fault")
class EmbeddedPostgresTest {

    @Test
    void theBundledServerRunsAndTakesOverFromOneLeftBehind(@TempDir Path scratch) {
        DataFolder folder = new DataFolder(scratch.resolve("내 data"));
        EmbeddedPostgres leftBehind = new EmbeddedPostgres(folder, "bundled");
        jdbc(leftBehind).sql("create table kept as select 147 as score").update();
        try (EmbeddedPostgres next = new EmbeddedPostgres(folder, null)) {
            assertThat(jdbc(next)
                            .sql("select score from kept")
                            .query(Integer.class)
                            .single())
                    .isEqualTo(147);
            assertThat(jdbc(next).sql("show server_version").query(String.class).single())
                    .startsWith("17.");
        }
        assertThat(folder.resolve("postgres/postmaster.pid")).doesNotExist();
    }

    @Test
    void aNewFolderUsesTheBundledServerWhateverIsInstalled(@TempDir Path scratch) {
        assertThat(Binaries.find(new DataFolder(scratch), OptionalInt.empty(), null)
                        .bin())
                .startsWith(scratch);
    }

    @Test
    void aFolderThatAnInstalledServerMadeKeepsOpening(@TempDir Path scratch) {
        Path installed = Path.of("/usr/lib/postgresql/15/bin");
        assumeTrue(Files.isDirectory(installed), "PostgreSQL 15 is not installed");
        DataFolder folder = new DataFolder(scratch);
        new EmbeddedPostgres(folder, installed.toString()).close();

        try (EmbeddedPostgres again = new EmbeddedPostgres(folder, null)) {
            assertThat(jdbc(again)
                            .sql("show server_version")
                            .query(String.class)
                            .single())
                    .startsWith("15.");
        }
    }

    @Test
    void aStrangerWhoInheritedTheProcessIdIsLeftAlone(@TempDir Path scratch) throws IOException {
        DataFolder folder = new DataFolder(scratch);
        new EmbeddedPostgres(folder, null).close();
        Process stranger = new ProcessBuilder("sleep", "60").start();
        Files.writeString(folder.resolve("postgres/postmaster.pid"), stranger.pid() + "\n");
        try (EmbeddedPostgres postgres = new EmbeddedPostgres(folder, null)) {
            assertThat(jdbc(postgres).sql("select 1").query(Integer.class).single())
                    .isOne();
            assertThat(stranger.isAlive()).isTrue();
        } finally {
            stranger.destroy();
        }
    }

    @Test
    void aServerThatDiedIsStartedAgain(@TempDir Path scratch) {
        DataFolder folder = new DataFolder(scratch);
        try (EmbeddedPostgres postgres = new EmbeddedPostgres(folder, null)) {
            postgres.keepAlive();
            String started = jdbc(postgres)
                    .sql("select pg_postmaster_start_time()::text")
                    .query(String.class)
                    .single();
            ProcessHandle.of(Long.parseLong(folder.read("postgres/postmaster.pid")
                            .orElseThrow()
                            .lines()
                            .findFirst()
                            .orElseThrow()))
                    .orElseThrow()
                    .destroyForcibly();
            await().ignoreExceptions()
                    .atMost(Duration.ofSeconds(30))
                    .until(() -> !jdbc(postgres)
                            .sql("select pg_postmaster_start_time()::text")
                            .query(String.class)
                            .single()
                            .equals(started));
        }
    }

    @Test
    void aFolderOfAnotherMajorVersionSaysWhatToInstall(@TempDir Path scratch) {
        assertThat(Plays.refusal(() -> Binaries.find(new DataFolder(scratch), OptionalInt.of(99), null)))
                .contains("needs PostgreSQL 99");
        assertThat(Plays.refusal(() -> Binaries.find(new DataFolder(scratch), OptionalInt.empty(), scratch.toString())))
                .contains("SCOREBOOK_PG_BIN");
    }

    private static JdbcClient jdbc(EmbeddedPostgres postgres) {
        return JdbcClient.create(new DriverManagerDataSource(postgres.url() + "&password=" + postgres.password()));
    }
}
