package dev.scorebook.web;

import java.net.URI;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PracticePagesTest extends AtTheKeyboard {
    @Test
    void anAccurateResultLeadsToARaceAndToADrillWhichThePlayersPageFollowsUp() {
        typeLines(2, "허");
        expect(button(page, "약한 글쇠 연습")).isVisible();
        expect(button(page, "이 기록과 대결")).hasCount(0);
        button(page, "한 번 더").click();
        beginTheNext();
        typeLines(2, null);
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
        expect(page.locator(".history tbody tr").first()).containsText("한글 · 낱말 · 약한 글쇠 · 100.0%");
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

        String accuracy = page.locator("#live .stats dd").nth(1).textContent();
        visit(page, URI.create(page.url()).getPath() + "/replay?at=1000");
        expect(page.locator("[data-figures]")).containsText(Pattern.compile("15.0초 .* 정확도 " + accuracy));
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
}
