package dev.scorebook.files.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.Plays;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.SigningKey;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class BackupTest {
    @TempDir
    static Path scratch;

    private static Club club;
    private static Path backup;
    private static GameView game;
    private static Club.Member member;

    @BeforeAll
    static void makeABackup() {
        club = Club.shared().neighbour();
        game = club.play("bowling", Plays.GAME_147, "2026-03-01", "김민아 \\N \\.");
        member = club.member("referee");
        club.post("/groups", "{'name': 'Tuesday', 'members': ['Joon'], 'handicap': {'base': 220, 'percent': 90}}")
                .ok();
        club.post("/leaderboards", "{'id': 'spares', 'kind': 'bowling', 'stat': 'spareRate'}")
                .ok();
        club.post(Club.path(game) + "/disputes", "{'reason': 'one\\n\\\\.\\nend\\ttwo'}")
                .ok();
        club.send(
                club.token,
                "DELETE",
                "/texts/" + club.get("/texts").ok().at("/items/0/id").asText(),
                null);
        backup = backUp("club.backup");
    }

    @AfterAll
    static void close() {
        club.close();
    }

    @Test
    void aRestoreThatDiesBetweenReplacingTheKeyAndItsCommitLeavesAStoreThatOpens() {
        Settings store = Settings.local(DataFolder.temporary(), Club.shared().newDatabase(), Map.of());
        try (Club unused = new Club(store)) {
            unused.server.firstRunLink();
            String key = unused.folder.read("signing.key").orElseThrow();
            unused.jdbc().sql("""
                    create function die() returns trigger language plpgsql as 'begin raise ''killed''; end';
                    create constraint trigger die after insert on events initially deferred for each row execute function die()""").update();
            unused.server.close();

            String backup = "src/test/resources/releases/0.1.0/club.backup";
            Ran.offline("restore", backup, "--data", unused.folder.path().toString(), "--db", store.db());

            assertThat(unused.folder.read("signing.key").orElseThrow()).isNotEqualTo(key);
            try (Club again = new Club(store)) {
                assertThat(again.items("/games")).isEmpty();
                assertThat(again.server.firstRunLink()).isPresent();
            }
        }
    }

    @Test
    void aRestoredStoreIsTheSameAndGoesOn() throws IOException {
        Path own = backUp("whole.backup");
        Path receipt = Files.writeString(
                scratch.resolve("receipt.json"),
                club.get(Club.path(game) + "/receipt").text());
        Settings elsewhere = emptyStore();
        // What a first start leaves behind still counts as empty.
        new Club(elsewhere).server.close();

        assertThat(restore(own, elsewhere).ok()).contains("with 0 broken chains");

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(own)))
                .isEqualTo("rw-------");
        try (Club restored = new Club(elsewhere)) {
            for (String path : List.of(
                    Club.path(game) + "/events?", "/players?", "/groups?", "/texts?", "/disputes?", "/leaderboards?")) {
                assertThat(restored.items(path)).as(path).isNotEmpty().isEqualTo(club.items(path));
            }
            Club.assertSameRows(club.projectedRows(), restored.projectedRows());
            assertThat(restored.send(
                                    member.token(),
                                    "POST",
                                    "/texts",
                                    "{'mode': 'word', 'language': 'en', 'text': 'afterwards'}")
                            .status())
                    .isEqualTo(201);
            restored.play("bowling", "total:200", "2026-03-02", "Joon");
            assertThat(restored.board("bowling-high?period=2026")).hasSize(2).startsWith("1 Joon 200");
            Path key = Files.writeString(
                    scratch.resolve("key.pem"), restored.get("/key").text());
            assertThat(Ran.offline("verify", receipt.toString(), "--key", key.toString())
                            .ok())
                    .contains("147");

            assertThat(restore(own, Settings.local(new DataFolder(scratch.resolve("beside")), elsewhere.db(), Map.of()))
                            .err())
                    .contains("a server is running");
        }
        assertThat(restore(own, elsewhere).err()).contains("only into an empty one");
    }

    @Test
    void aBackupMadeDuringPlayIsOfOneMoment() {
        AtomicBoolean done = new AtomicBoolean();
        Path during = Club.atOnce(4, task -> {
                    while (task > 0 && !done.get()) {
                        club.play("darts", "1S2D*3T", null, Club.unique("Newcomer"));
                    }
                    try {
                        return task > 0 ? backup : backUp("during.backup");
                    } finally {
                        done.set(true);
                    }
                })
                .get(0);
        Settings elsewhere = emptyStore();

        restore(during, elsewhere).ok();

        assertThat(
                        count(
                                elsewhere,
                                "events, json_array_elements_text(data -> 'players') seated where seated::uuid not in (select id from players)"))
                .isZero();
    }

    @Test
    void aFileCutOrDamagedAnywhereIsRefusedBeforeAnythingIsMade() throws IOException {
        byte[] whole = Files.readAllBytes(backup);
        Random random = new Random(10);
        Path bad = scratch.resolve("bad.backup");
        Path folder = scratch.resolve("untouched");
        for (int trial = 0; trial < 40; trial++) {
            // The first ten bytes are gzip's own, and hold nothing of the store.
            int place = trial < 16 ? whole.length - 1 - trial / 2 : 10 + random.nextInt(whole.length - 10);
            byte[] changed = trial % 2 == 0 ? Arrays.copyOf(whole, place) : whole.clone();
            changed[Math.min(place, changed.length - 1)] ^= (byte) (trial % 2 * 0xFF);
            Files.write(bad, changed);

            assertThat(Ran.offline("restore", bad.toString(), "--data", folder.toString())
                            .err())
                    .as("at %d", place)
                    .containsAnyOf("cut short or damaged", "not a Scorebook backup");
        }
        assertThat(folder).doesNotExist();
    }

    @Test
    void aChangedEventIsFoundThoughTheFileIsWholeAgain() throws IOException {
        Path forged = edited(text -> text.replaceFirst("\\{\"pins\":8,", "{\"pins\":9,"));
        Settings elsewhere = emptyStore();

        assertThat(restore(forged, elsewhere).err())
                .contains("nothing was restored", game.id() + " is broken at event 2");
        assertThat(count(elsewhere, "events") + count(elsewhere, "players")).isZero();
        assertThat(elsewhere.folder().resolve(SigningKey.FILE)).doesNotExist();

        assertThat(restore(forged, elsewhere, "--keep-broken").ok())
                .contains(game.id() + " is broken", "with 1 broken chains");
    }

    @Test
    void aFolderThatServesAnotherDatabaseKeepsItsKey() {
        Settings used = emptyStore();
        new Club(used).server.close();
        Optional<String> key = used.folder().read(SigningKey.FILE);

        assertThat(restore(backup, Settings.local(used.folder(), Club.shared().newDatabase(), Map.of()))
                        .err())
                .contains("the key of another store");
        assertThat(used.folder().read(SigningKey.FILE)).isEqualTo(key);
    }

    @Test
    void aBackupOfANewerBuildIsRefused() throws IOException {
        for (UnaryOperator<String> newer : List.<UnaryOperator<String>>of(
                text -> text.replaceFirst("backup \\d+", "backup " + (BackupFile.FORMAT + 1)),
                text -> text.replaceFirst("\"schema\":\\d+", "\"schema\":999"))) {
            assertThat(restore(edited(newer), emptyStore()).err()).contains("made by a newer Scorebook");
        }
    }

    @Test
    void aMistypedNameOrFolderCostsNoFile() throws IOException {
        Path scores = Files.writeString(scratch.resolve("scores.csv"), "Mina,147");

        assertThat(Ran.atTheClub("backup", scores.toString()).err()).contains("is not a backup");
        assertThat(Ran.offline(
                                "backup",
                                backup.toString(),
                                "--data",
                                scratch.resolve("typo").toString())
                        .err())
                .contains("there is no store");
        assertThat(scores).hasContent("Mina,147");
        Path fuller = edited(text -> text.replaceFirst("(\"table\":\"events\".*\n)", "$1" + "a row\n".repeat(10_000)));
        assertThat(Ran.offline("backup", fuller.toString(), "--server", club.server.url(), "--token", club.token)
                        .err())
                .contains("holds more events");
    }

    private static Path backUp(String name) {
        Ran.offline("backup", scratch.resolve(name).toString(), "--server", club.server.url(), "--token", club.token)
                .ok();
        return scratch.resolve(name);
    }

    private static Settings emptyStore() {
        return Settings.local(
                new DataFolder(scratch.resolve(Club.unique("store"))),
                Club.shared().newDatabase(),
                Map.of());
    }

    private static Ran restore(Path file, Settings into, String... flags) {
        return Ran.offline(Stream.concat(
                        Stream.of(
                                "restore",
                                file.toString(),
                                "--data",
                                into.folder().path().toString(),
                                "--db",
                                into.db()),
                        Stream.of(flags))
                .toArray(String[]::new));
    }

    private static long count(Settings store, String rows) {
        return JdbcClient.create(new DriverManagerDataSource(store.db() + "&currentSchema=scorebook_store"))
                .sql("select count(*) from " + rows)
                .query(Long.class)
                .single();
    }

    private static Path edited(UnaryOperator<String> edit) throws IOException {
        Path file = Files.createTempFile(scratch, "edited", ".backup");
        try (InputStream in = new GZIPInputStream(Files.newInputStream(backup));
                OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(edit.apply(new String(in.readAllBytes(), UTF_8)).getBytes(UTF_8));
        }
        return file;
    }
}
