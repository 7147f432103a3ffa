package dev.scorebook.web;

import java.net.URI;
import org.junit.jupiter.api.Test;

/** The way from a word game to 덧셈왕, and back. */
class KeywordTest extends AtTheKeyboard {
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
        String launched = page.url();
        link(page, "낱말 게임으로 돌아가기").click();
        started(page);
        button(page, "이어 하기").click();
        expect(page.locator(".target")).hasText("하다");
        link(page, "이 게임에서 시작한 덧셈왕").click();
        page.waitForURL(launched);
        started(page);

        club.post(URI.create(launched).getPath() + "/abandon", null).ok();
        button(page, "한 번 더").click();
        page.waitForURL(address -> !address.equals(launched));
        expect(link(page, "낱말 게임으로 돌아가기")).hasAttribute("href", game);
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
}
