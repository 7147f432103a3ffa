package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.AriaRole;
import dev.scorebook.Club;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;

/** Real Chromium, on a real server. A test fails if any page that it opened logged an error. */
abstract class Browsing {
    private static Browser chromium;

    final List<String> errors = new CopyOnWriteArrayList<>();
    private final List<BrowserContext> contexts = new ArrayList<>();

    @BeforeAll
    static void launch() {
        if (chromium != null) {
            return;
        }
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        if (found.isEmpty()) {
            assertThat(System.getenv("CI")).as("CI must have Chromium on PATH").isNull();
            System.err.println("NOTICE: there is no Chromium on PATH, so the browser tests are skipped.");
            Assumptions.abort("no Chromium");
        }
        chromium = Playwright.create(
                        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(found.orElseThrow())
                        .setArgs(List.of("--disable-quic")));
        com.microsoft.playwright.assertions.PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
    }

    @AfterEach
    void closeAndCheckTheConsoles() {
        contexts.forEach(BrowserContext::close);
        assertThat(errors).isEmpty();
    }

    /** A browser of its own, with its own cookies: a phone. */
    Page open(Club club, String locale) {
        return open(new Browser.NewContextOptions()
                .setBaseURL(club.server.url())
                .setLocale(locale)
                .setViewportSize(360, 740));
    }

    Page open(Browser.NewContextOptions options) {
        BrowserContext context = chromium.newContext(options);
        contexts.add(context);
        Page page = context.newPage();
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text());
            }
        });
        page.onDialog(Dialog::accept);
        return page;
    }

    Page signedIn(Club.Member member, String locale) {
        Page page = open(Club.shared(), locale);
        page.navigate(Club.shared()
                .post("/players/" + member.id() + "/invitations", null)
                .ok()
                .get("url")
                .asText());
        page.locator("[name=password]").fill("correct horse");
        page.locator("main button").click();
        page.waitForURL("/");
        return page;
    }

    static void visit(Page page, String path) {
        page.navigate(path);
        started(page);
    }

    /** Waits for the page's modules to take over its controls. */
    static void started(Page page) {
        page.waitForLoadState();
        expect(page.locator("[data-module]:not([data-started])")).hasCount(0);
    }

    static com.microsoft.playwright.assertions.LocatorAssertions expect(Locator locator) {
        return com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat(locator);
    }

    static Locator button(Page page, String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    static Locator link(Page page, String name) {
        return page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(name))
                .first();
    }

    static Locator key(Page page, String key) {
        return page.locator("[data-key='" + key + "']");
    }

    /** With -Dscreenshots=DIR, saves the page there to be looked at. */
    static void picture(Page page, String name) {
        String folder = System.getProperty("screenshots");
        if (folder != null) {
            page.screenshot(new Page.ScreenshotOptions().setFullPage(true).setPath(Path.of(folder, name + ".png")));
        }
    }

    /** For a test that makes requests fail on purpose, which the browser itself logs. */
    void expectFailedRequests() {
        assertThat(errors.removeIf(error -> error.startsWith("Failed to load resource")))
                .isTrue();
    }
}
