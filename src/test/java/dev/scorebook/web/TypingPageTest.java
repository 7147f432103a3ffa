package dev.scorebook.web;

import com.microsoft.playwright.Page;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class TypingPageTest extends AtTheKeyboard {
    @Test
    void aMistakeIsMarkedAsItIsTyped() {
        commit("허");
        expect(page.locator("#live mark")).hasText("허");
        expect(page.locator(".target .wrong")).hasText("하");
        expect(page.locator(".guide .next")).hasAttribute("data-sign", "erase");
    }

    @Test
    void aSyllableThatIsStillBeingComposedIsNeverMarked() {
        compose("ㅎ", "허");
        expect(page.locator(".target .due")).hasText("하");
        expect(page.locator(".target .wrong")).hasCount(0);
        compose("하", "핟");
        expect(page.locator(".target .right")).hasText("하");
        expect(page.locator(".target .due")).hasText("다");
        expect(page.locator("[data-hint]")).hasText("ㅏ: 오른손 중지");
    }

    @Test
    void aReplayEndsOnTheResultsAccuracy() {
        commit("하다");
        page.keyboard().press("Enter");
        // Right so far, and a key short once it is submitted.
        commit("ㄱ");
        page.keyboard().press("Enter");
        expect(page.locator("#live")).hasAttribute("data-status", "finished");
        expect(page.locator("#live .stats")).containsText("83.3%");

        expect(page.locator("#missed .cap")).hasText("ㅏ");
        expect(page.locator(".pace text.slips")).hasCount(1);
        Page stranger = open(club, "en");
        visit(stranger, game + "/replay?at=1");
        expect(stranger.locator("#moment > .caption")).hasText(mina.name() + ", line 1");
        visit(page, game + "/replay");
        button(page, "재생").click();
        expect(page.locator("[data-figures]")).hasText(Pattern.compile("2 / 2 .* 정확도 83.3%"));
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
}
