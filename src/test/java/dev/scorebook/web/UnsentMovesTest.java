package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Moves that cannot be stored at once are neither lost nor doubled. There is no service worker here, as on plain HTTP. */
class UnsentMovesTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member mina = club.member("player");
    private final String joon = Club.unique("Joon");

    @Test
    void withNoSignalTheSheetHasTheRightScoreAndTurnAndTheScreenStaysAwake() {
        GameView game = club.play("bowling", null, null, mina.name(), joon);
        Page page = signedIn(mina, "en");
        page.setViewportSize(360, 640);
        page.addInitScript("""
                window.asked = [];
                navigator.storage.persist = async () => asked.push('storage');
                navigator.wakeLock.request = async () => asked.push('awake') && { release: () => asked.push('asleep') };""");
        visit(page, Club.path(game));
        page.context().setOffline(true);
        page.keyboard().type("X7/9");
        expect(page.locator("#live .score")).hasText(new String[] {"28", "10"});
        expect(page.locator("#live")).hasAttribute("data-next", "0");
        expect(page.locator(".unsent-moves .waiting")).hasText("4 moves unsent. Safe on this device.");
        expectInSight(page, ".unsent-moves .waiting", "[data-undo]");
        picture(page, "unsent");
        page.context().setOffline(false);
        expectStored(page, game, "X", "7", "/", "9");
        club.post(Club.path(game) + "/abandon", null).ok();
        page.waitForCondition(() -> page.evaluate("asked.join()").equals("awake,storage,asleep"));
        ignoreFailedRequests();
    }

    @Test
    void aRefusedTotalIsNeverQueuedSoLaterOnesLandOnTheRightPlayers() {
        GameView game = club.play("x01", null, null, mina.name(), joon);
        Page page = scoring(mina, game, Phone.UPRIGHT);
        page.context().setOffline(true);
        page.keyboard().type("60\n455\n");
        expect(page.locator(".pad .alert")).containsText("455");
        page.keyboard().type("41\n85\n");
        page.context().setOffline(false);
        page.keyboard().type("26\n");
        expectStored(page, game, "60", "41", "85", "26");
        expect(page.locator("#live .score")).hasText(new String[] {"356", "434"});
        ignoreFailedRequests();
    }

    @Test
    void undoTakesBackAHalfTypedTotalThenAnUnsentMoveThenAStoredOne() {
        GameView game = club.play("x01", "100 45", null, mina.name());
        Page page = scoring(mina, game, Phone.UPRIGHT);
        page.context().setOffline(true);
        page.keyboard().type("60\n14");
        for (String left : List.of("296", "356", "401")) {
            page.locator("[data-undo]").click();
            expect(page.locator("#live .score")).hasText(left);
        }
        page.context().setOffline(false);
        expectStored(page, game, "100");
        assertThat(club.items(Club.path(game) + "/events"))
                .as("the move that was never sent leaves no event")
                .hasSize(4);
        ignoreFailedRequests();
    }

    @Test
    void ballsThatASecondScorerHasEnteredTooAreStoredOnceWithNoQuestion() {
        GameView game = club.play("bowling", null, null, mina.name());
        Page page = scoring(mina, game, Phone.UPRIGHT);
        page.context().setOffline(true);
        page.keyboard().type("73X8");
        club.move(game, "7/");
        club.post(Club.path(game) + "/disputes", "{'reason': 'Wrong lane'}").ok();
        page.context().setOffline(false);
        expectStored(page, game, "7", "/", "X", "8");
        ignoreFailedRequests();
    }

    @Test
    void sheetsThatDifferAreBothShownAndNeitherGoesWithoutAnAnswer() {
        GameView game = club.play("bowling", null, null, mina.name(), joon);
        Page page = scoring(mina, game, Phone.UPRIGHT);
        whileCutOff(page, "72", () -> club.move(game, "8"));
        expect(page.locator(".which-sheet .score")).hasText(new String[] {"9", "0", "8", "0"});
        expect(page.locator("[data-difference] li")).hasText(new String[] {mina.name() + ": 7 2", mina.name() + ": 8"});
        expectInSight(page, ".answers button");
        picture(page, "which-sheet");
        page.keyboard().type("X");
        visit(page, "/");
        expect(page.locator("#unsent")).containsText("need your answer");
        link(page, "Open that game").click();
        assertThat(stored(game)).containsExactly("8");
        button(page, "This one is right").click();
        expectStored(page, game, "7", "2");

        whileCutOff(page, "5", () -> club.move(game, "X"));
        button(page, "The stored one is right").click();
        expect(page.locator("#live .score")).hasText(new String[] {"9", "10"});
        expectStored(page, game, "7", "2", "X");

        whileCutOff(page, "6", () -> club.post(Club.path(game) + "/moves", "{'notation': '4', 'seat': 1}"));
        button(page, "Both are right").click();
        expectStored(page, game, "7", "2", "X", "4", "6");

        whileCutOff(page, "1", () -> club.post(Club.path(game) + "/void", "{'reason': 'A slip'}"));
        expect(page.locator("[data-why]")).hasText("This game was voided meanwhile.");
        button(page, "Keep it as a separate game").click();
        page.waitForURL(address -> !address.contains(game.id().toString()));
        expectStored(page, shownOn(page), "7", "2", "X", "4", "6", "1");
        assertThat(shownOn(page).playedAt()).isEqualTo(game.playedAt());
        ignoreFailedRequests();
    }

    @Test
    void whatTheServerRefusesIsKeptWithItsReasonUntilItIsDropped() {
        GameView game = club.play("bowling", "7", null, mina.name());
        Page page = scoring(mina, game, Phone.UPRIGHT);
        page.route(
                "**/moves",
                route -> route.fulfill(
                        new Route.FulfillOptions().setStatus(413).setBody("{\"detail\": \"it is full\"}")));
        page.keyboard().type("2");
        expect(page.locator("[data-why]")).hasText("Not stored: it is full.");
        page.unrouteAll();
        button(page, "Try again").click();
        expectStored(page, game, "7", "2");

        whileCutOff(page, "u1", () -> {
            String dispute = club.post(Club.path(game) + "/disputes", "{'reason': 'One'}")
                    .ok()
                    .get("id")
                    .asText();
            club.post(
                    Club.path(game) + "/disputes/" + dispute + "/ruling", "{'decision': 'rejected', 'reason': 'Two'}");
        });
        expect(page.locator("[data-why]")).containsText("a ruling stands on this move");
        button(page, "Drop the unsent moves").click();
        expect(page.locator("#live .score")).hasText("9");
        expect(page.locator("[data-undo]")).isDisabled();
        expectFailedRequests();
    }

    @Test
    void twoTabsShareOneListWhichOutlivesThemAndAnyPageSends() {
        GameView game = club.play("bowling", null, null, mina.name());
        Page first = scoring(mina, game, Phone.UPRIGHT);
        Page second = beside(first, Club.path(game));
        List<String> warnings = new ArrayList<>();
        first.onDialog(dialog -> warnings.add(dialog.type()));
        first.context().route("**/moves", Route::abort);
        key(first, "7").click();
        expect(second.locator("#live .score")).hasText("7");
        key(second, "2").click();
        expect(first.locator("#live .score")).hasText("9");
        key(first, "X").click();
        second.close();

        visit(first, "/leaderboards");
        assertThat(warnings).containsExactly("beforeunload");
        expect(first.locator("#unsent")).containsText("Moves waiting to be sent: 3");
        first.context().unrouteAll();
        expect(first.locator("#unsent")).isHidden();
        first.waitForCondition(() -> stored(game).equals(List.of("7", "2", "X")));
        expectFailedRequests();
    }

    @Test
    void movesWaitForASignInAndGoInAnothersNameOnlyIfThatPersonSaysSo() {
        GameView game = club.play("bowling", null, null, mina.name());
        Page page = scoring(mina, game, Phone.UPRIGHT);
        page.context().clearCookies();
        page.keyboard().type("7");
        expect(page.locator(".unsent-moves .waiting")).hasText("1 move unsent. You are signed out.");
        picture(page, "signed-out");
        link(page, "Sign in").click();
        expect(page.getByText("This browser holds unsent moves")).isVisible();
        page.getByLabel("Name").fill(mina.name());
        page.getByLabel("Password").fill("correct horse");
        button(page, "Sign in").click();
        page.waitForURL(Club.path(game));
        started(page);
        expectStored(page, game, "7");

        Club.Member referee = club.member("referee");
        Page other = beside(page, "/");
        page.context().route("**/moves", Route::abort);
        page.keyboard().type("2");
        signIn(other, club, referee);
        page.context().unrouteAll();
        expect(page.locator(".unsent-moves .waiting")).hasText("1 move unsent. You are signed out.");
        page.close();
        expect(other.locator("#unsent")).containsText("Someone else has left unsent moves");
        link(other, "Open that game").click();
        button(other, "Leave them for that person").click();
        expect(other.locator("#live .score")).hasText("7");
        assertThat(stored(game)).containsExactly("7");
        other.reload();
        button(other, "Send them in my name").click();
        expectStored(other, game, "7", "2");
        assertThat(club.items(Club.path(game) + "/events").get(2).toString())
                .contains(referee.id().toString());
        expectFailedRequests();
    }

    /** The entries are as that release's pad wrote them. */
    @Test
    void movesThatTheSecondReleaseLeftUnsentAreSentOrShown() {
        GameView game = club.play("x01", null, null, mina.name(), joon);
        Page page = signedIn(mina, "en");
        page.evaluate("""
                ([game, by]) => ['60', '41', '455', '85'].forEach((label, order) => localStorage.setItem(`write ${game} k${order}`,
                  JSON.stringify({version: order ? 0 : 1, action: 'moves', label, body: {notation: label}, field: 'line',
                    key: `k${order}`, order, game, by, state: order ? 'new' : 'tried'})))""", List.of(game.id().toString(), mina.id().toString()));
        visit(page, Club.path(game));
        expect(page.locator("#unsent")).containsText("Moves were not recorded: 455 85");
        expect(page.locator("#live .score")).hasText(new String[] {"441", "460"});
        button(page, "Dismiss").click();
        expectStored(page, game, "60", "41");
        expectFailedRequests();
    }

    private static void whileCutOff(Page page, String keys, Runnable meanwhile) {
        page.context().setOffline(true);
        page.keyboard().type(keys);
        meanwhile.run();
        page.context().setOffline(false);
    }
}
