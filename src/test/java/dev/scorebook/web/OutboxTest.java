package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Moves that cannot be stored at once are neither lost nor doubled. */
class OutboxTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member mina = club.member("player");
    private final GameView game = club.play("bowling", null, null, mina.name());

    @ParameterizedTest
    @EnumSource
    void undoCancelsAMoveThatWasNeverSent(Phone phone) {
        Page page = scoring(mina, game, phone);
        page.context().setOffline(true);
        tap(page, "7", "8");
        button(page, "Undo").click();
        tap(page, "2", "X", "9", "/");
        expect(page.locator(".waiting")).hasText("No connection. Will be sent: 7 2 X 9 /");
        expectInSight(page, ".waiting", ".up", "[data-undo]");
        expect(page.locator(".score").first()).not().hasCSS("opacity", "1");

        page.context().setOffline(false);
        expectStored(page, game, "7", "2", "X", "9", "/");
        expect(page.locator(".score").first()).hasCSS("opacity", "1");
        assertThat(club.items(Club.path(game) + "/events")).hasSize(6);
        expectFailedRequests();
    }

    @Test
    void theUndoOfASlipThatMayHaveArrivedTakesBackNothingElse() {
        Page page = scoring(mina, game, Phone.UPRIGHT);
        page.route("**/moves", route -> {
            if (route.request().postData().contains("8")) {
                route.abort();
            } else {
                route.resume();
            }
        });
        page.route("**/live", Route::abort);
        tap(page, "7", "8");
        expect(page.locator(".waiting")).hasText("No connection. Will be sent: 8");
        button(page, "Undo").click();
        tap(page, "2");

        page.unrouteAll();
        expectStored(page, game, "7", "2");
        expect(page.locator(".pad .alert")).isEmpty();
        expectFailedRequests();
    }

    @ParameterizedTest
    @EnumSource
    void refusedMovesOutlastATapAndAReloadAndAreCorrected(Phone phone) {
        Page page = scoring(mina, game, phone);
        page.context().setOffline(true);
        tap(page, "7", "8", "X", "9", "/");
        page.context().setOffline(false);
        expect(page.locator(".pad .alert")).hasText("Not recorded: frame 1: 7 + 8 is more than 10 pins.");
        tap(page, "2");
        expectStored(page, game, "7", "2");

        page.reload();
        started(page);
        Locator refused = page.locator(".refused input");
        assertThat(refused.all()).extracting(Locator::inputValue).containsExactly("8", "X", "9", "/");
        expectInSight(page, ".pad .alert", ".refused", ".up", "[data-undo]");
        refused.nth(0).fill("");
        refused.nth(2).fill("6");
        button(page, "Send again").click();
        expectStored(page, game, "7", "2", "X", "6", "/");
        expect(page.locator(".refused")).isHidden();
        expectFailedRequests();
    }

    @Test
    void twoTabsShareOneQueueWhichAnyPageSends() {
        Page first = scoring(mina, game, Phone.UPRIGHT);
        Page second = beside(first, Club.path(game));
        first.context().route("**/moves", Route::abort);
        tap(first, "7");
        expect(second.locator(".waiting")).containsText("7");
        tap(second, "2");
        expect(first.locator(".waiting")).containsText("7 2");
        tap(first, "X");
        second.close();

        visit(first, "/leaderboards");
        expect(first.locator("#unsent")).containsText("Moves are waiting to be sent: 7 2 X");
        first.context().unrouteAll();
        expect(first.locator("#unsent")).isHidden();
        first.waitForCondition(() -> stored(game).equals(List.of("7", "2", "X")));
        expectFailedRequests();
    }

    @Test
    void movesOvertakenByAnotherScorerAreToldOfOnAnyPageUntilDismissed() {
        Page page = scoring(mina, game, Phone.UPRIGHT);
        page.route("**/moves", Route::abort);
        tap(page, "7", "2");
        club.move(game, "7");
        visit(page, "/");
        page.unrouteAll();
        expect(page.locator("#unsent")).containsText("Moves were not recorded: 7 2");

        link(page, "Open that game").click();
        expect(page.locator(".pad .alert")).hasText("Not recorded: someone else changed the game first.");
        button(page, "Dismiss").click();
        visit(page, Club.path(game));
        expect(page.locator(".pad .alert")).isEmpty();
        expectStored(page, game, "7");
        expectFailedRequests();
    }

    @Test
    void aDisputeOpenedMeanwhileHoldsNoMoveUp() {
        Page page = scoring(mina, game, Phone.UPRIGHT);
        page.context().setOffline(true);
        tap(page, "7", "2");
        club.post(Club.path(game) + "/disputes", "{'reason': 'Wrong lane'}").ok();
        page.context().setOffline(false);
        expectStored(page, game, "7", "2");
        expectFailedRequests();
    }

    @Test
    void movesWaitForTheSignInOfWhoeverEnteredThem() {
        Page page = scoring(mina, game, Phone.UPRIGHT);
        page.context().clearCookies();
        tap(page, "7");
        expect(page.locator(".waiting")).hasText("Signed out. Sign in again, to send: 7");

        signIn(page, club, club.member("referee"));
        visit(page, Club.path(game));
        expectStored(page, game);
        signIn(page, club, mina);
        visit(page, Club.path(game));
        expectStored(page, game, "7");
        expectFailedRequests();
    }

    private static void tap(Page page, String... keys) {
        for (String key : keys) {
            key(page, key).click();
        }
    }
}
