package dev.scorebook.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.club.settings.Openness;
import dev.scorebook.kinds.Plays;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Database;
import dev.scorebook.store.Migrations;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

class StartTest {
    private final Club club = Club.shared();

    @TempDir
    Path scratch;

    @Test
    void aPortInUse() {
        int port = URI.create(club.server.url()).getPort();
        assertThat(refusal(new Settings(
                        new DataFolder(scratch), "127.0.0.1", port, null, Openness.USUAL, false, false, Map.of())))
                .contains("port " + port + " is already in use");
    }

    @Test
    void aSecondServerOnTheSameFolder() {
        assertThat(refusal(Settings.local(club.folder, null, Map.of()))).contains("already running", club.server.url());
        assertThat(club.get("/health").status()).isEqualTo(200);
    }

    @Test
    void aFolderThatCannotBeWritten() throws IOException {
        Path file = Files.createFile(scratch.resolve("file"));
        assertThat(refusal(Settings.local(new DataFolder(file), null, Map.of())))
                .contains("cannot use " + file, "a file is where a folder should be");
    }

    @Test
    void aDatabaseThatDoesNotAnswerIsNamedWithoutItsPassword() throws IOException {
        String address;
        try (ServerSocket closed = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = "jdbc:postgresql://127.0.0.1:" + closed.getLocalPort() + "/none";
        }
        assertThat(refusal(Settings.local(new DataFolder(scratch), address + "?password=hush", Map.of())))
                .contains("cannot connect to the database at " + address)
                .doesNotContain("hush");
    }

    @Test
    void aKeyOtherThanTheOneThatSealedTheStore() {
        assertThat(refusal(Settings.local(new DataFolder(scratch), club.databaseUrl("postgres"), Map.of())))
                .contains("was sealed with key", "--new-key");
    }

    @Test
    void aZoneThatDoesNotExist() {
        assertThat(refusal(Settings.local(new DataFolder(scratch), null, Map.of("SCOREBOOK_ZONE", "Seoul"))))
                .contains("SCOREBOOK_ZONE");
    }

    @Test
    void aStoreOfANewerBuild() {
        club.jdbc().sql("create database newer").update();
        try (Database database = new Database(club.databaseUrl("newer"), null)) {
            new Migrations(database).run(() -> {});
            JdbcClient.create(database.pool())
                    .sql(
                            "insert into flyway_schema_history values (999, '999', 'later', 'SQL', 'V999__later.sql', 1, 'someone', now(), 1, true)")
                    .update();
        }
        assertThat(refusal(Settings.local(new DataFolder(scratch), club.databaseUrl("newer"), Map.of())))
                .contains("written by a newer Scorebook");
    }

    @Test
    void aStoreThatKnowsAKindOfGameThatThisBuildDoesNot() {
        String url = club.newDatabase();
        try (Database database = new Database(url, null)) {
            new Migrations(database).run(() -> {});
            JdbcClient.create(database.pool())
                    .sql("insert into kinds values ('curling', 1)")
                    .update();
        }

        assertThat(refusal(Settings.local(new DataFolder(scratch), url, Map.of())))
                .contains("written by a newer Scorebook", "curling");
    }

    @Test
    void aStrayDatabaseSettingDoesNotTakeOverAFolderWithItsOwnStore() throws IOException {
        DataFolder folder = new DataFolder(scratch);
        Files.createDirectories(folder.resolve("postgres"));

        assertThat(refusal(Settings.local(folder, club.newDatabase(), Map.of())))
                .contains("keeps its games in its own database");
        assertThat(folder.read(Server.DATABASE_FILE)).isEmpty();
        assertThat(folder.read("admin.token")).isEmpty();
    }

    @Test
    void secretsAreForTheOwnerAlone() throws IOException {
        for (String secret : List.of("admin.token", "signing.key", "postgres.password")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(club.folder.resolve(secret))))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void aRestartKeepsGamesAndKeysAndRebuildsProjectionsOfAnotherLayout() {
        Club before = club.neighbour();
        String body = "{'kind': 'darts', 'players': ['Mina'], 'notation': '1S2D*3T'}";
        JsonNode game = before.post("/games", body, "Idempotency-Key", "once").ok();
        before.board("darts-high?");
        before.jdbc()
                .sql(
                        "update scorebook_standings.progress set layout = 'older'; delete from scorebook_standings.results")
                .update();
        Settings settings = before.server.part(Settings.class);
        before.server.close();
        try (Club after = new Club(settings)) {
            assertThat(after.token).isEqualTo(before.token);
            assertThat(after.post("/games", body, "Idempotency-Key", "once").ok())
                    .isEqualTo(game);
            assertThat(after.board("darts-high?")).containsExactly("1 Mina 37");
        }
    }

    @Test
    void anAdminTokenFromTheSettingsWorksUntilItIsRevokedAndARestartDoesNotBringItBack() {
        String given = "a-token-from-the-settings";
        Settings settings =
                Settings.local(new DataFolder(scratch), club.newDatabase(), Map.of("SCOREBOOK_ADMIN_TOKEN", given));
        Club first = new Club(settings);
        assertThat(first.token).isEqualTo(given);
        first.send(
                given,
                "DELETE",
                "/players/" + first.get("/players").ok().at("/items/0/id").asText() + "/tokens",
                null);
        first.server.close();
        assertThat(refusal(Settings.local(settings.folder(), null, Map.of())))
                .as("a forgotten --db")
                .contains("keeps its games in jdbc:")
                .doesNotContain("password");
        try (Club again = new Club(settings)) {
            assertThat(again.send(given, "GET", "/games", null).status()).isEqualTo(401);
            assertThat(again.get("/admin/metrics").text())
                    .contains(
                            "scorebook_appended_events_total 0",
                            "scorebook_projection_lag_events 0",
                            "scorebook_streams_open 0");
        }
    }

    private static String refusal(Settings settings) {
        return Plays.refusal(() -> Server.start(settings).close());
    }
}
