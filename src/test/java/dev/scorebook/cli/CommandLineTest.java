package dev.scorebook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {

    @Test
    void aBowlingSheetHasMarksTotalsAndNamedBonuses() {
        assertThat(Ran.offline("score", "bowling", "X 7/ 9- 4").ok()).isEqualTo("""
                Score 52, 248 still possible
                ┌───1──┬───2──┬───3──┬───4──┬───5──┬───6──┬───7──┬───8──┬───9──┬───10───┐
                │   X  │  7 / │  9 - │   4  │      │      │      │      │      │        │
                │  20  │  39  │  48  │      │      │      │      │      │      │        │
                │STRIKE│ SPARE│      │      │      │      │      │      │      │        │
                │  +10 │  +9  │      │      │      │      │      │      │      │        │
                └──────┴──────┴──────┴──────┴──────┴──────┴──────┴──────┴──────┴────────┘
                Not finished yet.
                """);
    }

    @ParameterizedTest
    @CsvSource({"-8, 8", "--, 0", "-/ 3, 16", "-- -- 9-, 9", "--X7, 24", "--xx, 30", "-f, 0"})
    void notationMayBeginWithADash(String notation, int score) {
        assertThat(Ran.offline("score", "bowling", notation, "--json")
                        .json()
                        .at("/seats/0/score")
                        .asInt())
                .isEqualTo(score);
        assertThat(Ran.offline("score", "--json", "bowling", notation)
                        .json()
                        .at("/seats/0/score")
                        .asInt())
                .isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, c3", "UTF-16LE, 00d8", "UTF-16BE, d800"})
    void aBadByteSpoilsOnlyItsLine(String charset, String bad) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes("\uFEFFtotal:90\nX".getBytes(Charset.forName(charset)));
        bytes.writeBytes(HexFormat.of().parseHex(bad));
        bytes.writeBytes("\ntotal:９１\n".getBytes(Charset.forName(charset)));

        assertThat(Ran.with(bytes.toByteArray(), "score", "bowling", "-"))
                .isEqualTo(new Ran(
                        1,
                        "90\nbad_request\n91\n",
                        "scorebook: line 2: it holds a byte that is not " + charset
                                + " text; save it again as UTF-8\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void eachLineGetsOneLineBackHoweverTheFileWasSaved(String charset) {
        Ran ran = Ran.with(
                "\uFEFFtotal:90\r\n78\rX 7\n \n\n".getBytes(Charset.forName(charset)), "score", "bowling", "-");
        assertThat(ran)
                .isEqualTo(new Ran(
                        1,
                        "90\nillegal_move\n24 (unfinished)\n",
                        "scorebook: line 2: frame 1: 7 + 8 is more than 10 pins\n"));
    }

    @Test
    void withJsonErrorsAreJsonToo() {
        assertThat(Ran.offline("score", "darts", "\u001b[2J", "--json").out())
                .startsWith("{\"code\":\"bad_notation\"")
                .contains("<U+001B>");
        Ran wrong = Ran.offline("score", "--json");
        assertThat(wrong.status()).isEqualTo(2);
        assertThat(wrong.out()).startsWith("{\"code\":\"bad_request\"");
    }

    @Test
    void aJsonErrorSaysWhichFieldAndSeatItIsAbout() {
        assertThat(Ran.offline("score", "bowling", "X 78", "--seats", "2", "--json")
                        .out())
                .contains("\"field\":\"notation\",\"seat\":1}");
    }

    @Test
    void everyCommandsHelpHasAnExample() {
        List<String> commands = Ran.offline("--help")
                .ok()
                .lines()
                .dropWhile(line -> !line.startsWith("Commands"))
                .takeWhile(line -> !line.isBlank())
                .filter(line -> line.matches("  \\w.*"))
                .map(line -> line.strip().replaceFirst(" .*", ""))
                .toList();
        assertThat(commands)
                .contains("serve", "rebuild")
                .allSatisfy(command ->
                        assertThat(Ran.offline(command, "--help").ok()).contains("  scorebook " + command));
    }

    @Test
    void tablesLineUpWithKoreanNames() {
        String game = Ran.atTheClub(
                        "record",
                        "darts",
                        "1S 5S 2D* 1S 3T 1S",
                        "--player",
                        "김민아",
                        "--player",
                        "Jo",
                        "--date",
                        "1980-03-01",
                        "--json")
                .json()
                .get("id")
                .asText();
        assertThat(Ran.atTheClub("leaderboard", "darts-high", "--period", "1980")
                        .ok()
                        .replace(game, "…"))
                .isEqualTo("""
                Rank  Player  Value  Games  Best game
                   1  김민아     37      1  …
                   2  Jo          7      1  …
                """);
        assertThat(Ran.atTheClub("replay", game, "--lang", "ko").ok())
                .contains("세 번 던지기, 1980-03-01 12:00", "3  김민아  2번째 다트  2D*       10   5", "승자: 김민아");
        assertThat(Ran.atTheClub("history", "JO").ok())
                .contains("1980-03-01 12:00  Three throws       7  김민아 37  finished  " + game);
        assertThat(Ran.atTheClub("history", "김민아").ok()).contains("37  Jo 7     finished, won  " + game);
        assertThat(Ran.atTheClub("stats", "김민아").ok()).containsPattern("Average +37.00\n +Star prizes +1");
    }

    @Test
    void historyGivesATypingGamesModeAndAccuracy() {
        Club club = Club.shared();
        String name = Club.unique("Typist");
        GameView game = club.play("typing", Map.of("language", "en", "count", 1), null, null, List.of(name));
        String word = club.get(Club.path(game)).ok().findValuesAsText("target").get(0);
        club.post(
                        Club.path(game) + "/moves",
                        "{'inputs': [{'ms': 0, 'value': ''}, {'ms': 900, 'value': '" + word + "', 'submit': true}]}")
                .ok();
        club.play("bowling", "total:120", null, name);

        assertThat(Ran.atTheClub("history", name).ok())
                .contains("  Typing · English · Words · 100.0%  ")
                .containsPattern("Bowling +120");
        assertThat(Ran.atTheClub("history", name, "--lang", "ko").ok()).contains("타자 · 영어 · 낱말 · 100.0%");
    }

    @Test
    void completionKnowsEveryCommandAndTheVersionNamesTheStoredFormat() {
        assertThat(Ran.offline("completion").ok()).contains("complete -F", "restore", "--keep-broken");
        assertThat(Ran.offline("--version").ok()).startsWith("Scorebook ").contains("stored format 3");
    }

    @Test
    void refusalsGoToStandardErrorAlone() {
        assertThat(Ran.atTheClub("history", "No One"))
                .isEqualTo(new Ran(1, "", "scorebook: there is no player \"No One\"\n"));
        assertThat(Ran.atTheClub("leaderboard", "luck").err()).contains("bowling-high");
        assertThat(Ran.offline("rebuild", "--server", Club.shared().server.url())
                        .err())
                .contains("needs a sign-in");
    }

    @Test
    void aReplayNamesWhoeverIsGivenTheThrowOrTheLeg() {
        String second = Club.unique("Second");
        String game = Club.shared()
                .play("x01", "FIRST:1 60 WIN:1", null, Club.unique("First"), second)
                .id()
                .toString();
        assertThat(Ran.atTheClub("replay", game).ok())
                .containsPattern(second + " +leg 1, first throw")
                .containsPattern(second + " +leg 1, throw at the bull");
    }
}
