package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import org.junit.jupiter.api.Test;

/** A fixture's pages offer what its rules allow, and no more. */
class OwnResultsPagesTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member secretary = club.member("referee");
    private final Club.Member bo = club.member("player");

    @Test
    void aRefereesOwnLiveGameIsLockedInTheGridUntilItIsVoided() {
        String fixture = fixture("bowling");
        String game = start(fixture, "{'players': ['" + secretary.name() + "']}");
        club.post(game + "/moves", "{'notation': '" + "9-".repeat(10) + "'}").ok();
        club.post(fixture + "/lines", "{'lines': [{'entrant': 1, 'scores': [null, 150]}]}")
                .ok();

        Page page = signedIn(secretary, "ko");
        page.setViewportSize(360, 640);
        visit(page, fixture);

        expect(page.getByLabel(secretary.name() + ", 1게임")).not().isEditable();
        expect(page.getByLabel(secretary.name() + ", 2게임")).isEditable();
        expect(page.locator("#by-ruling")).isVisible();
        page.getByLabel(secretary.name() + ", 1게임").evaluate("""
                field => {
                  const clipboardData = new DataTransfer();
                  clipboardData.setData("text/plain", "200\\t201\\t202");
                  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
                }""");
        expect(page.locator(".saving .alert")).containsText("붙여 넣지 않았습니다");
        expect(page.getByLabel(secretary.name() + ", 2게임")).hasValue("150");
        picture(page, "own-cell");

        club.post(game + "/void", "{'reason': 'Wrong lane'}").ok();
        expect(page.getByLabel(secretary.name() + ", 1게임")).isEditable();
    }

    @Test
    void aRefereeIsNotOfferedToVoidOrOverturnTheirOwnMatch() {
        String fixture = fixture("x01");
        club.post(start(fixture, "{}") + "/moves", "{'notation': '60 180 60 180 60 T20 T19 D12'}")
                .ok();

        Page page = signedIn(secretary, "en");
        visit(page, fixture);

        expect(page.getByText("Correct it")).hasCount(0);
        assertThat(page.locator("[name=entrant] option[disabled]").allTextContents())
                .containsExactly(bo.name());
    }

    @Test
    void anOpponentKeepsScoreOnThePadButCannotAbandonTheGame() {
        String game = start(fixture("bowling"), "{'players': ['" + secretary.name() + "']}");

        Page page = signedIn(bo, "en");
        page.setViewportSize(360, 640);
        visit(page, game);
        key(page, "X").click();

        await().until(() -> club.items(game + "/replay").size() == 1);
        expect(page.getByText("Abandon the game")).hasCount(0);
        expect(page.locator("a[href*='/dispute?']")).hasCount(0);
        picture(page, "chalker");
    }

    private String fixture(String kind) {
        String body =
                "{'name': 'Tuesday', 'format': 'league', 'kind': '%s', 'startsOn': '1901-01-01', 'entrants': [{'players': ['%s']}, {'players': ['%s']}]}";
        return "/competitions/"
                + club.post("/competitions", body.formatted(kind, secretary.name(), bo.name()))
                        .ok()
                        .get("id")
                        .asText() + "/fixtures/1.1";
    }

    private String start(String fixture, String body) {
        return "/games/" + club.post(fixture + "/games", body).ok().get("id").asText();
    }
}
