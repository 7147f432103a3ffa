package dev.scorebook.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.scorebook.Club;
import dev.scorebook.Node;
import dev.scorebook.kinds.Plays;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("fault")
class FullDiskTest {
    @TempDir
    Path disk;

    @Test
    void onAFullDiskWritesAreRefusedAndNoneThatWasAcknowledgedIsLost() throws IOException {
        assumeTrue(
                System.getProperty("os.name").equals("Linux")
                        && new ProcessBuilder("mount", "-t", "tmpfs", "-o", "size=300m", "tmpfs", disk.toString())
                                        .start()
                                        .onExit()
                                        .join()
                                        .exitValue()
                                == 0,
                "mounting a small disk takes root");
        try (Club club = new Club(Settings.local(new DataFolder(disk.resolve("data")), null, Map.of()))) {
            club.play("bowling", Plays.GAME_147, null, "Mina");
            assertThatThrownBy(() -> Files.write(disk.resolve("filler"), new byte[300 << 20]))
                    .hasMessageContaining("No space left");

            int sent = 0;
            Club.Reply reply;
            do {
                reply = record(club, ++sent);
            } while (reply.status() == 201 && sent < 1000);
            assertThat(reply.problem()).startsWith("503 unavailable");
            assertThat(club.get("/health/live").status()).isEqualTo(200);
            assertThat(club.get("/health/ready").status()).isEqualTo(503);
            assertThat(club.post("/admin/backups", null).status()).isEqualTo(503);

            Files.delete(disk.resolve("filler"));
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> club.get("/health/ready").status() == 200);
            int last = sent;
            await().atMost(Duration.ofMinutes(1)).until(() -> record(club, last).status() == 201);
            assertThat(club.items("/games?fresh=true"))
                    .hasSize(1 + sent)
                    .allMatch(game -> game.at("/seats/0/score").asInt() == 147);
            assertThat(club.items("/audits"))
                    .hasSize(1 + sent)
                    .allMatch(finding -> finding.get("brokenAt").isNull());
            assertThat(club.post("/admin/backups", null).ok().get("items")).hasSize(1);
        } finally {
            Node.run("umount", "-l", disk.toString());
        }
    }

    private static Club.Reply record(Club club, int number) {
        return club.post(
                "/games",
                "{'kind': 'bowling', 'players': ['Mina'], 'notation': '" + Plays.GAME_147 + "'}",
                "Idempotency-Key",
                "game " + number);
    }
}
