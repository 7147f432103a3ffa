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
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;

/** Real Chromium, on a real server. A test fails if any page that it opened logged an error. */
@Tag("browser")
abstract class Browsing {
    enum Phone {
        UPRIGHT(360, 640),
        SHORT(375, 553),
        ON_ITS_SIDE(844, 340);

        final int width;
        final int height;

        Phone(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    private static final String OUT_OF_SIGHT = """
            selector => [...document.querySelectorAll(selector)].flatMap(part => {
              const box = part.getBoundingClientRect();
              const seen = box.left >= -1 && box.right <= innerWidth + 1 && [box.top + 2, box.bottom - 2].every(
                y => part.contains(document.elementFromPoint((box.left + box.right) / 2, y)));
              return seen ? [] : `${JSON.stringify(box)} in ${innerWidth} by ${innerHeight}`;
            })""";

    /** A page with a module that has neither taken over its controls nor said that it cannot. */
    private static final String STARTING = "body:has(#unstarted[hidden]):has([data-module]:not([data-started]))";

    private static Playwright playwright;
    private static Path program;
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
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        program = found.orElseThrow();
        chromium = launch(program);
        com.microsoft.playwright.assertions.PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
    }

    static Path program() {
        return program;
    }

    static Browser launch(Path executable) {
        return playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(executable)
                        .setArgs(List.of("--disable-quic")));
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
                // As on plain HTTP. It also spares each test the filling of a cache.
                .setServiceWorkers(ServiceWorkerPolicy.BLOCK)
                .setViewportSize(360, 740));
    }

    Page open(Browser.NewContextOptions options) {
        return open(chromium, options);
    }

    Page open(Browser browser, Browser.NewContextOptions options) {
        BrowserContext context = browser.newContext(options);
        contexts.add(context);
        return tabIn(context);
    }

    /** Another window of the same browser, which shares its cookies, storage and connections. */
    Page beside(Page first, String path) {
        Page page = tabIn(first.context());
        visit(page, path);
        return page;
    }

    private Page tabIn(BrowserContext context) {
        Page page = context.newPage();
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text());
            }
        });
        page.onDialog(Dialog::accept);
        // Before each action and each assertion, Playwright waits for what a handler names to go away.
        page.addLocatorHandler(page.locator(STARTING), starting -> {});
        return page;
    }

    Page signedIn(Club.Member member, String locale) {
        Page page = open(Club.shared(), locale);
        signIn(page, Club.shared(), member);
        return page;
    }

    static void signIn(Page page, Club club, Club.Member member) {
        page.navigate(invitation(club, member));
        page.locator("[name=password]").fill("correct horse");
        page.locator("main form button").click();
        page.waitForURL("/");
    }

    static String invitation(Club club, Club.Member member) {
        return club.post("/players/" + member.id() + "/invitations", null)
                .ok()
                .get("url")
                .asText();
    }

    /** The member's phone, on a game's page. */
    Page scoring(Club.Member member, GameView game, Phone phone) {
        Page page = signedIn(member, "en");
        page.setViewportSize(phone.width, phone.height);
        visit(page, Club.path(game));
        return page;
    }

    /** Waits until the moves that count are these, and nothing is on its way. */
    static void expectStored(Page page, GameView game, String... moves) {
        page.waitForCondition(() -> stored(game).equals(List.of(moves)));
        expect(page.locator(".saved")).not().containsClass("not-yet");
        assertThat(stored(game)).containsExactly(moves);
    }

    static List<String> stored(GameView game) {
        return Club.shared().items(Club.path(game) + "/replay").stream()
                .map(move -> move.get("notation").asText())
                .toList();
    }

    /** The game whose address the page has. */
    static GameView shownOn(Page page) {
        return Club.view(Club.shared().get(URI.create(page.url()).getPath()));
    }

    /** Waits until all of each is within the screen, with nothing lying over its top or its foot. */
    static void expectInSight(Page page, String... selectors) {
        for (String selector : selectors) {
            expect(page.locator(selector).first()).isVisible();
            Awaitility.await()
                    .pollInSameThread()
                    .pollDelay(Duration.ZERO)
                    .untilAsserted(() -> assertThat(page.evaluate(OUT_OF_SIGHT, selector))
                            .as("%s on %s", selector, page.title())
                            .isEqualTo(List.of()));
        }
    }

    static void visit(Page page, String path) {
        page.navigate(path);
        started(page);
    }

    /** Waits for the page's modules, as a locator's actions do by themselves, and keys and scripts do not. */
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
        assertThat(ignoreFailedRequests()).isTrue();
    }

    /** For one that cuts the network for so short a time that no request may fall in it. */
    boolean ignoreFailedRequests() {
        return errors.removeIf(error -> error.startsWith("Failed to load resource"));
    }
}
