package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import dev.scorebook.rules.Kinds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The game as the other phones and the TV see it. */
class WatchingTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member mina = club.member("player");

    @Test
    void eightWindowsOfOneBrowserAllFollowTheirGames() {
        List<GameView> games = IntStream.range(0, 8)
                .mapToObj(lane -> club.play("bowling", null, null, mina.name()))
                .toList();
        Page scorer = scoring(mina, games.get(0), Phone.UPRIGHT);
        List<Page> windows = new ArrayList<>(List.of(scorer));
        games.stream().skip(1).forEach(game -> windows.add(beside(scorer, Club.path(game) + "?tv=true")));

        key(scorer, "7").click();
        games.stream().skip(1).forEach(game -> club.move(game, "7"));
        windows.forEach(window -> expect(window.locator(".score")).hasText("7"));
    }

    @Test
    void aTvFollowsWithoutStorageAStreamOrWhatNewerBrowsersHave() {
        GameView game = club.play("x01", null, null, mina.name());
        Page tv = open(club, "en");
        tv.addInitScript("""
                delete AbortSignal.timeout; delete Array.prototype.at; delete Object.hasOwn;
                Object.defineProperty(window, "localStorage", { value: null });""");
        tv.route("**/stream", Route::abort);
        visit(tv, Club.path(game) + "?tv=true&utm_source=chat");
        club.move(game, "60");
        expect(tv.locator(".score")).hasText("441");
        expect(tv.locator("#outdated")).isHidden();

        tv.context().setOffline(true);
        expect(tv.locator("#notice")).containsText("The connection is lost");
        club.move(game, "41");
        tv.context().setOffline(false);
        expect(tv.locator(".score")).hasText("400");
        expect(tv.locator("#notice")).isEmpty();
        expectFailedRequests();
    }

    @Test
    void aBrowserThatIsTooOldOrCannotStartThePadSaysSo() {
        GameView game = club.play("bowling", "7", null, mina.name());
        Page old = open(club, "en");
        old.addInitScript("delete Element.prototype.replaceChildren");
        old.navigate(Club.path(game));
        expect(old.locator("#outdated")).isVisible();
        expect(old.locator(".score")).hasText("7");

        Page broken = signedIn(mina, "en");
        broken.route("**/pad.js", Route::abort);
        broken.navigate(Club.path(game));
        expect(broken.locator("#unstarted")).isVisible();
        broken.waitForCondition(() -> errors.removeIf(error -> error.contains("pad.js")));
        expectFailedRequests();
    }

    @ParameterizedTest
    @EnumSource
    void noNameIsCutShortOnAPhone(Phone phone) {
        List<String> names = List.of(
                mina.name(), Club.unique("Alexandria Featherstonehaugh"), Club.unique("남궁민수"), Club.unique("Bo"));
        Page page = open(club, "ko");
        page.setViewportSize(phone.width, phone.height);
        for (String kind : List.of("cricket", "x01")) {
            visit(page, Club.path(club.play(kind, Map.of(), "T20 T20 T19 SB", null, names)));
            expect(page.locator(".who a")).hasText(names.toArray(String[]::new));
            page.locator(".who").first().evaluate("name => name.closest('#live').scrollIntoView()");
            expectInSight(page, ".who");
            assertThat(page.evaluate("""
                    [...document.querySelectorAll("#live .who, #live .who a, #live thead th")]
                      .filter(name => name.scrollWidth > name.clientWidth).map(name => name.textContent)""")).isEqualTo(List.of());
        }
    }

    @Test
    void everySeatOfEveryKindIsOnTheTv() {
        List<String> names = IntStream.range(0, 16)
                .mapToObj(seat -> Club.unique(seat % 2 == 0 ? "김민아" : "Alexander Park"))
                .toList();
        Page tv = open(club, "en");
        tv.setViewportSize(1280, 720);
        for (String kind : List.of("cricket", "x01", "bowling", "darts")) {
            for (int seats : List.of(2, Kinds.named(kind).mostSeats())) {
                visit(tv, Club.path(club.play(kind, Map.of(), null, null, names.subList(0, seats))) + "?tv=true");
                expect(tv.locator(".score")).hasCount(seats);
                expectInSight(tv, ".who", ".score", "#live");
                picture(tv, "tv-" + kind + "-" + seats);
            }
        }
    }

    @Test
    void aRematchIsOneGameThatEveryPhoneAndTheTvFollow() {
        Club.Member joon = club.member("player");
        GameView first = club.play("x01", Map.of("start", 40), "D20", null, List.of(mina.name(), joon.name()));
        Page minas = scoring(mina, first, Phone.SHORT);
        Page joons = scoring(joon, first, Phone.ON_ITS_SIDE);
        Page tv = open(club, "ko");
        visit(tv, Club.path(first) + "?tv=true");

        joons.route("**/news*", Route::abort);
        button(minas, "Rematch").dblclick();
        expect(minas.locator(".score")).hasText(new String[] {"40", "40"});
        minas.waitForURL(address -> !address.contains(first.id().toString()));
        button(joons, "Rematch").click();
        joons.waitForURL(minas.url());
        joons.unrouteAll();
        tv.waitForURL(minas.url() + "?tv=true");

        String second = minas.url();
        started(joons);
        joons.keyboard().type("D20\n");
        button(joons, "Rematch").click();
        joons.waitForURL(address -> !address.startsWith(second));
        minas.waitForURL(joons.url());
        tv.waitForURL(joons.url() + "?tv=true");
        assertThat(club.items("/games?fresh=true&player=" + mina.id())).hasSize(3);

        visit(minas, Club.path(first));
        link(minas, "To the rematch").click();
        minas.waitForURL(joons.url());
        errors.removeIf(error -> error.startsWith("Failed to load resource"));
    }

    @Test
    void rematchesAskedForAtOnceAreOneGameAndOnlyItsScorersMayAsk() {
        GameView first = club.play("darts", "1S 1S 1S", null, mina.name());
        String path = "~" + Club.path(first) + "/rematch";
        List<String> answers = Club.atOnce(
                6,
                index -> club.send(index % 2 == 0 ? mina.token() : club.token, "POST", path, null)
                        .headers()
                        .firstValue("HX-Redirect")
                        .orElseThrow());
        assertThat(Set.copyOf(answers)).hasSize(1);
        assertThat(club.send(club.member("player").token(), "POST", path, null).status())
                .isEqualTo(403);
        assertThat(club.post("~" + answers.get(0) + "/rematch", null).status()).isEqualTo(409);
    }

    @Test
    void someoneWhoGetsNoPadIsToldWhy() {
        GameView game = club.play("bowling", null, null, mina.name());
        Club.Member stranger = club.member("player");
        Page page = scoring(stranger, game, Phone.SHORT);
        expect(page.locator("#watching"))
                .containsText(
                        "Only its players and referees can keep score, and you are signed in as " + stranger.name());
        expectInSight(page, "#watching");

        page.context().clearCookies();
        page.reload();
        expect(page.locator("#watching")).containsText("Sign in to keep score");
    }
}
