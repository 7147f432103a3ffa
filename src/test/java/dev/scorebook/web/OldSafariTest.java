package dev.scorebook.web;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import org.junit.jupiter.api.Test;

/** Chromium, without what Safari lacked before 15.4. */
class OldSafariTest extends Browsing {
    private final Club club = Club.shared();

    @Test
    void aFormKnowsWhichButtonWasTappedThoughItHasNoSubmitterAndNoFocus() {
        GameView game = club.play("bowling", "7", null, Club.unique("Mina"));
        String disputes = Club.path(game) + "/disputes";
        String dispute =
                club.post(disputes, "{'reason': 'Eight'}").ok().get("id").asText();
        Page page = signedIn(club.member("referee"), "en");
        page.addInitScript("""
                delete SubmitEvent.prototype.submitter;
                addEventListener('mousedown', event => event.target.closest('button') && event.preventDefault());""");
        visit(page, disputes + "/" + dispute);
        page.getByLabel("Reason.").fill("It was seven");
        button(page, "Reject, and change nothing").click();
        page.waitForCondition(
                () -> club.items(disputes).get(0).get("status").asText().equals("rejected"));
    }
}
