package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.store.Json;
import dev.scorebook.web.views.TypingPage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Korean as input methods really send it. */
class InputMethodsTest extends AtTheKeyboard {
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
        assertThat(Json.read(page.locator("[data-film]").getAttribute("data-film"), TypingPage.Film.class)
                        .frames())
                .filteredOn(frame -> !frame.value().isEmpty())
                .extracting(TypingPage.Frame::accuracy)
                .containsOnly("100.0%");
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
    void aCheonjiinKeypadGoesThroughOtherLettersAndMakesNoMistake() {
        for (String line : List.of("ㅅ ㅎ 히 하 핟 하디 하다", "ㄱ 기 가")) {
            for (String value : line.split(" ", -1)) {
                page.waitForTimeout(30);
                keyDown("Unidentified", 229);
                compose(value);
            }
            page.locator("#typed").evaluate("field => field.form.requestSubmit()");
            expect(page.locator("#live .typed")).containsText(line.substring(line.lastIndexOf(' ') + 1));
            page.waitForCondition(() -> page.locator("#typed").inputValue().isEmpty());
        }
        assertCleanlyTyped();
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
}
