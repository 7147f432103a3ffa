package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Korean as input methods really send it. Each game's two lines end in an open syllable. */
class TypingPageTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member mina = club.member("referee");
    private Page page;
    private CDPSession devTools;
    private String game;

    @BeforeEach
    void begin() {
        List<String> texts = Stream.of("하다", "가")
                .map(text -> {
                    club.post("/texts", "{'mode': 'word', 'language': 'ko', 'text': '" + text + "'}");
                    return club.items("/texts?mode=word&limit=1000&q=" + Visit.encoded(text)).stream()
                            .filter(found -> found.get("text").asText().equals(text))
                            .findFirst()
                            .orElseThrow()
                            .get("id")
                            .toString();
                })
                .toList();
        game = Club.path(Club.view(club.post(
                "/games",
                "{'kind': 'typing', 'players': ['" + mina.name() + "'], 'options': {'texts': " + texts + "}}")));
        page = signedIn(mina, "ko");
        devTools = page.context().newCDPSession(page);
        visit(page, game);
        page.keyboard().press("Enter");
        expect(page.locator(".target")).hasText("하다");
    }

    @Test
    void enterDuringCompositionSubmitsOnceAndLeavesNothingBehind() {
        composeTheFirstLine();
        keyDown("Enter", 229);
        commit("다");
        page.keyboard().press("Enter");
        assertOnTheSecondLine();
        compose("ㄱ", "가");
        commit("가");
        page.keyboard().press("Enter");
        assertCleanlyTyped();

        visit(page, game + "/replay?at=3");
        expect(page.locator("[data-value]")).hasText("핟");
        expect(page.locator("[data-value] mark")).hasCount(0);
        button(page, "재생").click();
        expect(page.locator("[data-value]")).hasText("가");
    }

    @Test
    void safariEndsTheCompositionAndThenSendsEnterAs229() {
        composeTheFirstLine();
        commit("다");
        keyDown("Enter", 229);
        assertOnTheSecondLine();
    }

    @Test
    void iosDeletesAndPutsBackWithNoCompositionEvents() {
        for (String line : List.of("ㅎ 하 핟 하다", "ㄱ 가")) {
            for (String value : line.split(" ", -1)) {
                keyDown("Unidentified", 0);
                page.locator("#typed").evaluate("""
                        (field, value) => {
                          for (const [held, inputType] of [[field.value.slice(0, -1), "deleteContentBackward"], [value, "insertText"]]) {
                            field.value = held;
                            field.dispatchEvent(new InputEvent("input", { inputType, bubbles: true }));
                          }
                        }""", value);
                page.waitForTimeout(40);
            }
            page.keyboard().press("Enter");
        }
        assertCleanlyTyped();
    }

    @Test
    void androidGivesNoKeyCodesAndKeepsTheWordOpen() {
        for (String value : List.of("ㅎ", "하", "핟", "하다")) {
            keyDown("Unidentified", 229);
            compose(value);
        }
        page.locator("#typed").evaluate("field => field.form.requestSubmit()");
        assertOnTheSecondLine();
    }

    @Test
    void aMistakeIsMarkedAsItIsTyped() {
        commit("허");
        expect(page.locator("#live mark")).hasText("허");
    }

    @Test
    void theKeywordMakesNumbersRainAndTheWordsWait() {
        commit("덧셈왕");
        page.keyboard().press("Enter");
        expect(page.locator("h1")).hasText("덧셈왕");
        expect(button(page, "답하기")).isEnabled();
        expect(page.locator(".sky span")).hasCount(5);
        page.keyboard()
                .type(String.valueOf(page.locator(".sky span").allTextContents().stream()
                        .mapToInt(Integer::parseInt)
                        .sum()));
        page.keyboard().press("Enter");
        expect(page.locator(".verdict")).hasText("정답!");
        expect(page.locator(".score")).hasText("1");
        link(page, "낱말 게임으로 돌아가기").click();
        started(page);
        button(page, "이어 하기").click();
        expect(page.locator(".target")).hasText("하다");
    }

    @Test
    void aSecondWindowTakesTheGameOverAtTheRightLine() {
        Page second = beside(page, game);
        page.keyboard().insertText("하다");
        page.keyboard().press("Enter");
        expect(second.locator("#live .typed li")).hasText(new String[] {"하다"});

        second.locator("[data-ready] button").click();
        expect(second.locator(".target")).hasText("가");
        expect(page.locator("[data-ready]")).containsText("다른 창에서 입력하고 있습니다");
        expect(page.locator("#typed")).isHidden();
        second.keyboard().insertText("가");
        second.keyboard().press("Enter");
        assertCleanlyTyped();
    }

    @Test
    void aWordForALineThatAnotherDeviceHasPassedIsNotScored() {
        expect(page.locator("#live")).hasAttribute("data-version", "3");
        String ms = page.locator("[data-typing]").getAttribute("data-ms");
        club.post(game + "/moves", "{'inputs': [{'ms': " + ms + ", 'value': '하다', 'submit': true}]}")
                .ok();
        page.keyboard().insertText("하다");
        page.keyboard().press("Enter");
        expect(page.locator(".desk .alert")).containsText("다른 곳에서 먼저 게임을 바꿨습니다");
        button(page, "이어 하기").click();
        assertOnTheSecondLine();
        expectFailedRequests();
    }

    @Test
    void theKeywordTypedOfflineShiftsNoWordOntoAnotherLine() {
        page.context().setOffline(true);
        commit("덧셈왕");
        page.keyboard().press("Enter");
        expect(page.locator("#typed")).isHidden();
        page.context().setOffline(false);
        expect(page.locator("h1")).hasText("덧셈왕");
        expectFailedRequests();
    }

    @Test
    void aRefereeWatchesAPupilsGameUnlessTheyAskToHaveItPlayedHere() {
        Page referee = signedIn(club.member("referee"), "en");
        visit(referee, game);
        expect(referee.locator("#watching")).containsText("This game is for " + mina.name() + " to play.");
        for (String stray : List.of("Enter", "a", "Enter")) {
            referee.keyboard().press(stray);
        }
        commit("하다");
        page.keyboard().press("Enter");
        assertOnTheSecondLine();
        expect(referee.locator("#live .typed li")).hasText(new String[] {"하다"});

        link(referee, "play it here").click();
        started(referee);
        button(referee, "Go on").click();
        expect(referee.locator(".target")).hasText("가");
    }

    @Test
    void aTextIsAddedEditedAndDeleted() {
        visit(page, "/texts?mode=short");
        page.getByText("글 추가").click();
        page.getByLabel("내용").fill("쀼루퉁한 <i>글</i>");
        button(page, "추가").click();
        expect(page.locator(".rows .prose")).hasText(new String[] {"쀼루퉁한 <i>글</i>"});
        link(page, "열기·수정").click();
        page.getByLabel("내용").fill("쀼루퉁한 새 글");
        button(page, "저장").click();
        expect(page.locator(".rows .prose")).hasText(new String[] {"쀼루퉁한 새 글"});
        link(page, "열기·수정").click();
        button(page, "삭제").click();
        expect(page.getByLabel("찾기")).isVisible();
        started(page);
        page.getByLabel("찾기").fill("쀼루퉁");
        expect(page.locator(".empty")).containsText("찾는 글이 없습니다");
    }

    @Test
    void spaceInTheMiddleOfASyllableMovesOn() {
        composeTheFirstLine();
        keyDown("Process", 229);
        commit("다 ");
        assertOnTheSecondLine();
        compose("ㄱ", "가");
        commit("가");
        page.keyboard().press("Space");
        assertCleanlyTyped();
    }

    @Test
    void aResultLeadsToARaceAndToADrillWhichThePlayersPageFollowsUp() {
        typeLines(2, "허");
        button(page, "이 기록과 대결").click();
        beginTheNext();
        expect(page.locator("progress")).hasCount(2);
        picture(page, "race");
        typeLines(2, null);
        expect(page.locator("#live")).containsText("고스트보다");

        button(page, "약한 글쇠 연습").click();
        beginTheNext();
        expect(page.locator("#live kbd")).containsText(new String[] {"ㅏ"});
        typeLines(20, null);
        visit(page, "/players/" + mina.id());
        expect(page.locator("#practice")).containsText(Pattern.compile("ㅏ.*% → 0.0%"));
        expect(page.locator("#view > table tbody tr").first()).containsText("한글 · 낱말 · 약한 글쇠 · 100.0%");
        picture(page, "practice");
    }

    @Test
    void aLessonShowsTheNextKeyAndIsMarkedOncePassed() {
        page.setViewportSize(360, 640);
        choose("lesson=1");
        expect(page.locator("[data-hint]")).hasText("ㅁ: 왼손 새끼");
        compose("ㅁ");
        expect(page.locator(".guide .next")).hasText(Pattern.compile("[ㅏㅓㅣ]"));
        picture(page, "lesson");
        compose("");
        typeLines(20, null);
        expect(page.locator("#live")).containsText("자리연습 1 통과");
        visit(page, "/players/" + mina.id());
        expect(page.locator("#practice .won")).hasText("1 ✓");
    }

    @Test
    void aTimedTestEndsByItselfInTheMiddleOfASyllable() {
        choose("seconds=15");
        String word = page.locator(".target").textContent();
        commit(word + " ");
        expect(page.locator(".target")).not().hasText(word);
        compose("ㅎ");
        picture(page, "timed");
        expect(page.locator("#live")).hasAttribute("data-status", "finished");
        expect(page.locator("#live .typed li")).hasText(new String[] {word});
        expect(button(page, "한 번 더")).not().isFocused();
    }

    private void choose(String way) {
        visit(page, "/new/typing");
        page.getByLabel("연습 방법").selectOption(way);
        button(page, "시작").click();
        beginTheNext();
    }

    private void beginTheNext() {
        expect(button(page, "시작하기")).isVisible();
        started(page);
        button(page, "시작하기").click();
    }

    /** @param wrong what to type in place of each line; null for the line itself */
    private void typeLines(int lines, String wrong) {
        for (int line = 1; line <= lines; line++) {
            expect(page.locator("[data-count]")).hasText(line + " / " + lines);
            String text = wrong != null ? wrong : page.locator(".target").textContent();
            for (String syllable : text.split("", 0)) {
                compose(syllable);
                commit(syllable);
            }
            page.keyboard().press("Enter");
        }
        expect(page.locator("#live")).hasAttribute("data-status", "finished");
    }

    private void composeTheFirstLine() {
        for (String open : List.of("ㅎ", "하", "핟", "하")) {
            // Keys any closer together are one press, of which a replay shows only the end.
            page.waitForTimeout(30);
            keyDown("Process", 229);
            compose(open);
        }
        commit("하");
        compose("다");
    }

    private void assertOnTheSecondLine() {
        expect(page.locator("#live .typed li")).hasText(new String[] {"하다"});
        expect(page.locator(".target")).hasText("가");
        expect(page.locator("#typed")).hasValue("");
        expect(page.locator("#typed")).isFocused();
        assertThat(club.get(game).ok().findValuesAsText("typed")).containsExactly("하다", "null");
    }

    private void assertCleanlyTyped() {
        expect(button(page, "한 번 더")).isVisible();
        JsonNode sheet = club.get(game).ok().findValue("sheet");
        assertThat(Stream.of("correct", "errors", "erased")
                        .map(count -> sheet.get(count).asInt()))
                .containsExactly(6, 0, 0);
    }

    private void compose(String... open) {
        for (String text : open) {
            JsonObject composition = text(text);
            composition.addProperty("selectionStart", text.length());
            composition.addProperty("selectionEnd", text.length());
            devTools.send("Input.imeSetComposition", composition);
        }
    }

    private void commit(String text) {
        devTools.send("Input.insertText", text(text));
    }

    private void keyDown(String key, int keyCode) {
        JsonObject event = new JsonObject();
        event.addProperty("type", "rawKeyDown");
        event.addProperty("key", key);
        event.addProperty("windowsVirtualKeyCode", keyCode);
        devTools.send("Input.dispatchKeyEvent", event);
    }

    private static JsonObject text(String text) {
        JsonObject parameters = new JsonObject();
        parameters.addProperty("text", text);
        return parameters;
    }
}
