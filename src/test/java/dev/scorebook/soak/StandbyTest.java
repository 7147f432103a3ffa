package dev.scorebook.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("fault")
class StandbyTest {
    private static Replicas replicas;
    private static Club club;

    @BeforeAll
    static void start(@TempDir Path scratch) {
        replicas = new Replicas(new DataFolder(scratch));
        club = new Club(Settings.local(new DataFolder(scratch.resolve("node")), replicas.url(), Map.of()));
    }

    @AfterAll
    static void stop() {
        club.close();
        replicas.close();
    }

    @Test
    void sqlFindsThePrimaryThoughTheStandbyIsNamedFirst() {
        club.play("bowling", "total:147", null, "Mina");

        assertThat(Ran.offline("sql", "select score from results", "--db", replicas.url())
                        .ok())
                .contains("147");
    }

    @Test
    void aServerIsNotReadyWhileCommitsWaitForAStandbyThatIsGone() {
        club.get("/health/ready").ok();

        replicas.standby().kill();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> club.get("/health/ready").status() == 503);
        assertThat(club.get("/health").ok().get("writable").asBoolean()).isFalse();

        replicas.standby().revive();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> club.get("/health/ready").status() == 200);
    }
}
