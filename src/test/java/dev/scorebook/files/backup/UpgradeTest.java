package dev.scorebook.files.backup;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.game.EventView;
import dev.scorebook.game.GameEvent;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.Plays;
import dev.scorebook.kinds.coins.Coins;
import dev.scorebook.rules.Kinds;
import dev.scorebook.server.Server;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Digests;
import dev.scorebook.store.Json;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.StreamTypes;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * Each folder under {@code src/test/resources/releases} was made by a released build, and is never made again: its
 * backup, what that build said of each game and competition, its other answers, and a receipt. A build with a new event
 * type or migration adds a folder. The signing key in such a backup was made for it, and seals nothing else.
 */
class UpgradeTest {
    private static final Path RELEASES = Path.of("src/test/resources/releases");

    private record Said(UUID id, String status, List<Integer> scores, List<String> hashes) {}

    /** What a release answered at a path of the API. */
    private record Answer(String path, JsonNode answer) {}

    static Stream<Path> releases() throws IOException {
        try (Stream<Path> folders = Files.list(RELEASES)) {
            return folders.sorted().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsBackupOpensWithTheSameScoresAndHashes(Path release, @TempDir Path scratch) throws IOException {
        Settings store = Settings.local(
                new DataFolder(scratch.resolve("data")), Club.shared().newDatabase(), Map.of());

        Ran.offline(
                        "restore",
                        release.resolve("club.backup").toString(),
                        "--data",
                        store.folder().path().toString(),
                        "--db",
                        store.db())
                .ok();

        assertOpensAsItWas(release, store, scratch);
    }

    /** Those whose store needs a migration. */
    static Stream<Path> earlierReleases() throws IOException {
        long migrations;
        try (Stream<Path> files = Files.list(Path.of("db"))) {
            migrations = files.count();
        }
        List<Path> earlier = new ArrayList<>();
        for (Path release : releases().toList()) {
            if (Files.readAllLines(release.resolve("migrations.sha256")).size() < migrations) {
                earlier.add(release);
            }
        }
        return earlier.stream();
    }

    @ParameterizedTest
    @MethodSource("earlierReleases")
    void itsStoreOpensWholeAfterABackupThatIsJustWhatTheReleaseWouldHaveWritten(Path release, @TempDir Path scratch)
            throws IOException, SQLException {
        Settings store = ReleasedStore.of(release, scratch.resolve("data"));

        Ran.offline(
                        "leaderboard",
                        "bowling-high",
                        "--data",
                        store.folder().path().toString(),
                        "--db",
                        store.db())
                .ok();

        File[] made = store.folder().resolve("backups").toFile().listFiles((in, name) -> name.endsWith(".backup"));
        assertThat(made).singleElement().asString().endsWith("-before-upgrade.backup");
        assertThat(linesOf(made[0].toPath())).isEqualTo(linesOf(release.resolve("club.backup")));
        assertOpensAsItWas(release, store, scratch);
    }

    @Test
    void aBackupThatFailsStopsTheMigrationAndAMigrationThatFailsIsBackedUpOnce(@TempDir Path scratch)
            throws IOException, SQLException {
        Settings store = ReleasedStore.of(RELEASES.resolve("0.1.0"), scratch);
        JdbcClient jdbc = JdbcClient.create(new DriverManagerDataSource(store.db() + "&currentSchema=scorebook_store"));
        Path folder = Files.createFile(scratch.resolve("backups"));

        assertThat(Plays.refusal(() -> Server.start(store).close()))
                .contains("was not upgraded", folder.toString(), "SCOREBOOK_BACKUPS");
        assertThat(Tables.schema(jdbc)).isEqualTo(7);

        Files.delete(folder);
        jdbc.sql("create view player_names_look_alike as select 1").update();
        for (int start = 0; start < 2; start++) {
            assertThat(Plays.refusal(() -> Server.start(store).close())).contains("cannot set up the database");
        }
        assertThat(folder.toFile().list((in, name) -> name.endsWith(".backup"))).hasSize(1);
    }

    @Test
    void newerRulesAloneAreAnUpgradeToo() {
        Club before = Club.shared().neighbour();
        Settings store = before.server.part(Settings.class);
        before.jdbc().sql("update kinds set rules = 1 where kind = 'typing'").update();
        before.server.close();

        try (Club after = new Club(store)) {
            assertThat(after.items("/admin/backups"))
                    .singleElement()
                    .matches(backup -> backup.get("beforeUpgrade").asBoolean());
        }
    }

    /** But for the time at which it was made, and in any order. */
    private static List<String> linesOf(Path backup) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(backup))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .replaceFirst("\"madeAt\":\"[^\"]+\"", "")
                    .lines()
                    .sorted()
                    .toList();
        }
    }

    private static void assertOpensAsItWas(Path release, Settings store, Path scratch) throws IOException {
        try (Club club = new Club(store)) {
            assertThat(club.items("/games?fresh=true").stream()
                            .map(json -> Json.convert(json, GameView.class))
                            .map(game -> new Said(
                                    game.id(),
                                    game.status().id(),
                                    game.scores(),
                                    club.items(Club.path(game) + "/events").stream()
                                            .map(event -> event.get("hash").asText())
                                            .toList())))
                    .containsExactlyElementsOf(Files.readAllLines(release.resolve("games.jsonl")).stream()
                            .map(line -> Json.read(line, Said.class))
                            .toList());
            Path tables = release.resolve("standings.jsonl");
            assertThat(club.items("/competitions"))
                    .zipSatisfy(Files.exists(tables) ? Files.readAllLines(tables) : List.<String>of(), (one, then) -> {
                        JsonNode now = club.get("/competitions/" + one.get("id").asText() + "/standings")
                                .ok();
                        assertThat(holds(now, Json.read(then, JsonNode.class)))
                                .as("a table was %s, and is %s", then, now)
                                .isTrue();
                    });
            for (Answer then : recordedAnswers(release)) {
                JsonNode now = club.get(then.path()).ok();
                assertThat(holds(now, then.answer()))
                        .as("%s was %s, and is %s", then.path(), then.answer(), now)
                        .isTrue();
            }
            assertAssignmentsDealTheSameLines(club);
            Path key = Files.writeString(
                    scratch.resolve("key.pem"), club.get("/key").text());
            Ran.offline("verify", release.resolve("receipt.json").toString(), "--key", key.toString())
                    .ok();
        }
    }

    /** An assignment's own copy of its lines shows only in a game of it. */
    private static void assertAssignmentsDealTheSameLines(Club club) {
        for (JsonNode group : club.items("/groups")) {
            for (JsonNode assignment : club.items("/groups/" + group.get("id").asText() + "/assignments")) {
                String path = "/assignments/" + assignment.get("id").asText();
                JsonNode done = club.items(path + "/results").stream()
                        .filter(row -> row.hasNonNull("game"))
                        .findFirst()
                        .orElseThrow();
                String token = club.post("/players/" + done.at("/player/id").asText() + "/tokens", null)
                        .ok()
                        .get("token")
                        .asText();
                assertThat(club.send(token, "POST", path + "/games", null).ok().findValuesAsText("target"))
                        .isEqualTo(club.get("/games/" + done.get("game").asText())
                                .ok()
                                .findValuesAsText("target"));
            }
        }
    }

    @Test
    void everyTypeOfEventIsInSomeReleasesSample() throws IOException {
        Set<Class<?>> sampled = new HashSet<>();
        for (Path release : releases().toList()) {
            for (String line : Files.readAllLines(release.resolve("events.jsonl"))) {
                StoredEvent event = Json.read(line, EventView.class).stored();
                assertThat(event.computeHash()).isEqualTo(event.hash());
                sampled.add(StreamTypes.FORMAT.read(event.type(), event.data()).getClass());
            }
        }
        assertThat(sampled)
                .contains(GameEvent.class.getPermittedSubclasses())
                .contains(CompetitionEvent.class.getPermittedSubclasses())
                .containsAll(Kinds.all().stream()
                        .filter(rules -> !(rules instanceof Coins))
                        .flatMap(rules -> rules.moveTypes().values().stream())
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsMigrationsAreUnchanged(Path release) throws IOException {
        assertThat(Files.readAllLines(release.resolve("migrations.sha256")))
                .isNotEmpty()
                .allSatisfy(line -> assertThat(line)
                        .startsWith(Digests.hex(Files.readString(Path.of(line.substring(line.indexOf("db/")))))));
    }

    private static List<Answer> recordedAnswers(Path release) throws IOException {
        Path answers = release.resolve("answers.jsonl");
        return Files.exists(answers)
                ? Files.readAllLines(answers).stream()
                        // An assignment that was being typed then has long been left.
                        .map(line -> line.replace("\"state\":\"playing\"", "\"state\":\"stopped\""))
                        .map(line -> Json.read(line, Answer.class))
                        .toList()
                : List.of();
    }

    /** A later release may add fields, and nothing else. */
    private static boolean holds(JsonNode now, JsonNode then) {
        if (then.isObject()) {
            return then.propertyStream().allMatch(field -> holds(now.path(field.getKey()), field.getValue()));
        }
        if (then.isArray()) {
            return now.isArray()
                    && now.size() == then.size()
                    && IntStream.range(0, then.size()).allMatch(index -> holds(now.get(index), then.get(index)));
        }
        return now.equals(then);
    }
}
