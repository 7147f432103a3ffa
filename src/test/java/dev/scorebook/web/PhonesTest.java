package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.google.zxing.ReaderException;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.Media;
import dev.scorebook.Node;
import dev.scorebook.cli.Scorebook;
import dev.scorebook.store.DataFolder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A laptop and a phone, each with a network and a browser of its own. */
class PhonesTest extends Browsing {
    private static final int PORT = 8080;
    private static final String HOME = "http://192.168.0.23:8080";
    private static final String PUB = "http://172.20.10.2:8080";

    @TempDir
    Path scratch;

    private Device laptop;
    private Device phone;
    private Node server;
    private Page admin;
    private Page pad;

    @Test
    void aPhoneJoinsByTheCodeAndKeepsScoreWhateverBecomesOfTheNetwork() throws IOException, ReaderException {
        try (Device first = Device.laptop();
                Device second = first.phone();
                Node node = new Node(new DataFolder(scratch.resolve("data")), Map.of(), PORT).through(first.inside())) {
            laptop = first;
            phone = second;
            server = node;
            String firstRun = start();
            try (Browser onLaptop = launch(laptop.launcher(program(), scratch));
                    Browser onPhone = launch(phone.launcher(program(), scratch))) {
                admin = open(onLaptop, options(1100, 800).setBaseURL("http://127.0.0.1:" + PORT));
                pad = open(onPhone, options(360, 640).setIsMobile(true).setHasTouch(true));
                admin.navigate(firstRun);
                admin.locator("[name=name]").fill("Mina");
                admin.locator("[name=club]").fill("Tuesday Bowlers");
                choosePassword(admin);

                aLaptopWithNoNetworkStillStoresItsOwnMoves();
                theSwitchOpensTheNearbyNetworkAlone();
                thePhoneArrivesAndIsInvited();
                aGameGoesOnThroughALostSignalAndANewAddress();
                theChoiceOutlastsARestartAndOffClosesThePort();
                aLinkThatWorksOnlyHereHasTheSwitchBesideIt();
            }
            assertThat(server.log()).doesNotContain("WARN", "ERROR");
            ignoreFailedRequests();
        }
    }

    private void aLaptopWithNoNetworkStillStoresItsOwnMoves() {
        beginAGame(admin, "");
        assertThat(admin.evaluate("navigator.onLine")).isEqualTo(false);
        key(admin, "X").click();
        expect(admin.locator("#live")).hasAttribute("data-version", "2");
    }

    private void theSwitchOpensTheNearbyNetworkAlone() {
        laptop.addAdapter("docker0", "172.17.0.1");
        visit(admin, "/admin");
        expect(theSwitch()).not().isChecked();
        picture(admin, "phones-off");
        theSwitch().click();
        expect(admin.locator("#no-network")).isVisible();
        assertThat(laptop.listeningOn(PORT)).containsExactly("127.0.0.1");
        picture(admin, "phones-no-network");

        laptop.joinWifi("192.168.0.23");
        phone.joinWifi("192.168.0.50");
        expect(admin.locator("#phone-address")).hasText(HOME);
        assertThat(laptop.listeningOn(PORT)).containsExactlyInAnyOrder("127.0.0.1", "192.168.0.23");
    }

    private void thePhoneArrivesAndIsInvited() throws IOException, ReaderException {
        beside(admin, HOME).close();
        admin.reload();
        expect(admin.locator("#arrived")).containsText("Waiting");
        assertThat(new AxeBuilder(admin).analyze().getViolations()).isEmpty();
        picture(admin, "phones-waiting");
        admin.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        picture(admin, "phones-printed");
        pad.navigate(scanned());
        admin.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));
        assertThat(pad.url()).startsWith(HOME + "/sign-in");
        expect(admin.locator("#arrived")).hasText("A phone has joined.");
        picture(admin, "phones-joined");

        visit(admin, "/players");
        admin.locator("[data-api='POST /players'] [name=name]").fill("Joon");
        button(admin, "Add").click();
        button(admin, "Make an invitation").click();
        pad.navigate(scanned());
        expect(admin.locator("#only-here")).hasCount(0);
        choosePassword(pad);
        assertThat(pad.evaluate("[location.origin, isSecureContext]")).isEqualTo(List.of(HOME, false));
    }

    private void aGameGoesOnThroughALostSignalAndANewAddress() throws IOException, ReaderException {
        beginAGame(pad, HOME);
        String game = URI.create(pad.url()).getPath();
        key(pad, "X").tap();
        expect(pad.locator("#live")).hasAttribute("data-version", "2");
        phone.ip("address flush dev wlan0");
        key(pad, "7").tap();
        expect(pad.locator(".unsent-moves .waiting")).containsText("1 move unsent");
        phone.joinWifi("192.168.0.50");
        expect(pad.locator("#live")).hasAttribute("data-version", "3");

        visit(admin, "/admin/phones");
        laptop.joinWifi("172.20.10.2");
        phone.joinWifi("172.20.10.3");
        key(pad, "2").tap();
        key(pad, "X").tap();
        expect(admin.locator("#phone-address")).hasText(PUB);
        expect(admin.locator("#arrived")).containsText("Waiting");
        assertThat(laptop.listeningOn(PORT)).containsExactlyInAnyOrder("127.0.0.1", "172.20.10.2");

        expect(pad.locator(".unsent-moves .waiting")).containsText("2 moves unsent");
        expectInSight(pad, ".unsent-moves button", "[data-undo]");
        picture(pad, "phones-unsent");
        button(pad, "New address?").tap();
        pad.keyboard().type("172.20.10.2");
        picture(pad, "phones-new-address");
        Page moved = pad.context()
                .waitForPage(() -> button(pad, "Take the moves there").tap());
        started(moved);
        String brought = moved.url();
        expect(moved.locator("main li")).hasText("Joon: 2 unsent");
        picture(moved, "phones-brought");
        button(moved, "Go on here").tap();
        moved.locator("[name=name]").fill("Joon");
        moved.locator("[name=password]").fill("correct horse");
        button(moved, "Sign in").tap();
        expect(moved.locator("#live")).hasAttribute("data-version", "5");
        expect(moved.locator("#live .score")).hasText("38");

        visit(moved, brought.replace(game.substring("/games/".length()), "..%2Fadmin"));
        expect(moved.locator(".alert")).hasText("This link holds no moves.");

        visit(admin, game);
        admin.locator("form.share").first().evaluate("form => form.requestSubmit()");
        expect(admin.locator("#tv")).containsText(PUB + "/tv/");
        expect(admin.locator("#only-nearby")).isVisible();
        assertThat(scanned()).startsWith(PUB + game);
    }

    private void aLinkThatWorksOnlyHereHasTheSwitchBesideIt() throws IOException, ReaderException {
        visit(admin, "/players");
        admin.locator("[data-api='POST /players'] [name=name]").fill("Bo");
        button(admin, "추가").click();
        button(admin, "초대 만들기").click();
        expect(admin.locator("#only-here")).isVisible();
        picture(admin, "phones-only-here");
        button(admin, "휴대폰 접속 허용").click();
        expect(admin.locator("#only-here")).hasCount(0);
        assertThat(scanned()).startsWith("http://172.").contains("/welcome/");
    }

    private void theChoiceOutlastsARestartAndOffClosesThePort() {
        visit(admin, "/admin/phones");
        admin.getByText("Use another network").click();
        button(admin, "Use 172.17.0.1").click();
        expect(admin.locator("#phone-address")).hasText("http://172.17.0.1:8080");

        server.close();
        assertThat(invite()).as("made while the server is stopped").startsWith("http://172.17.0.1:8080/welcome/");
        start();
        assertThat(laptop.listeningOn(PORT)).containsExactlyInAnyOrder("127.0.0.1", "172.17.0.1", "172.20.10.2");
        visit(admin, "/admin/phones");
        admin.getByText("Use another network").click();
        button(admin, "Let Scorebook choose").click();
        expect(admin.locator("#phone-address")).hasText(PUB);
        assertThat(invite()).startsWith(PUB + "/welcome/");

        button(admin, "한국어").click();
        expect(admin.locator("h1")).hasText("휴대폰");
        picture(admin, "phones-waiting-ko");
        admin.setViewportSize(360, 640);
        admin.locator("#adapters summary").click();
        picture(admin, "phones-waiting-ko-360");
        assertThat(admin.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
        theSwitch().click();
        expect(theSwitch()).not().isChecked();
        picture(admin, "phones-off-ko-360");
        assertThat(laptop.listeningOn(PORT)).containsExactly("127.0.0.1");
    }

    /** Gives the first link that it prints for choosing a password. */
    private String start() {
        int before = server.log().length();
        server.launch();
        await().atMost(Duration.ofMinutes(2))
                .until(() -> server.log().substring(before).contains("admin.token"));
        return await().until(
                        () -> Pattern.compile("http\\S+/welcome/\\S+")
                                .matcher(server.log())
                                .results()
                                .map(MatchResult::group)
                                .findFirst(),
                        link -> link.isPresent())
                .orElseThrow();
    }

    private String invite() {
        return laptop.run(
                Node.java(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Scorebook.class.getName(),
                "player",
                "invite",
                "Joon",
                "--data",
                server.folder.path().toString());
    }

    private static Browser.NewContextOptions options(int width, int height) {
        return new Browser.NewContextOptions().setLocale("en").setViewportSize(width, height);
    }

    private static void choosePassword(Page page) {
        page.locator("[name=password]").fill("correct horse");
        button(page, "Save and sign in").click();
        expect(page.locator(".own-name")).isAttached();
    }

    private static void beginAGame(Page page, String origin) {
        visit(page, origin + "/new/bowling");
        if (page.locator(".chip[aria-pressed=true]").count() == 0) {
            page.locator(".chip").first().click();
        }
        button(page, "Start").click();
        expect(key(page, "X")).isVisible();
    }

    private Locator theSwitch() {
        return admin.getByRole(AriaRole.SWITCH);
    }

    private String scanned() throws IOException, ReaderException {
        return PrintedCodeTest.scan(admin.locator(".qr").screenshot());
    }
}
