package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import org.junit.jupiter.api.Test;

class PinDeckTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member mina = club.member("player");

    @Test
    void theLeaveIsTappedDrawnAndCountedOnThePlayersPage() {
        String game = Club.path(club.play("bowling", null, null, mina.name()));
        Page page = signedIn(mina, "en");
        page.setViewportSize(360, 640);
        visit(page, game);
        page.getByLabel("Pins left").first().check();
        page.getByLabel("Pin 10 is").click();
        page.getByLabel("Pin 7 is").click();
        button(page, "8 Left 7-10").click();
        expect(page.locator("#live .split")).hasCount(1);
        expect(page.getByLabel("Pin 4 is")).isDisabled();
        page.getByLabel("Pin 10 is").click();
        picture(page, "deck");
        button(page, "1 Left 10").click();
        expect(page.getByLabel("Pin 4 is")).isEnabled();
        expect(page.locator(".saved")).hasText("Saved");
        assertThat(club.get(game).ok().at("/seats/0/sheet/frames/0/standing")).hasToString("[[7,10],[10]]");

        club.post(game + "/moves", "{'notation': '[10]/ [10]- X X X X X X XXX'}")
                .ok();
        visit(page, "/players/" + mina.id());
        expect(page.locator(".leaves li")).hasText(new String[] {"10made 1 of 2", "7-10made 0 of 1"});
        picture(page, "leaves");
    }

    @Test
    void aRulingKeepsTheOtherPinsAndTheReplayDrawsThem() {
        GameView game = club.play("bowling", "[7-10][10] [4]/", null, mina.name());
        String disputes = Club.path(game) + "/disputes";
        String dispute = club.post(disputes, "{'reason': 'it was the six'}")
                .ok()
                .get("id")
                .asText();
        JsonNode ruled = club.post(
                        disputes + "/" + dispute + "/ruling",
                        "{'decision': 'upheld', 'reason': 'so it was', 'edits': [{'replace': 3, 'notation': '[6]'}]}")
                .ok();
        assertThat(ruled.findValues("standing")).hasToString("[[[7,10],[10]], [[6],null]]");

        Page page = open(club, "en");
        visit(page, Club.path(game) + "/replay?at=1");
        expect(page.locator(".frames .split")).hasCount(1);
        expect(page.locator(".frames .leave")).hasCount(1);
    }
}
