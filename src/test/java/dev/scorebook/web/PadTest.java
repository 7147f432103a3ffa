package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.Plays;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is tapped or typed on a pad is what is stored, and the scorer can see that it was. */
class PadTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member mina = club.member("player");
    private final String joon = Club.unique("Joon");

    @ParameterizedTest
    @EnumSource
    void noPadMovesUnderAFingerAndEachFitsBesideItsSheetAndAMessage(Phone phone) {
        Page page = signedIn(mina, "en");
        page.setViewportSize(phone.width, phone.height);
        tapOneSpot(page, "x01", "board", "[data-bed=DB]", "DB", ".up .score");
        tapOneSpot(page, "x01", "keys", "[data-key='20']", "S20", ".up .score");
        tapOneSpot(page, "x01", "total", "[data-key=BUST]", "BUST", ".up .score");
        tapOneSpot(page, "cricket", "keys", "[data-key=T20]", "T20", ".slates tr:not(.rate)");
        tapOneSpot(page, "cricket", "board", "[data-bed=DB]", "DB", ".up .score");
        tapOneSpot(page, "bowling", null, "[data-key=X]", "X", ".up .score");
        tapOneSpot(page, "darts", null, "[data-key='5']", "5S", ".up .score");
    }

    /** Four moves pass the turn on in every kind. The finger stays where the key first was. */
    private void tapOneSpot(Page page, String kind, String panel, String key, String move, String sheet) {
        GameView game = club.play(kind, null, null, mina.name(), joon, Club.unique("Bo"), Club.unique("Ann"));
        visit(page, Club.path(game));
        if (panel != null) {
            page.locator("[name=panel][value=" + panel + "]").check();
        }
        BoundingBox spot = page.locator(key).boundingBox();
        BoundingBox undo = button(page, "Undo").boundingBox();
        for (int tap = 1; tap <= 4; tap++) {
            expect(page.locator(key)).not().hasAttribute("aria-disabled", "true");
            page.mouse().click(spot.x + spot.width / 2, spot.y + spot.height / 2);
            expect(page.locator("#live")).hasAttribute("data-version", String.valueOf(tap + 1));
        }
        expectStored(page, game, move, move, move, move);

        page.locator("[data-paste] input")
                .evaluate("field => { field.value = 'Q'; field.form.noValidate = true; field.form.requestSubmit(); }");
        expectInSight(page, ".pad .alert", sheet, ".pad-keys", "[data-undo]");
        assertThat(page.locator(key).boundingBox()).usingRecursiveComparison().isEqualTo(spot);
        assertThat(button(page, "Undo").boundingBox())
                .usingRecursiveComparison()
                .isEqualTo(undo);
        picture(page, "pad-" + kind + "-" + panel + "-" + page.viewportSize().width);
    }

    @Test
    void aTapShowsAtOnceADoubleTapBustsOnceAndWhatIsRefusedStaysInItsField() {
        GameView game = club.play("x01", null, null, mina.name(), joon);
        Page page = scoring(mina, game, Phone.SHORT);
        List<Route> late = new ArrayList<>();
        page.route("**/moves", late::add);
        page.keyboard().type("180\n180\n180\n");
        expect(page.locator(".score")).hasText(new String[] {"141", "321"});
        expect(page.locator(".recent .dashed")).hasCount(3);
        expect(page.locator(".saved")).hasText("Not saved");
        page.waitForCondition(() -> !late.isEmpty());
        late.get(0).resume();
        page.unroute("**/moves");
        expectStored(page, game, "180", "180", "180");
        expect(page.locator(".saved")).hasText("Saved");
        expect(page.locator(".recent .most")).hasCount(3);

        key(page, "BUST").dblclick();
        expectStored(page, game, "180", "180", "180", "BUST");

        page.getByLabel("Board").first().check();
        page.reload();
        started(page);
        expect(page.locator(".dartboard")).isVisible();
        page.getByLabel("Total").check();
        press(page, "4", "5", "Undo");
        expect(page.getByLabel("Score to enter")).isEmpty();
        press(page, "1", "6", "3", "Enter");
        expect(page.getByLabel("Score to enter")).hasValue("163");
        expectInSight(page, ".pad .alert", ".entry-line");
        press(page, "1", "6", "3", "0");
        expect(page.getByLabel("Score to enter")).hasValue("1630");
        press(page, "Enter");
        expect(page.locator(".pad .alert")).not().isEmpty();
        expect(page.getByLabel("Score to enter")).hasValue("1630");
        page.keyboard().type("178");
        expect(page.getByLabel("Score to enter")).hasValue("178");
        page.keyboard().press("Enter");
        expect(page.locator(".pad .alert")).containsText("178");
        page.keyboard().type("176\n");
        expect(page.locator(".pad .alert")).containsText("176");
        expect(page.getByLabel("Score to enter")).hasValue("176");
        press(page, "1", "7", "9");
        expect(page.getByLabel("Score to enter")).hasValue("179");
        press(page, "Enter");
        expect(page.locator(".pad .alert")).containsText("179");
        press(page, "Erase a digit", "Erase a digit", "Enter");
        expectStored(page, game, "180", "180", "180", "BUST", "1");
        expect(page.locator(".pad .alert")).isEmpty();

        page.getByText("Paste a whole game").click();
        Locator pasted = page.getByLabel("Moves", new Page.GetByLabelOptions().setExact(true));
        pasted.fill("60 T25");
        button(page, "Record").click();
        expect(page.locator(".pad .alert")).containsText("T25");
        expect(page.locator(".pad .alert")).not().containsText("SEAT");
        expect(pasted).hasValue("60 T25");
        expectStored(page, game, "180", "180", "180", "BUST", "1");
    }

    @ParameterizedTest
    @EnumSource
    void threeThrowsAreTypedAsTheyAreWritten(Phone phone) {
        Page page = scoring(mina, club.play("darts", null, null, mina.name()), phone);
        page.keyboard().type("1S2D*3T");
        expectInSight(page, ".entry-line");
        page.keyboard().press("Enter");
        expect(page.locator(".score")).hasText("37");

        visit(page, Club.path(club.play("darts", null, null, mina.name())));
        page.keyboard().type("1ㄴ2ㅇ*3ㅆ\n");
        expect(page.locator(".score")).hasText("37");
    }

    @ParameterizedTest
    @EnumSource
    void whoIsBowlingHoldsForOneFrame(Phone phone) {
        Page page = scoring(mina, club.play("bowling", null, null, mina.name(), joon), phone);
        button(page, joon + " goes next").click();
        key(page, "6").click();
        button(page, "Undo").click();
        for (String ball : List.of("7", "2", "X")) {
            key(page, ball).click();
        }
        expect(page.locator(".score")).hasText(new String[] {"10", "9"});
    }

    @Test
    void aRefusalNamesThePlayerInEitherLanguage() {
        GameView game = club.play("bowling", "X", null, mina.name(), joon);
        Map.of("en", "Not recorded: " + joon + ": frame 1: 7 + 8", "ko", "기록되지 않음: " + joon + ": 1프레임: 7 + 8")
                .forEach((language, message) -> {
                    Page page = signedIn(mina, language);
                    visit(page, Club.path(game));
                    page.locator(".pad summary").first().click();
                    page.locator("[data-paste] input").fill("7 8");
                    page.locator("[data-paste] select").selectOption("1");
                    page.locator("[data-paste] button").click();
                    expect(page.locator(".pad .alert")).containsText(message);
                    expect(page.locator("[data-paste] select")).hasValue("1");
                    key(page, "/").click(new Locator.ClickOptions().setForce(true));
                    expect(page.locator(".pad .alert")).containsText("(/)");
                });
        assertThat(stored(game)).containsExactly("X");
    }

    @Test
    void theFormOfANewGameCallsItsFieldsByTheirLabels() {
        Page page = signedIn(mina, "en");
        visit(page, "/new/x01?utm_source=chat");
        page.getByLabel("Legs to win").fill("2");
        page.getByLabel("Or best of").fill("3");
        button(page, "Start").click();
        expect(page.locator("main .alert"))
                .hasText("A match is either the best of some legs or the first to some, not both.");

        visit(page, "/new/x01?start=301&utm_source=chat&fbclid=1");
        button(page, "Start").click();
        expect(page.locator(".score")).hasText("301");
        expectFailedRequests();
    }

    @Test
    void undoIsOfferedOnlyWhileItCanWork() {
        GameView game = club.play("bowling", null, null, mina.name());
        Page page = scoring(mina, game, Phone.SHORT);
        Locator undo = page.locator("[data-undo]");
        expect(undo).isDisabled();
        club.move(game, "7");
        expect(undo).isEnabled();

        String dispute = club.post(Club.path(game) + "/disputes", "{'reason': 'Eight'}")
                .ok()
                .get("id")
                .asText();
        club.post(Club.path(game) + "/disputes/" + dispute + "/ruling", "{'decision': 'rejected', 'reason': 'Seven'}")
                .ok();
        expect(undo).isDisabled();
        club.post(Club.path(game) + "/abandon", null).ok();
        expect(undo).isHidden();

        visit(page, Club.path(club.play("bowling", Plays.GAME_147, null, mina.name())));
        expect(button(page, "Rematch")).isVisible();
        expect(undo).isHidden();
    }

    @Test
    void undoGoesWhenTheTimeToUndoAFinishRunsOut() {
        try (Club other = club.neighbour()) {
            Club.Member ann = other.member("player");
            GameView game = other.play("bowling", null, null, ann.name());
            other.send(ann.token(), "POST", Club.path(game) + "/moves", "{'notation': '" + Plays.GAME_147 + "'}")
                    .ok();
            Page page = open(other, "en");
            signIn(page, other, ann);
            visit(page, Club.path(game));
            expect(button(page, "Undo")).isEnabled();
            other.tamper("update events set at = '2020-01-01T00:00:00.000Z'");
            expect(page.locator("[data-undo]")).isHidden();
            page.close();
        }
    }

    @Test
    void onlyAPadLoadsTheRules() {
        GameView game = club.play("bowling", "X X", null, mina.name());
        Page page = signedIn(mina, "en");
        String loaded =
                "performance.getEntriesByType('resource').filter(one => one.name.endsWith('/engine.js')).length";
        for (String path : List.of("/", Club.path(game) + "?tv=true", Club.path(game) + "/replay")) {
            visit(page, path);
            assertThat(page.evaluate(loaded)).as(path).isEqualTo(0);
        }
        visit(page, Club.path(game));
        assertThat(page.evaluate(loaded)).isEqualTo(1);
        assertThat(key(page, "X")
                        .evaluate("key => { key.click(); return document.querySelector('#live > .feat').innerText; }"))
                .asString()
                .contains("TURKEY!", "3 strikes in a row");
        expect(page.locator(".feat:visible")).hasCount(0);
    }

    /** Such a kind's page lacks just these two attributes. */
    @Test
    void thePadOfAKindThatIsNotCompiledAsksTheServerAndStopsAtARefusal() {
        GameView game = club.play("bowling", null, null, mina.name());
        Page page = open(new Browser.NewContextOptions()
                .setBaseURL(club.server.url())
                .setLocale("en")
                .setServiceWorkers(ServiceWorkerPolicy.BLOCK));
        signIn(page, club, mina);
        page.route("**" + Club.path(game), route -> {
            APIResponse drawn = route.fetch();
            route.fulfill(new Route.FulfillOptions()
                    .setResponse(drawn)
                    .setBody(drawn.text().replaceAll(" data-(scores|stored)=\"[^\"]*\"", "")));
        });
        visit(page, Club.path(game));
        page.keyboard().type("X7");
        expect(page.locator(".mark")).hasText(new String[] {"X", "7"});
        page.evaluate("['8', '2'].forEach(pins => document.querySelector(`[data-key='${pins}']`).click())");
        expect(page.locator(".pad .alert")).containsText("7 + 8 is more than 10 pins");
        button(page, "Undo").click();
        expect(page.locator(".mark")).hasText(new String[] {"X"});
        page.context().setOffline(true);
        page.keyboard().type("9");
        expect(page.locator(".pad .alert")).hasText("Not recorded: the server cannot be reached.");
        assertThat(stored(game)).containsExactly("X");
        expectFailedRequests();
    }

    private static void press(Page page, String... buttons) {
        for (String name : buttons) {
            button(page, name).click();
        }
    }
}
