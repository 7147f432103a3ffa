package dev.scorebook.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.sun.net.httpserver.HttpServer;
import dev.scorebook.Club;
import dev.scorebook.club.settings.Openness;
import dev.scorebook.game.GameView;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** On the demo, whose games were stored over several weeks. */
class PastPagesTest extends Browsing {
    private static HttpServer site;
    private static Club demo;

    @BeforeAll
    static void start() throws IOException {
        site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        demo = new Club(new Settings(
                DataFolder.temporary(),
                "127.0.0.1",
                0,
                Club.shared().newDatabase(),
                Openness.USUAL,
                false,
                true,
                Map.of("SCOREBOOK_ORIGINS", origin("localhost") + "/, https://club.example:443")));
        site.createContext("/", exchange -> {
            byte[] html = ("<link rel=icon href=data:,><iframe width=340 height=400 src='" + demo.server.url()
                            + "/leaderboards/darts-high?embed=true'></iframe>")
                    .getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, html.length);
            exchange.getResponseBody().write(html);
            exchange.close();
        });
        site.start();
    }

    @AfterAll
    static void stop() {
        if (demo != null) {
            site.stop(0);
            demo.close();
        }
    }

    @Test
    void aBoardStepsThroughItsPastAndMarksWhoHasMoved() {
        demo.play("x01", "180 0 180 0 141", null, "Meteor", "Demo Bo");
        Page page = open(demo, "en");
        visit(page, "/leaderboards/x01-average");
        expect(page.locator("tbody tr").first()).containsText(Pattern.compile("Meteor\\s+new"));
        expect(page.locator(".move.down").first()).containsText("▼");
        picture(page, "board-moves");

        page.getByText("The board’s past").click();
        link(page, "Earlier").click();
        expect(page.locator("#past")).containsText("at the end of");
        expect(page.locator("tbody")).not().containsText("Meteor");
        picture(page, "board-past");
        started(page);
        page.getByLabel("As it stood on").fill("2001-01-01");
        expect(page.locator(".empty")).containsText("Nobody was on this board then");
        link(page, "Later").click();
        expect(page.locator("#past")).not().containsText("2001");
        link(page, "Back to now").click();
        expect(page.locator("tbody")).containsText("Meteor");
    }

    @Test
    void aRulingSaysWhoWouldDropAndLeadsToTheBoardsAroundItAndShowsInTheRace() {
        GameView game = demo.play("bowling", "X ".repeat(23) + "9", null, "Mina", "Joon");
        String dispute = demo.post(Club.path(game) + "/disputes", "{'reason': 'foul'}")
                .ok()
                .get("id")
                .asText();
        Page page = open(demo, "en");
        visit(page, Club.path(game) + "/disputes/" + dispute);
        page.getByLabel("Move 21", new Page.GetByLabelOptions().setExact(true)).fill("5");
        expect(page.locator("#effects")).containsText("Mina drops from 1st to 2nd in high game (300 → 295).");
        page.getByLabel("Reason").fill("Seen on video");
        picture(page, "ruling-effects");
        button(page, "Uphold, with these changes").click();
        page.waitForURL(Club.path(game));

        for (String side : List.of("before", "after")) {
            visit(page, Club.path(game) + "/audit");
            link(page, "The board just " + side).click();
            expect(page.locator("tbody tr").first()).containsText(side.equals("before") ? "Mina" : "Joon");
        }
        visit(page, Club.path(game) + "/replay");
        expect(page.locator("[data-race] .u-legend")).containsText(Pattern.compile("Mina.*Joon.*Ruling"));
        page.locator("[data-race] .u-over").click();
        expect(page.locator(".caption")).containsText(", frame");
        picture(page, "race");
    }

    @Test
    void aHistoryRowShowsTheRatingsChangeAndLeadsToTheRivalry() {
        List<GameView> games = Stream.of("WIN:0", "WIN:0", "WIN:1")
                .map(leg -> demo.play("x01", leg, null, "가온", "나래"))
                .toList();
        demo.board("x01-rating?");
        Page page = open(demo, "ko");
        visit(page, Club.player(games.get(0)));
        expect(page.locator("tbody .move").last()).hasText("+138");
        expect(page.locator("#rating polyline")).isVisible();
        picture(page, "rated");
        link(page, "나래").click();
        expect(page.locator(".rivals caption")).hasText("3전 2승 0무 1패");
        expect(page.locator("meta[property='og:description']")).hasAttribute("content", "3전 2승 0무 1패");
        picture(page, "rivals");
    }

    @Test
    void aListedSiteShowsALiveBoardAndReadsTheApiAndAnotherDoesNeither() {
        String read = "() => fetch('" + demo.server.url() + "/api/v1/leaderboards', {headers: {Authorization: 'Bearer "
                + demo.token + "'}}).then(answer => answer.status, () => 0)";
        Page page = open(demo, "en");
        page.navigate(origin("localhost"));
        FrameLocator board = page.frameLocator("iframe");
        expect(board.locator("tbody tr")).hasCount(4);
        expect(board.locator("header, form, meta[name=player]")).hasCount(0);
        demo.play("darts", "10T*10T*10T*", null, "Latecomer");
        expect(board.locator("tbody tr").first()).containsText("Latecomer");
        assertThat(page.evaluate(read)).isEqualTo(200);
        picture(page, "embedded");
        assertThat(errors).isEmpty();

        page.navigate(origin("127.0.0.1"));
        assertThat(page.evaluate(read)).isEqualTo(0);
        page.waitForCondition(() -> errors.toString().contains("frame-ancestors"));
        page.close();
        errors.clear();
    }

    @Test
    void aPrivateServerEmbedsNothingEvenForWhoeverIsSignedIn() {
        try (Club closed = Club.shared().secondNode(true)) {
            assertThat(closed.send(Club.shared().token, "GET", "~/leaderboards/bowling-high", null)
                            .text())
                    .contains("og:title");
            assertThat(closed.send(Club.shared().token, "GET", "~/leaderboards/bowling-high?embed=true", null)
                            .status())
                    .isEqualTo(401);
        }
    }

    private static String origin(String host) {
        return "http://" + host + ":" + site.getAddress().getPort();
    }
}
