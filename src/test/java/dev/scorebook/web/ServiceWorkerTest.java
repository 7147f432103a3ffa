package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** On HTTPS and localhost, a pad opens with no signal. */
class ServiceWorkerTest extends WithPoorSignal {
    private static final String EVERYTHING_KEPT = """
            async () => {
              let all = JSON.stringify(localStorage);
              for (const name of await caches.keys())
                for (const kept of await (await caches.open(name)).matchAll()) all += await kept.text();
              return all;
            }""";

    @Test
    void aReloadWithNoSignalGivesThePadAndItsUnsentMoves() {
        GameView game = club.play("x01", Map.of("start", 101), null, null, List.of(mina.name()));
        page.waitForCondition(() -> (boolean) page.evaluate("navigator.serviceWorker.controller !== null"));
        assertThat(
                        page.evaluate(
                                "async () => Boolean(await caches.match(new URL('engine.js', document.querySelector('[type=module]').src)))"))
                .as("only pads load the rules")
                .isEqualTo(false);
        visit(page, Club.path(game));
        expectKept(release());
        assertThat(page.context()
                        .newCDPSession(page)
                        .send("Page.getAppManifest")
                        .getAsJsonArray("errors"))
                .isEmpty();
        page.keyboard().type("41\n");
        expectStored(page, game, "41");

        signal.strength = Signal.Strength.NONE;
        page.keyboard().type("20\n");
        reload();
        expect(page.locator(".score")).hasText("40");
        page.keyboard().type("D20\n");
        button(page, "Rematch").click();
        page.keyboard().type("60\n");
        reload();
        expect(page.locator(".score")).hasText("41");

        // The browser is closed, which ends its CSRF cookie, and the app is opened again.
        page.context().clearCookies(new BrowserContext.ClearCookiesOptions().setName("XSRF-TOKEN"));
        visit(page, "/");
        expect(page.locator(".rows li")).containsText(new String[] {"1 unsent", "2 unsent"});
        picture(page, "no-signal");
        link(page, "Darts X01: " + mina.name()).click();
        expect(page.locator(".waiting")).containsText("3 moves unsent");
        signal.strength = Signal.Strength.GOOD;
        page.waitForURL(address -> !address.contains(game.id().toString()));
        expectStored(page, game, "41", "20", "D20");
        expectStored(page, shownOn(page), "60");
    }

    @Test
    void aNewReleaseReplacesTheKeptOneAndSigningOutLeavesNothingOfTheGame() {
        GameView game = club.play("bowling", null, null, mina.name());
        visit(page, Club.path(game));
        String old = release();
        expectKept(old);
        signal.strength = Signal.Strength.NONE;
        page.keyboard().type("72");
        visit(page, "/");

        signal.outdated = old;
        signal.strength = Signal.Strength.ONE_WAY;
        page.evaluate("async () => { await (await navigator.serviceWorker.ready).update(); }");
        page.waitForCondition(() -> !page.evaluate("caches.keys()").toString().contains(old));
        signal.strength = Signal.Strength.NONE;
        visit(page, Club.path(game));
        assertThat(release()).isEqualTo("next");
        expect(page.locator(".score")).hasText("9");
        signal.strength = Signal.Strength.GOOD;
        expectStored(page, game, "7", "2");

        visit(page, "/");
        assertThat((String) page.evaluate(EVERYTHING_KEPT)).contains(mina.name());
        button(page, "Sign out").click();
        expect(link(page, "Sign in")).isVisible();
        assertThat(((String) page.evaluate(EVERYTHING_KEPT)).contains(mina.name()))
                .as("her name is still kept")
                .isFalse();
        signal.strength = Signal.Strength.NONE;
        visit(page, Club.path(game));
        expect(page.locator("h1")).hasText("No signal");
        expect(page.locator(".rows li")).hasCount(0);
    }
}
