package dev.scorebook.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest {
    private static final String FIRST_MENU = "3. 프로그램 종료";

    private final Club club = Club.shared();
    private final String name = Club.unique("민아");

    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"1, word", "2, short", "3, long"})
    void aTextIsAddedEditedAndDeleted(String choice, String mode) throws Exception {
        Console console = new Console(home, "play", "--player", name);
        String search = "/texts?mode=" + mode + "&q=" + URLEncoder.encode("뾰롱", UTF_8);

        console.answer(FIRST_MENU, "2").answer("3. 삭제", "1").answer("3. 긴 글", choice);
        if (mode.equals("long")) {
            console.answer("제목:", "새 글").answer("|", "뾰롱이").answer("\n|", "");
        } else {
            console.answer("내용:", "뾰롱이");
        }
        console.until("추가했습니다.");
        assertThat(club.get(search).ok().findValuesAsText("language")).containsExactly("ko");

        console.answer(FIRST_MENU, "2")
                .answer("3. 삭제", "2")
                .answer("3. 긴 글", choice)
                .answer("찾을 말", "뾰롱")
                .answer("2. 뒤로", "1");
        if (mode.equals("long")) {
            console.answer("제목:", "");
        }
        console.answer("새 내용:", "\u007f뾰롱").until("수정했습니다.");
        assertThat(club.get(search).ok().findValuesAsText("text")).containsExactly("뾰롱뾰롱");

        console.answer(FIRST_MENU, "2")
                .answer("3. 삭제", "3")
                .answer("3. 긴 글", choice)
                .answer("찾을 말", "뾰롱")
                .answer("2. 뒤로", "1")
                .answer("(y/n)", "y")
                .until("삭제했습니다.");
        assertThat(club.items(search)).isEmpty();
        assertThat(console.answer(FIRST_MENU, "3").status()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"1, word", "2, short", "3, long"})
    void aGameIsTypedToItsEnd(String choice, String mode) throws Exception {
        Console console = new Console(home, "play").answer("누가 하나요?", name).answer(FIRST_MENU, "9");
        console.answer("1부터 3까지", "1").answer("3. 긴 글 게임", choice).until("타/분");
        List<String> targets = latest("typing").findValuesAsText("target");
        for (String target : targets) {
            console.press("\u001b[A" + target + "\r");
        }
        assertThat(console.until(FIRST_MENU)).contains("정확도 100.0%");
        JsonNode game = latest("typing");
        assertThat(game.at("/options/mode").asText()).isEqualTo(mode);
        assertThat(game.findValuesAsText("typed")).isEqualTo(targets);
        assertThat(console.press("3\r").status()).isZero();

        Console again = new Console(home, "play").answer("[" + name + "]", "");
        assertThat(again.until(FIRST_MENU)).contains(name);
        again.endInput();
        assertThat(again.status()).isZero();
    }

    @Test
    void theHiddenGameIsPlayedToItsEndAndTheWordsGoOn() throws Exception {
        Console console = new Console(home, "play", "--player", name).answer(FIRST_MENU, "1");
        assertThat(console.until("8. 뒤로")).doesNotContain("덧셈왕");
        console.press("1\r").answer("타/분", "덧셈왕").until("1단계  목숨 3");
        List<Integer> numbers = console.until("합:")
                .lines()
                .filter(line -> line.matches(" *\\d+"))
                .map(line -> {
                    assertThat(line.length() - line.strip().length()).isEqualTo(Integer.parseInt(line.strip()));
                    return Integer.parseInt(line.strip());
                })
                .toList();
        assertThat(numbers).hasSize(5);
        console.press("열\r")
                .answer(
                        "정수가 아닙니다",
                        String.valueOf(
                                numbers.stream().mapToInt(Integer::intValue).sum()))
                .until("정답!");
        for (int lives = 3; lives > 0; lives--) {
            console.until("2단계  목숨 " + lives);
            console.answer("합:", "0").until("틀렸습니다.");
        }
        console.answer("낱말 게임으로 돌아갑니다", "").until("1/20");
        console.press("\u0003").until("play --resume");
        assertThat(console.status()).isZero();
        assertThat(club.board("addition-level?")).anyMatch(row -> row.endsWith(name + " 1"));
        assertThat(Ran.atTheClub("replay", latest("addition").get("id").asText(), "--speed", "1000")
                        .ok())
                .contains("Level 2  Lives 1", "정답!");
    }

    @Test
    void leavingKeepsTheHalfTypedLineAndAPasteIsMarked() throws Exception {
        Console console = new Console(home, "play", "typing", "--player", name, "-o", "count=1");
        console.until("타/분");
        console.press("뿌\u001b[200~쀼\u001b[201~").until("쀼");
        console.press("\u0004").until("play --resume");
        assertThat(console.status()).isZero();

        Console resumed =
                new Console(home, "play", "--resume", latest("typing").get("id").asText()).answer("> 뿌쀼", "");
        resumed.until("붙여넣기를 했습니다");
        assertThat(resumed.status()).isZero();
        assertThat(latest("typing").findValuesAsText("typed")).containsExactly("뿌쀼");
    }

    @Test
    void dartsAreScoredMoveByMoveWithUndoAndTakenUpAgain() throws Exception {
        Console console = new Console(home, "play", "darts", "--player", name, "--player", "준 50%");
        console.answer(name + ">", "1S")
                .answer("준 50%>", "12S")
                .answer("읽을 수 없습니다", "9T")
                .answer(name + ">", "u")
                .answer("준 50%>", "5S")
                .answer(name + ">", "q");
        assertThat(console.status()).isZero();

        Console resumed =
                new Console(home, "play", "--resume", latest("darts").get("id").asText());
        resumed.answer(name + ">", "2D* 1S 3T 1S").answer("승자: " + name, "");
        assertThat(resumed.status()).isZero();
        assertThat(latest("darts").findValuesAsText("score")).containsExactly("37", "7");
    }

    @Test
    void aLessonIsPassedAndATimedTestEndsByItself() throws Exception {
        Console console = new Console(home, "play", "--player", name)
                .answer(FIRST_MENU, "1")
                .answer("8. 뒤로", "5")
                .answer("9. 뒤로", "1");
        console.until("다음 글쇠: [ㅁ], 왼손 새끼");
        for (String target : latest("typing").findValuesAsText("target")) {
            console.press(target + "\r");
        }
        assertThat(console.until(FIRST_MENU)).contains("자리연습 1 통과");

        console.press("1\r").answer("8. 뒤로", "4").answer("6. 뒤로", "1").until("15초 남음");
        List<String> words = latest("typing").findValuesAsText("target").subList(0, 3);
        console.press(String.join(" ", words) + " ").until(FIRST_MENU);
        JsonNode sheet = latest("typing").at("/seats/0/sheet");
        assertThat(sheet.findValuesAsText("typed")).startsWith(words.toArray(String[]::new));
        assertThat(sheet.get("elapsedMs").asInt()).isEqualTo(15_000);
        assertThat(console.press("3\r").status()).isZero();
    }

    private JsonNode latest(String kind) {
        return club.items("/games?fresh=true&kind=" + kind + "&player=" + URLEncoder.encode(name, UTF_8))
                .get(0);
    }
}
