package dev.scorebook.files.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Database;
import dev.scorebook.store.Json;
import dev.scorebook.store.SigningKey;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutomaticBackupsTest {
    private static final Instant MARCH = Instant.parse("2026-03-01T12:00:00Z");

    @TempDir
    Path scratch;

    @Test
    void aServerBacksUpByItselfAndOnlyAnAdminGetsTheFiles() throws IOException {
        try (Club club = Club.shared().neighbour()) {
            String referee = club.member("referee").token();
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> !club.items("/admin/backups").isEmpty());
            String name = club.items("/admin/backups").get(0).get("name").asText();
            Path file = club.folder.resolve("backups").resolve(name);

            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo("rw-------");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file.getParent())))
                    .isEqualTo("rwx------");
            assertThat(file)
                    .hasBinaryContent(Club.send(
                                    club.request("/admin/backups/" + name)
                                            .header("Authorization", "Bearer " + club.token)
                                            .POST(HttpRequest.BodyPublishers.noBody()),
                                    HttpResponse.BodyHandlers.ofByteArray())
                            .body());
            assertThat(club.send(referee, "GET", "/admin/backups", null).status())
                    .isEqualTo(403);
            assertThat(club.send(referee, "POST", "/admin/backups/" + name, null)
                            .status())
                    .isEqualTo(403);
            Files.copy(file, file.resolveSibling("another.backup"));
            assertThat(club.post("/admin/backups/another.backup", null).problem())
                    .startsWith("404");
        }
    }

    @Test
    void oneIsDueOnceAnyTableHasChangedAndTheNewestIsADayOld() {
        try (Club club = backingUpInto("off")) {
            assertThat(club.get("/health").ok().get("backup").asText()).isEqualTo("off");
            club.server.firstRunLink();
            assertThat(look(club, 0)).as("of a store that nobody has used").isEmpty();

            String mina = club.member("player").id().toString();
            assertThat(look(club, 1)).hasSize(1);
            club.play("darts", "1S2D*3T", null, "Joon");
            assertThat(look(club, 24)).hasSize(1);
            assertThat(look(club, 25)).hasSize(2);
            Ran.at(club, "backup", scratch.resolve("by hand").toString()).ok();
            assertThat(look(club, 50)).as("with nothing changed").hasSize(2);

            club.send(club.token, "PATCH", "/players/" + mina, "{'name': 'Mina'}")
                    .ok();
            assertThat(look(club, 75)).hasSize(3);
            club.post("/groups", "{'name': 'Tuesday'}").ok();
            assertThat(look(club, 100)).hasSize(4);
            club.post("/texts", "{'mode': 'word', 'language': 'en', 'text': 'afterwards'}")
                    .ok();
            assertThat(look(club, 125)).hasSize(5);
            club.play("darts", "1S2D*3T", null, "Joon");
            assertThat(look(club, 150)).hasSize(6);
            club.send(club.token, "PATCH", "/settings", "{'name': 'Pins'}").ok();
            assertThat(look(club, 175)).hasSize(7);
        }
    }

    @Test
    void onlyItsOwnFilesArePrunedThoughARestoredCopyWithTheSameKeySharesTheFolder() throws IOException {
        try (Club club = backingUpInto("off")) {
            club.member("player");
            String first = look(club, 0).get(0).name();
            Path byHand = Files.copy(scratch.resolve(first), scratch.resolve("scorebook-2026-03-01.backup"));
            Path halfWritten = Files.createFile(scratch.resolve(".scorebook-" + first.split("-", -1)[4] + "-17.part"));
            Settings copy = settings("off");
            Ran.offline(
                            "restore",
                            byHand.toString(),
                            "--data",
                            copy.folder().path().toString(),
                            "--db",
                            copy.db())
                    .ok();
            try (Club restored = new Club(copy)) {
                List<SavedBackup> ofTheCopy = look(restored, 1);

                for (int day = 1; day < 9; day++) {
                    club.member("player");
                    assertThat(look(club, 24 * day)).hasSize(Math.min(7, day + 1));
                }

                assertThat(look(restored, 2)).hasSize(1).isEqualTo(ofTheCopy);
                assertThat(byHand).exists();
                assertThat(scratch.resolve(first)).doesNotExist();
                assertThat(halfWritten).doesNotExist();
            }
        }
    }

    @Test
    void nodesThatShareAFolderMakeOneBetweenThem() {
        try (Club club = backingUpInto("off")) {
            club.member("player");
            Club.atOnce(4, node -> look(club, 0));

            assertThat(scratch.toFile().list((folder, name) -> !name.endsWith(".lock")))
                    .hasSize(1);
        }
    }

    @Test
    void aFailureShowsInHealthWithoutItsCauseAndStopsNoGame() throws IOException {
        Path inTheWay = Files.createFile(scratch.resolve("usb"));
        try (Club club = backingUpInto(inTheWay.toString())) {
            club.member("player");
            assertThat(club.post("/admin/backups", null).problem())
                    .startsWith("503")
                    .contains(inTheWay.toString());

            Club.Reply health = club.send(null, "GET", "/health/ready", null);
            assertThat(health.ok().get("backup").asText()).isEqualTo("failed");
            assertThat(health.text()).doesNotContain("usb");
            club.play("darts", "1S2D*3T", null, "Mina");

            Files.delete(inTheWay);
            assertThat(club.post("/admin/backups", null).ok().get("items")).hasSize(1);
            assertThat(club.get("/health").ok().get("backup").asText()).isEqualTo("ok");
        }
    }

    @Test
    void aLookIsDueByTheWallClockAsAfterAWeeksSleep() {
        AtomicReference<Instant> now = new AtomicReference<>(MARCH);
        try (Club club = backingUpInto("off");
                AutomaticBackups backups = new AutomaticBackups(
                        club.server.part(Database.class),
                        club.server.part(SigningKey.class),
                        ((InstantSource) now::get).withZone(ZoneOffset.UTC),
                        Optional.of(scratch))) {
            backups.lookIfDue();
            club.member("player");
            backups.lookIfDue();
            assertThat(backups.list()).as("within the hour").isEmpty();

            now.set(MARCH.plus(Duration.ofDays(7)));
            backups.lookIfDue();
            assertThat(backups.list()).hasSize(1);
        }
    }

    @Test
    void aSecondFolderKeepsTheDaysLastBackupAndIsNeverMadeAnewOnTheWrongDisk() throws IOException {
        Path stick = Files.createDirectory(scratch.resolve("내 USB"));
        Path others = Files.createFile(stick.resolve("photos.backup"));
        // Far from midnight, which would begin another day's.
        String noon =
                ZoneOffset.ofHours(12 - LocalTime.now(ZoneOffset.UTC).getHour()).getId();
        Settings settings =
                Settings.local(DataFolder.temporary(), Club.shared().newDatabase(), Map.of("SCOREBOOK_ZONE", noon));
        try (Club club = new Club(settings)) {
            for (String wrong : List.of(
                    "USB",
                    "",
                    "E:",
                    stick + "/none",
                    others.toString(),
                    club.folder.path().toString())) {
                assertThat(nameSecond(club, wrong).problem()).as(wrong).startsWith("400");
            }
            for (String pasted : List.of("“" + stick + "” ", "\u202a" + stick + "/\n", "file://" + stick)) {
                assertThat(nameSecond(club, pasted).ok().get("path").asText()).isEqualTo(stick.toString());
            }
            assertThat(PastedPath.read("~/OneDrive")).isEqualTo(Path.of(System.getProperty("user.home"), "OneDrive"));
            assertThat(eventsIn(stick)).containsExactly(0L);

            Path pulled = Files.move(stick, scratch.resolve("pulled"));
            club.play("darts", "1S2D*3T", null, "Mina");
            assertThat(club.post("/admin/backups", null).problem()).contains(stick.toString());
            assertThat(stick).doesNotExist();
            assertThat(club.items("/admin/backups")).as("the first folder's").hasSize(1);
            Files.createDirectory(stick);
            assertThat(club.post("/admin/backups", null).status()).isEqualTo(503);
            assertThat(stick).as("a bare mount point").isEmptyDirectory();
            assertThat(club.get("/health").ok().get("backup").asText()).isEqualTo("failed");

            Files.move(pulled, stick, StandardCopyOption.REPLACE_EXISTING);
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> club.get("/health").ok().get("backup").asText().equals("ok"));
            assertThat(eventsIn(stick))
                    .containsExactly((long) club.items("/events").size());

            club.server.close();
            try (Club nextWeek = new Club(settings)) {
                nextWeek.play("darts", "1S2D*3T", null, "Joon");
                long events = nextWeek.items("/events").size();
                nextWeek.server.close();
                assertThat(eventsIn(stick)).containsExactly(events);
                assertThat(eventsIn(club.folder.resolve("backups"))).hasSize(2).contains(events);
            }
            assertThat(others).exists();
        }
    }

    private static Club.Reply nameSecond(Club club, String path) {
        return club.send(club.token, "PUT", "/admin/second-folder", Json.write(Map.of("path", path)));
    }

    private static List<Long> eventsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches("scorebook-.*\\.backup"))
                    .map(file -> BackupFile.check(file).events())
                    .toList();
        }
    }

    /** What the club has in the scratch folder, after a look that many hours into March. */
    private List<SavedBackup> look(Club club, int hours) {
        try (AutomaticBackups backups = new AutomaticBackups(
                club.server.part(Database.class),
                club.server.part(SigningKey.class),
                Clock.fixed(MARCH.plus(Duration.ofHours(hours)), ZoneOffset.UTC),
                Optional.of(scratch))) {
            backups.look();
            assertThat(backups.failure()).isEmpty();
            return backups.list();
        }
    }

    private static Club backingUpInto(String folder) {
        return new Club(settings(folder));
    }

    private static Settings settings(String backups) {
        return Settings.local(
                DataFolder.temporary(), Club.shared().newDatabase(), Map.of("SCOREBOOK_BACKUPS", backups));
    }
}
