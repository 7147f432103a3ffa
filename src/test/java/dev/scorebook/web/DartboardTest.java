package dev.scorebook.web;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DartboardTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member mina = club.member("player");
    private final String joon = club.member("player").name();

    @Test
    void aMatchOfX01IsKeptOnTheBoardTheKeysTheNumberPadAndTheKeyboard() {
        Page page = newGame("X01");
        page.getByLabel("Start at").fill("301");
        page.getByLabel("Legs to win").fill("2");
        start(page);
        Locator scores = page.locator(".score");

        page.locator("[name=panel][value=board]").check();
        page.locator("[data-bed=T20]").click(new Locator.ClickOptions().setClickCount(3));
        expect(scores).hasText(new String[] {"121", "301"});
        page.keyboard().type("45\n");
        page.getByLabel("Darts", new Page.GetByLabelOptions().setExact(true)).check();
        key(page, "20").click();
        expect(page.locator(".up .checkout")).hasText("T17 DB");
        picture(page, "x01-darts");
        page.getByLabel("Treble").check();
        key(page, "17").click();
        page.getByLabel("Double").check();
        key(page, "SB").click();
        expect(scores).hasText(new String[] {"25", "256"});

        page.getByLabel("Total").check();
        for (String pressed : List.of("1", "7", "Erase a digit", "6", "3", "Enter")) {
            button(page, pressed).click();
        }
        expect(page.locator(".pad .alert")).containsText("three darts cannot make 163");
        key(page, "BUST").click();
        for (String pressed : List.of("2", "5", "Enter")) {
            button(page, pressed).click();
        }
        expect(page.locator("[data-ask] button:not(.illegal)")).hasText(new String[] {"2 darts", "3 darts"});
        picture(page, "x01-total");
        key(page, "@2").click();
        expect(page.locator(".caption").last()).hasText("Leg 1: " + mina.name() + " won in 8 darts");
        expect(page.locator(".up .who")).hasText(joon);

        page.getByText("Decide the leg").click();
        page.getByLabel("Who was nearest?").selectOption("0");
        button(page, "Give the leg").click();
        expect(page.locator(".who").first()).containsText("winner");
        button(page, "Rematch").click();
        expect(page.locator(".caption")).hasText(new String[] {"Leg 1"});
    }

    @Test
    void aLegOfCutThroatCricketIsChalkedUp() {
        Page page = newGame("Cricket");
        page.getByLabel("Points").selectOption("true");
        start(page);
        for (String dart : List.of("T20", "S20", "D19")) {
            key(page, dart).click();
        }
        expect(page.locator(".score")).hasText(new String[] {"0", "20"});
        expect(page.getByLabel("2 marks")).hasCount(1);
        page.keyboard().type("s1 miss s5 t19 t18 t17 miss miss miss t16 t15 t1\nu\n");
        expect(page.locator(".up .hand")).hasText("T16 T15");
        page.getByLabel("Board", new Page.GetByLabelOptions().setExact(true)).check();
        page.locator("[data-bed=DB]").click();
        page.locator(".dartboard button").click(new Locator.ClickOptions().setClickCount(3));
        page.locator("[data-bed=DB]").click();
        expect(page.locator(".who").first()).containsText("winner");
        expect(page.getByLabel("closed")).hasCount(7);
    }

    @Test
    void aTappedVisitIsDisputedAndThePreviewShowsTheBustThatFollows() {
        GameView game = club.play("x01", Map.of("start", 201), "S1 S1 S1 100 26 60", null, List.of(joon, mina.name()));
        Page referee = signedIn(club.member("referee"), "ko");
        visit(referee, Club.path(game));
        referee.locator(".visits a").nth(1).click();
        started(referee);
        referee.locator("[name=reason]").fill("140이었습니다");
        button(referee, "심판에게 보내기").click();
        referee.locator("a[href*='/disputes/']").click();
        started(referee);
        referee.locator(".marked [name^=move-]").fill("140");
        expect(referee.locator("#after .confirm")).hasText(Pattern.compile("1레그 2라운드: 60.*이제 버스트입니다"));
        expect(referee.locator("#after .visits .bust")).hasCount(1);
        picture(referee, "x01-ruling");
    }

    private Page newGame(String title) {
        Page page = signedIn(mina, "en");
        page.locator("main a[href^='/new/']", new Page.LocatorOptions().setHasText(title))
                .first()
                .click();
        started(page);
        page.getByLabel("Someone else").fill(joon);
        return page;
    }

    private static void start(Page page) {
        button(page, "Start").click();
        page.waitForURL("**/games/*");
        started(page);
    }
}
