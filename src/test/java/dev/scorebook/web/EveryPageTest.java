package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.scorebook.Club;
import dev.scorebook.club.settings.Openness;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Walks the demo. With -Dscreenshots=DIR it also saves a picture of each page, to be looked at. */
class EveryPageTest extends Browsing {
    /** AxeBuilder would send axe and its whole report across for each page, which takes longer than the checks. */
    private static final String FINDINGS = """
            async () => (await axe.run({resultTypes: ['violations']})).violations
              .map(rule => `${rule.id} at ${rule.nodes[0].html}`)""";

    private static Club demo;
    private static final Map<String, String> PAGES = new LinkedHashMap<>();

    @BeforeAll
    static void startTheDemo() {
        demo = new Club(
                new Settings(DataFolder.temporary(), "127.0.0.1", 0, null, Openness.USUAL, false, true, Map.of()));
        String[] names = {"김민아", "A player whose name is rather long for a phone", "Joon"};
        String playing = Club.path(demo.play("bowling", "X 7/ 9- X S81 X 8/ X -6 7", null, names));
        JsonNode dispute = demo.items("/disputes?fresh=true").get(0);
        String disputed = "/games/" + dispute.get("game").asText();
        String typing =
                "/games/" + demo.items("/games?kind=typing").get(3).get("id").asText();
        String player =
                "/players/" + demo.get(typing).ok().at("/seats/0/player/id").asText();
        String invitation =
                demo.post(player + "/invitations", null).ok().get("url").asText();
        String league = demo.post(
                        "/groups",
                        "{'name': 'Tuesday 리그', 'members': ['Joon'], 'handicap': {'base': 220, 'percent': 90}}")
                .ok()
                .get("id")
                .asText();
        demo.post(
                        "/imports?kind=bowling&group=" + league,
                        "player,date,game 1,game 2,game 3\n김민아,2026-03-03,147,160,132\nDemo Bo,2026-03-03,101,120,99\n김민아,2026-03-10,180,,")
                .ok();
        List<String> pair = List.of(names[0], names[1]);
        String x01 = Club.path(demo.play(
                "x01",
                Map.of("start", 301, "legs", 2),
                "140 T20 S20 S1 121 45 T20 60 40@2 100 180 T19 S19 S3 S20",
                null,
                pair));
        String cricket = Club.path(demo.play("cricket", "T20 S20 D19 T20 S18 SB T20 T17 MISS S19 DB", null, names));
        demo.post(
                        "/imports?kind=x01&option=start=301&group=" + league,
                        "player,opponent,date,visits\n김민아,Joon,2026-03-01,60 180 45 121")
                .ok();
        String[] pages = {
            "x01",
            x01,
            "x01-tv",
            x01 + "?tv=true",
            "cricket",
            cricket,
            "cricket-tv",
            cricket + "?tv=true",
            "x01-four",
            Club.path(demo.play(
                    "x01",
                    Map.of("start", 1001),
                    "MISS MISS MISS T20 T20 T19 26",
                    null,
                    List.of("Joon", "Demo Ann", "Demo Bo", "김민아"))),
            "new-x01",
            "/new/x01",
            "x01-league",
            "/groups/" + league + "?kind=x01",
            "thrower",
            player + "?kind=x01",
            "insight",
            player + "/insights?kind=bowling&by=frame&key=10",
            "insight-beds",
            player + "/insights?kind=x01&by=bed",
            "groups",
            "/groups",
            "league",
            "/groups/" + league,
            "class",
            "/groups/" + league + "?kind=typing",
            "night",
            "/groups/" + league + "/nights/2026-03-03",
            "settings",
            "/settings",
            "share",
            "/shares/"
                    + demo.post("/shares", "{'path': '" + playing + "'}")
                            .ok()
                            .get("id")
                            .asText(),
            "shares",
            "/shares",
            "roster",
            "/groups/" + league + "/roster",
            "assignment",
            "/groups/" + league + "/assignment",
            "home",
            "/",
            "new-bowling",
            "/new/bowling",
            "new-typing",
            "/new/typing",
            "bowling",
            playing,
            "tv",
            playing + "?tv=true",
            "darts",
            Club.path(demo.play("darts", "1S 5D* 2T", null, names[0], names[2])),
            "typing",
            Club.path(demo.play("typing", null, null, names[0])),
            "addition",
            Club.path(demo.play("addition", null, null, names[0])),
            "typed",
            typing,
            "film",
            typing + "/replay?at=30",
            "finished",
            disputed,
            "replay",
            disputed + "/replay?at=12",
            "dispute",
            disputed + "/dispute?move=2",
            "queue",
            "/disputes",
            "ruling",
            disputed + "/disputes/" + dispute.get("id").asText(),
            "audit",
            disputed + "/audit",
            "receipt",
            disputed + "/receipt",
            "board",
            "/leaderboards/bowling-high",
            "past",
            "/leaderboards/bowling-high?asOf=" + LocalDate.now(ZoneOffset.UTC).minusDays(9),
            "ratings",
            "/leaderboards/x01-rating",
            "new-board",
            "/new/board?kind=bowling&formula=best-luck",
            "records",
            "/records",
            "inbox",
            "/inbox",
            "rivals",
            player + "/versus/"
                    + demo.items(player + "/games?kind=x01")
                            .get(0)
                            .at("/opponents/0/player/id")
                            .asText(),
            "players",
            "/players",
            "bowler",
            player + "?kind=bowling",
            "typist",
            player + "?kind=typing",
            "manage",
            player + "/manage",
            "texts",
            "/texts?mode=long",
            "text",
            "/texts/" + demo.get("/texts?mode=long").ok().at("/items/0/id").asText(),
            "files",
            "/files",
            "admin",
            "/admin",
            "stop",
            "/admin/stop",
            "phones",
            "/admin/phones",
            "restore",
            "/admin/restore",
            "offline",
            "/offline",
            "sign-in",
            "/sign-in",
            "welcome",
            invitation,
            "error",
            "/games/none"
        };
        PAGES.putAll(Map.of(
                "competitions",
                "/competitions",
                "new-night",
                "/new/competition?format=meet&group=" + league,
                "new-darts-league",
                "/new/competition?kind=x01"));
        String club = "/groups/"
                + demo.items("/groups?name=" + Visit.encoded("데모 볼링 클럽"))
                        .get(0)
                        .get("id")
                        .asText();
        String night =
                demo.items(club + "/nights?fresh=true").get(0).get("date").asText();
        Stream.of("", "/nights", "/averages", "/averages/rule", "/awards", "/games", "/nights/" + night)
                .forEach(under -> PAGES.put("club" + under.replace('/', '-'), club + under));
        for (JsonNode competition : demo.items("/competitions")) {
            String path = "/competitions/" + competition.get("id").asText();
            String name = competition.get("format").asText() + "-"
                    + competition.get("kind").asText();
            if (competition.at("/rules/pools").isInt()) {
                PAGES.putAll(Map.of(
                        "groups-stage", path, "next-stage", path + "/next", "next-season", path + "/next-season"));
                continue;
            }
            PAGES.put(name, path);
            PAGES.put(
                    name + "-fixture",
                    path + "/fixtures/"
                            + Map.of("meet", "1.1", "league", "5.1", "knockout", "W2.1")
                                    .get(competition.get("format").asText()));
            if (name.equals("league-bowling")) {
                PAGES.putAll(Map.of(
                        "league-manage",
                        path + "/manage",
                        "league-entrant",
                        path + "/manage?entrant=1",
                        "league-audit",
                        path + "/audit"));
            }
        }
        for (int index = 0; index < pages.length; index += 2) {
            PAGES.put(pages[index], pages[index + 1]);
        }
    }

    /** Two are enough for the checks. For pictures, each language is taken at each size. */
    static Stream<Arguments> screens() {
        return Stream.of(
                        Arguments.of("ko", 360, ColorScheme.LIGHT),
                        Arguments.of("en", 1280, ColorScheme.DARK),
                        Arguments.of("en", 360, ColorScheme.DARK),
                        Arguments.of("ko", 1280, ColorScheme.LIGHT))
                .limit(System.getProperty("screenshots") == null ? 2 : 4);
    }

    @AfterAll
    static void stopTheDemo() {
        if (demo != null) {
            demo.close();
        }
    }

    @ParameterizedTest
    @MethodSource("screens")
    void everyPageFitsAndHasNoAccessibilityFinding(String language, int width, ColorScheme scheme) {
        Page page = open(new Browser.NewContextOptions()
                .setBaseURL(demo.server.url())
                .setLocale(language)
                .setViewportSize(width, 740)
                .setColorScheme(scheme));
        page.addInitScript(AxeBuilder.getAxeScript());
        List<String> findings = new ArrayList<>();
        PAGES.forEach((name, address) -> {
            assertThat(page.navigate(address).status()).as(name).isEqualTo(name.equals("error") ? 404 : 200);
            started(page);
            if (!page.evaluate("document.documentElement.scrollWidth").equals(width)) {
                findings.add(name + " is wider than the screen");
            }
            ((List<?>) page.evaluate(FINDINGS)).forEach(finding -> findings.add(name + ": " + finding));
            picture(page, name + "-" + language + "-" + width);
        });
        assertThat(findings).isEmpty();
        page.evaluate("document.querySelector('main').append(document.createElement('input'))");
        assertThat(page.evaluate(FINDINGS)).isEqualTo(List.of("label at <input>"));
        expectFailedRequests();
    }

    @Test
    void theDemoHasGamesOfEveryKindOnEveryBoard() {
        assertThat(demo.items("/leaderboards"))
                .filteredOn(board -> !board.get("id").asText().matches("coins.*|.*(series|handicap).*"))
                .allSatisfy(board ->
                        assertThat(demo.board(board.get("id").asText() + "?")).isNotEmpty());
    }

    @Test
    void theHiddenGamesBoardIsListedOnceItHasAScore() {
        assertThat(demo.board("addition-level?")).isNotEmpty();
        assertThat(demo.get("~/leaderboards/typing-ko").text()).contains("/leaderboards/addition-level");
    }
}
