package dev.scorebook.web;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import java.io.IOException;
import java.net.URI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A phone with the service worker, behind a {@link Signal}. */
abstract class WithPoorSignal extends Browsing {
    final Club club = Club.shared();
    final Club.Member mina = club.member("player");
    Signal signal;
    Page page;

    @BeforeEach
    void signInOnThePhone() throws IOException {
        signal = new Signal(club);
        page = open(new Browser.NewContextOptions()
                .setBaseURL(signal.url())
                .setLocale("en")
                .setViewportSize(360, 640));
        page.navigate(URI.create(invitation(club, mina)).getPath());
        page.locator("[name=password]").fill("correct horse");
        page.locator("main form button").click();
        page.waitForURL("/");
    }

    @AfterEach
    void hangUp() {
        page.context().close();
        signal.close();
        errors.removeIf(error -> error.startsWith("Failed to load resource") || error.contains("fetching the script"));
    }

    /** Waits until the service worker has the pad that is open, as of this release. */
    void expectKept(String release) {
        page.waitForCondition(() -> (boolean) page.evaluate("""
                async cacheName => Boolean(await caches.match(location.pathname, {cacheName, ignoreVary: true}))
                  && (await caches.keys()).every(name => name.endsWith(cacheName.split(' ')[2]))
                  && navigator.serviceWorker.controller?.state === 'activated'""", "pads " + mina.id() + " " + release));
    }

    String release() {
        return page.locator(".game").getAttribute("data-release");
    }

    void reload() {
        page.reload();
        started(page);
    }
}
