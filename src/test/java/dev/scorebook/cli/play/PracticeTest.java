package dev.scorebook.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import dev.scorebook.teaching.Classroom;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Assignments, drills and races in the terminal. */
class PracticeTest {
    private static final String FIRST_MENU = "3. 프로그램 종료";
    private static final String LESSON = "5";
    private static final String DRILL = "6";
    private static final String RACE = "7";

    /** Just under the most that is ranked, since the test has to wait as long as it claims to have typed. */
    private static final int MS_A_KEY = 32;

    private final Club club = Club.shared();
    private final String name = Club.unique("연습생");

    @TempDir
    Path home;

    @Test
    void anAssignmentIsTakenUpAgainAndHandedIn() throws Exception {
        Club.Member pupil = club.member("player");
        String assignment = assignmentFor(pupil.name());
        String results = "/assignments/" + assignment + "/results";

        Console console = new Console(home, "play", "--assignment", assignment, "--token", pupil.token());
        console.until("1/3");
        List<String> words = latest(pupil.name()).findValuesAsText("target");
        console.press(words.get(0) + "\r").until("✓ " + words.get(0));
        console.press("\u0003").until("play --resume");
        assertThat(console.status()).isZero();
        assertThat(club.items(results).get(0).get("state").asText()).isEqualTo("playing");

        Console again = new Console(home, "play", "--assignment", assignment, "--token", pupil.token());
        again.until("2/3");
        type(again, words.subList(1, 3));
        assertThat(again.until("과제를 제출했습니다")).contains(pupil.name()).doesNotContain("순위에는");
        assertThat(again.status()).isZero();
        JsonNode result = club.items(results).get(0);
        assertThat(result.get("state").asText()).isEqualTo("done");
        assertThat(result.get("attempts").asInt()).isOne();
        assertThat(result.get("accuracy").asDouble()).isOne();
    }

    @Test
    void anAssignmentIsOnlyForItsClass() throws Exception {
        Console console = new Console(
                home,
                "play",
                "--assignment",
                assignmentFor(name),
                "--token",
                club.member("player").token());
        console.until("그 학급의 학생만");
        assertThat(console.status()).isOne();
    }

    @Test
    void aDrillIsOnTheKeysThatWereMissed() throws Exception {
        Console console = start("1");
        console.until("1/20");
        type(
                console,
                latest(name).findValuesAsText("target").stream()
                        .map(word -> word.replace('e', '3'))
                        .toList());

        console.answer(FIRST_MENU, "1").answer("8. 뒤로", DRILL).until("1/20");
        JsonNode drill = latest(name);
        assertThat(drill.at("/seats/0/sheet/focus/0").asText()).isEqualTo("e");
        type(console, drill.findValuesAsText("target"));
        assertThat(console.until(FIRST_MENU)).contains("정확도 100.0%", "연습 게임입니다", "글쇠: e");
        assertThat(console.press("3\r").status()).isZero();
    }

    @Test
    void aNewcomerCanDrillButHasNothingToRace() throws Exception {
        Console console = start(RACE);
        assertThat(console.until(FIRST_MENU)).contains("순위에 오른 기록이 있어야");

        console.press("1\r").answer("8. 뒤로", DRILL).until("1/20");
        type(console, latest(name).findValuesAsText("target"));
        assertThat(console.until(FIRST_MENU)).contains("연습 게임입니다").doesNotContain("글쇠:");

        console.press("1\r").answer("8. 뒤로", RACE);
        assertThat(console.until(FIRST_MENU)).contains("순위에 오른 기록이 있어야");
        assertThat(console.press("3\r").status()).isZero();
    }

    @Test
    void aRaceIsOnTheLinesOfTheBestGameAndSaysWhoWon() throws Exception {
        JsonNode best = rankedGame();

        Console console = start(RACE);
        console.until("번째 줄");
        type(console, best.findValuesAsText("target"));
        String said = console.until(FIRST_MENU);
        JsonNode race = latest(name).at("/seats/0/sheet");
        assertThat(race.at("/ghost/game")).isEqualTo(best.get("id"));
        assertThat(said).contains("정확도 100.0%", race.at("/ghost/won").asBoolean() ? "승리!" : "고스트가 이겼습니다");
        assertThat(console.press("3\r").status()).isZero();
    }

    @Test
    void theMenuTicksAPassedLessonAndPointsToTheNext() throws Exception {
        Console console = start(LESSON).answer("1단계 ← 다음", "3");
        console.until("1/20");
        type(console, latest(name).findValuesAsText("target"));
        assertThat(console.until(FIRST_MENU)).contains("자리연습 3 통과");

        console.press("1\r").answer("8. 뒤로", LESSON);
        assertThat(console.until("9. 뒤로")).contains("3단계 ✓", "4단계 ← 다음");
        console.press("4\r").until("1/20");
        type(console, Collections.nCopies(20, "#"));
        assertThat(console.until(FIRST_MENU)).contains("자리연습 4: 아직 통과하지 못했습니다");
        assertThat(console.press("3\r").status()).isZero();
    }

    @Test
    void spaceAtTheEndOfALongTextsLineGoesOn() throws Exception {
        Classroom room = Classroom.of(club, 1, Classroom.texts(club, "long", "the mist lifts\nover the weir\nat dawn"));
        String game = room.sit(0).get("id").asText();
        Console console = new Console(home, "play", "--resume", game);
        console.until("1/3");
        console.press("the mist lifts  ovr the weir \rat dawn ").until("과제를 제출했습니다");

        assertThat(console.status()).isZero();
        assertThat(club.get("/games/" + game).ok().findValuesAsText("typed"))
                .containsExactly("the mist lifts", "ovr the weir", "at dawn");
    }

    @Test
    void aTimedTestThatIsTakenUpAgainHasRunOnMeanwhile() throws Exception {
        GameView game = club.play("typing", Map.of("seconds", 300), null, null, List.of(name));
        club.post(Club.path(game) + "/moves", "{'inputs': [{'ms': 0, 'value': ''}]}")
                .ok();
        await().pollDelay(Duration.ofSeconds(3)).until(() -> true);

        Console console = new Console(home, "play", "--resume", game.id().toString());
        assertThat(console.until("초 남음")).containsPattern("2([0-8]\\d|9[0-7])초 남음");
        assertThat(console.press("\u0003").status()).isZero();
    }

    private Console start(String game) throws IOException {
        return new Console(home, "play", "--player", name, "--language", "en")
                .answer(FIRST_MENU, "1")
                .answer("8. 뒤로", game);
    }

    private static void type(Console console, List<String> lines) throws IOException {
        console.press(String.join("\r", lines) + "\r");
    }

    private String assignmentFor(String pupil) {
        String group = club.post("/groups", "{'name': '" + Club.unique("3반") + "', 'members': ['" + pupil + "']}")
                .ok()
                .get("id")
                .asText();
        return club.post("/groups/" + group + "/assignments", "{'title': '낱말 셋', 'options': {'count': 3}}")
                .ok()
                .get("id")
                .asText();
    }

    private JsonNode rankedGame() {
        GameView game = club.play("typing", Map.of("language", "en"), null, null, List.of(name));
        List<String> inputs = new ArrayList<>(List.of("{'ms': 0, 'value': ''}"));
        int ms = 0;
        for (String word : latest(name).findValuesAsText("target")) {
            for (int keys = 1; keys <= word.length(); keys++) {
                ms += MS_A_KEY;
                inputs.add("{'ms': " + ms + ", 'value': '" + word.substring(0, keys) + "', 'submit': "
                        + (keys == word.length()) + "}");
            }
        }
        await().pollDelay(Duration.ofMillis(ms)).atMost(Duration.ofMinutes(1)).until(() -> true);
        JsonNode finished = club.post(Club.path(game) + "/moves", "{'inputs': " + inputs + "}")
                .ok();
        assertThat(finished.at("/seats/0/sheet/unranked").textValue()).isNull();
        return finished;
    }

    private JsonNode latest(String player) {
        return club.items("/games?fresh=true&kind=typing&player=" + URLEncoder.encode(player, UTF_8))
                .get(0);
    }
}
