package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Firefox and WebKitGTK, through their drivers on PATH. Only the profile {@code browsers} runs it, hence its name. */
class OtherBrowsers {
    enum Engine {
        FIREFOX("geckodriver", Map.of("browserName", "firefox")),
        WEBKIT("WebKitWebDriver", Map.of("browserName", "MiniBrowser"));

        private final String driver;
        private final ImmutableCapabilities wanted;

        Engine(String driver, Map<String, String> wanted) {
            this.driver = driver;
            this.wanted = new ImmutableCapabilities(wanted);
        }
    }

    private final Club club = Club.shared();
    private final Club.Member mina = club.member("player");
    private Process driver;
    private RemoteWebDriver browser;

    @AfterEach
    void quit() {
        if (browser != null) {
            browser.quit();
        }
        if (driver != null) {
            driver.destroy();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aScorerKeepsBowlingAndX01(Engine engine) throws IOException {
        launch(engine);
        signIn();
        GameView bowling = club.play("bowling", null, null, mina.name());
        visit(Club.path(bowling));
        click("[data-key='7']");
        click("[data-key='1']");
        expectTexts(".mark", "7", "1");
        click("[data-undo]");
        type("/X");
        expectTexts(".mark", "7", "/", "X");

        GameView x01 = club.play("x01", Map.of("start", 301), null, null, List.of(mina.name(), Club.unique("준")));
        visit(Club.path(x01));
        click("[name=panel][value=board]");
        new Actions(browser)
                .moveToElement(one("[data-bed=DB]"))
                .click()
                .click()
                .click()
                .perform();
        expectTexts(".score", "151", "301");
        picture(engine + "-board");
        type("163" + Keys.ENTER);
        expectTexts(".pad .alert", "Not recorded: three darts cannot make 163.");
        click("[name=panel][value=total]");
        picture(engine + "-refused");
        type("63" + Keys.ENTER);
        expectTexts(".score", "151", "238");
        new Actions(browser).doubleClick(one("[data-key=BUST]")).perform();
        expectTexts(".up .score", "238");
        type("60" + Keys.ENTER + "T20 T17 D20" + Keys.ENTER);
        expectTexts(".score", "0", "178");
        click("[data-rematch]");
        expectTexts(".score", "301", "301");
    }

    @ParameterizedTest
    @EnumSource
    void aTvFollowsAGameAndItsRematch(Engine engine) throws IOException {
        launch(engine);
        browser.manage().window().setSize(new Dimension(1280, 720));
        String[] names = new String[8];
        Arrays.setAll(names, seat -> Club.unique("김민아"));
        GameView game = club.play("cricket", null, null, names);
        visit(Club.path(game) + "?tv=true");
        club.move(game, "T20 T20");
        expectTexts(".up .score", "60");
        assertThat(
                        browser.executeScript(
                                "const page = document.documentElement; return page.scrollWidth <= innerWidth && page.scrollHeight <= innerHeight"))
                .isEqualTo(true);
        picture(engine + "-tv");

        club.post(Club.path(game) + "/abandon", null).ok();
        club.post("~" + Club.path(game) + "/rematch", null);
        expectTexts(".up .score", "0");
    }

    @ParameterizedTest
    @EnumSource
    void aTypingGameIsPlayedToItsEnd(Engine engine) throws IOException {
        launch(engine);
        signIn();
        GameView game = club.play("typing", Map.of("language", "en", "count", 3), null, null, List.of(mina.name()));
        visit(Club.path(game));
        click("[data-ready] button");
        for (int line = 1; line <= 3; line++) {
            expectTexts("[data-count]", line + " / 3");
            type(one(".target").getText() + Keys.ENTER);
        }
        until(() -> one("[data-rematch]").isDisplayed());
        assertThat(club.get(Club.path(game)).ok().at("/seats/0/sheet/accuracy").asDouble())
                .isEqualTo(1.0);
    }

    private void launch(Engine engine) throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0)) {
            port = free.getLocalPort();
        }
        driver = new ProcessBuilder(engine.driver, "--port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        Path.of("target", engine.driver + ".log").toFile()))
                .start();
        URI address = URI.create("http://127.0.0.1:" + port);
        browser = patiently().until(() -> new RemoteWebDriver(address.toURL(), engine.wanted, false), started -> true);
        System.out.println(engine + " " + browser.getCapabilities().getBrowserVersion());
        browser.manage().window().setSize(new Dimension(500, 720));
    }

    private void signIn() {
        browser.get(Browsing.invitation(club, mina));
        one("[name=password]").sendKeys("correct horse" + Keys.ENTER);
        expectTexts(".me", mina.name());
    }

    private void visit(String path) {
        browser.get(club.server.url() + path);
        until(() -> browser.findElements(By.cssSelector("[data-module]:not([data-started])"))
                .isEmpty());
    }

    private WebElement one(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private void click(String selector) {
        one(selector).click();
    }

    private void type(String keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    private void expectTexts(String selector, String... texts) {
        patiently()
                .untilAsserted(() -> assertThat(browser.findElements(By.cssSelector(selector)))
                        .extracting(found -> found.getDomProperty("textContent"))
                        .containsExactly(texts));
    }

    private static void until(Callable<Boolean> condition) {
        patiently().until(condition);
    }

    private static ConditionFactory patiently() {
        return Awaitility.await()
                .atMost(Duration.ofSeconds(30))
                .pollInSameThread()
                .ignoreExceptions();
    }

    private void picture(String name) throws IOException {
        String folder = System.getProperty("screenshots");
        if (folder != null) {
            browser.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
            Files.write(Path.of(folder, name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
        }
    }
}
