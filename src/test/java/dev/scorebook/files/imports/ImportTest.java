package dev.scorebook.files.imports;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import dev.scorebook.store.Digests;
import dev.scorebook.store.Json;
import dev.scorebook.web.Visit;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportTest {
    private final Club club = Club.shared();
    private final String name = Club.unique("Mina");

    @TempDir
    Path folder;

    @Test
    void anImportThatWasCutOffIsFinishedByRunningItAgain() throws IOException {
        Path file = totals("1950-01-01", IntStream.range(100, 160).toArray());
        // The database refuses one game in the middle, as a crash would.
        club.jdbc()
                .sql("alter table events add constraint crash check (data::text not like '%\"total\":140}') not valid")
                .update();
        assertThat(importing(file).status()).isOne();
        club.jdbc().sql("alter table events drop constraint crash").update();
        JsonNode again = importing(file).json();
        assertThat(again.get("imported").asInt()).isPositive();
        assertThat(again.get("imported").asInt() + again.get("duplicates").asInt())
                .isEqualTo(60);
        assertThat(history())
                .extracting(game -> game.get("score").asInt())
                .isEqualTo(IntStream.range(0, 60).mapToObj(back -> 159 - back).toList());
        JsonNode started = club.items("/games/" + history().get(0).get("game").asText() + "/events")
                .get(0);
        assertThat(started.at("/data/source/file").asText()).isEqualTo(Digests.hex(Files.readString(file)));
        assertThat(started.at("/data/source/row").asInt()).isEqualTo(61);
    }

    @Test
    void aChangedRowOpensOneDisputeAndARuledOneStaysADuplicate() throws IOException {
        importing(totals("1951-01-01", 150, 172)).ok();
        assertThat(importing(totals("1951-01-01", 150, 127), "--dry-run")
                        .json()
                        .at("/changed/0/stored")
                        .asInt())
                .isEqualTo(172);
        assertThat(history()).noneMatch(game -> game.get("disputed").asBoolean());
        String game = importing(totals("1951-01-01", 150, 127))
                .json()
                .at("/changed/0/game")
                .asText();
        importing(totals("1951-01-01", 150, 127)).ok();
        assertThat(club.items("/games/" + game + "/disputes"))
                .singleElement()
                .asString()
                .contains("127", "172");
        Ran.atTheClub("rule", game, "--uphold", "--replace", "1=total:127", "--reason", "A typo")
                .ok();
        assertThat(importing(totals("1951-01-01", 150, 172))
                        .json()
                        .get("duplicates")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void furtherGamesAreAddedOnceAndAMergeMakesNoneAgain() throws IOException {
        importing(totals("1952-01-01", 150, 160)).ok();
        for (int imported : List.of(2, 0)) {
            assertThat(importing(totals("1952-01-01", 99, 99), "--as-new")
                            .json()
                            .get("imported")
                            .asInt())
                    .isEqualTo(imported);
        }
        String heir = club.member("player").name();
        Ran.atTheClub("player", "merge", name, heir).ok();
        Path corrected = Files.writeString(
                folder.resolve("heir.csv"),
                Files.readString(totals("1952-01-01", 150, 160, 99, 99)).replace(name, heir));
        assertThat(importing(corrected).json().get("duplicates").asInt()).isEqualTo(4);
    }

    @Test
    void oneBadFileAmongSeveralStoresNothing() throws IOException {
        Path good = Files.copy(totals("1953-01-01", 100), folder.resolve("good.csv"));
        Ran refused = Ran.atTheClub(
                "import", good.toString(), totals("1953-01-02", 100, 301).toString(), "--kind", "bowling");
        assertThat(refused.status()).isOne();
        assertThat(refused.out()).contains("Invalid, line 3: \"301\" in column \"total\": a total runs from 0 to 300");
        assertThat(club.items("/players?name=" + Visit.encoded(name))).isEmpty();
    }

    @Test
    void aFileSentTheWayCurlSendsItIsRead() {
        assertThat(club.post(
                                "/imports?kind=darts&dryRun=true&date=1954-01-01",
                                "A&B=C,1S2D*3T",
                                "Content-Type",
                                "application/x-www-form-urlencoded")
                        .ok()
                        .at("/rows/0/player")
                        .asText())
                .isEqualTo("A&B=C");
    }

    @ParameterizedTest
    @CsvSource({"bowling, csv, 1940", "bowling, xlsx, 1941", "darts, csv, 1942", "darts, xlsx, 1943"})
    void anyGameSurvivesExportAndImport(String kind, String format, int year) {
        Random random = new Random(year);
        List<String> names = List.of("=SUM(A1)", "-8", "007", "1-Mar", "@home", "\"Jo\", Jr; ", "똠 <&>", "Total 1e5");
        List<String> played = new ArrayList<>();
        for (int game = 0; game < 24; game++) {
            Play play = Table.of(kind, Map.of(), 1).begin(Plays.START);
            while (!play.finished()) {
                try {
                    play = Table.of(kind, Map.of(), 1).after(play, Plays.anyCall(kind, random, 0), Plays.START);
                } catch (Refusal illegal) {
                    assertThat(illegal.code()).isEqualTo(Refusal.Code.ILLEGAL_MOVE);
                }
            }
            String player = names.get(game % names.size()).strip();
            club.play(kind, play.written(0), year + "-03-01", player);
            played.add(player + " " + play.score(0));
        }
        String file = folder.resolve("games." + format).toString();
        Ran.atTheClub("export", "--kind", kind, "--from", year + "-01-01", "--to", year + "-12-31", "--output", file)
                .ok();
        JsonNode offline = Ran.offline("import", file, "--kind", kind, "--dry-run", "--json")
                .json();
        assertThat(offline.get("rows"))
                .extracting(row -> row.get("player").asText() + " " + row.get("score"))
                .isEqualTo(played);
        assertThat(Ran.atTheClub("import", file, "--kind", kind, "--json")
                        .json()
                        .get("duplicates")
                        .asInt())
                .isEqualTo(24);
    }

    @Test
    void aBoardAndEventsAreExported() {
        GameView game = club.play("bowling", "total:200 total:100", "1944-01-01", "+1 " + name, "민아 " + name);
        assertThat(Ran.atTheClub("export", "--board", "bowling-high", "--period", "1944")
                        .ok())
                .isEqualTo("\uFEFFrank,player,value,games,disputed\r\n1,'+1 " + name + ",200,1,no\r\n2,민아 " + name
                        + ",100,1,no\r\n");
        assertThat(Ran.atTheClub("export", "--format", "jsonl", "--from", "1944-01-01", "--to", "1944-01-01")
                        .ok()
                        .lines()
                        .map(line -> Json.read(line, JsonNode.class)))
                .isEqualTo(club.items(Club.path(game) + "/events"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            햏가 | 햏가\\n\\n햏가나, 햏가
            햏나 | ["햏나", "햏나나"]
            햏다 | {"name": "mine", "words": ["햏다", "햏다나"]}
            햏라 | {"quotes": [{"text": "햏라", "id": 1}, {"text": "햏라나"}]}
            """)
    void textsComeFromAListOrJsonAndGoOutAgain(String word, String content) throws IOException {
        Path file =
                Files.writeString(folder.resolve("words"), content.replace("\\n", "\r\n"), Charset.forName("MS949"));
        assertThat(Ran.atTheClub(
                                "import",
                                file.toString(),
                                "--encoding",
                                "MS949",
                                "--kind",
                                "texts",
                                "--mode",
                                "word",
                                "--json")
                        .json()
                        .get("imported")
                        .asInt())
                .isEqualTo(2);
        Ran.atTheClub("export", "--kind", "texts", "--mode", "word", "--language", "ko", "--output", file.toString())
                .ok();
        assertThat(Files.readString(file)).contains("\"" + word + "\"", word + "나");
        assertThat(Ran.atTheClub("import", file.toString(), "--kind", "texts", "--mode", "word", "--json")
                        .json()
                        .get("imported")
                        .asInt())
                .isZero();
    }

    @Test
    void aFileOfTextsTooLargeToReadWholeIsRefused() {
        assertThat(club.send(club.token, "POST", "/imports/texts?mode=long", "a".repeat((10 << 20) + 1))
                        .problem())
                .startsWith("413")
                .contains("10 MiB");
    }

    private Path totals(String date, int... totals) throws IOException {
        return Files.writeString(
                folder.resolve("totals.csv"),
                IntStream.of(totals)
                        .mapToObj(total -> name + "," + date + "," + total + "\n")
                        .collect(Collectors.joining("", "player,date,total\n", "")));
    }

    private Ran importing(Path file, String... flags) {
        return Ran.atTheClub(
                Stream.concat(Stream.of("import", file.toString(), "--kind", "bowling", "--json"), Stream.of(flags))
                        .toArray(String[]::new));
    }

    private List<JsonNode> history() {
        return club.items("/players/"
                + club.items("/players?name=" + Visit.encoded(name))
                        .get(0)
                        .get("id")
                        .asText() + "/games?fresh=true");
    }

    @Test
    void twoNodesThatImportDifferentScoresForOneRowLoseNeither() {
        String name = Club.unique("Twice");
        try (Club other = Club.shared().secondNode(false)) {
            List<JsonNode> reports = Club.atOnce(
                    2,
                    node -> (node == 0 ? Club.shared() : other)
                            .post(
                                    "/imports?kind=bowling",
                                    "player,date,score\n" + name + ",1929-01-01," + (100 + node) + "\n")
                            .ok());

            assertThat(reports)
                    .extracting(report -> report.get("imported") + " imported, "
                            + report.get("changed").size() + " changed")
                    .containsExactlyInAnyOrder("1 imported, 0 changed", "0 imported, 1 changed");
        }
    }
}
