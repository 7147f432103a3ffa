package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.scorebook.Club;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DartsLeaguePagesTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member referee = club.member("referee");

    @Test
    void twoCaptainsRunAFixtureWithNoReferee() {
        Club.Member home = club.member("player");
        Club.Member away = club.member("player");
        String ann = Club.unique("Ann");
        String spare = Club.unique("Spare");
        String bo = Club.unique("Bo");
        String league = make("'format': 'league', 'options': {'start': 301}, 'rules': {'rounds': 2, 'card':"
                + " [{'players': 2}, {'kind': 'cricket', 'options': {'legs': 2}}, {'options': {'legs': 2, 'sets': 2}}]},"
                + " 'entrants': [{'name': 'Crown', 'players': [{'name': '" + home.name() + "', 'captain': true}, '"
                + spare + "', '" + ann + "']}, {'name': 'Anchor', 'players': [{'name': '" + away.name()
                + "', 'captain': true}, '" + bo + "']}]");
        Page page = signedIn(home, "en");
        page.setViewportSize(360, 640);
        visit(page, league);
        expectInSight(page, "#this-week a.lit");
        page.locator("#this-week a.lit").click();
        Page other = signedIn(away, "ko");
        other.setViewportSize(360, 640);
        visit(other, league + "/fixtures/1.1");

        // What one captain has chosen and not yet saved outlasts the other's line-up arriving.
        other.getByLabel("Anchor 출전 명단: 2번째 매치 1번째 선수").selectOption(away.name());
        page.getByLabel("Line-up of Crown: match 1, player 2").selectOption(home.name());
        button(page, "Save the line-up").click();
        expect(page.locator("#lineup-1 .alert")).containsText("two seats");
        page.getByLabel("Line-up of Crown: match 1, player 2").selectOption(ann);
        picture(page, "card-line-up");
        button(page, "Save the line-up").click();
        expect(other.locator("#matches li").first()).containsText(home.name() + " & " + ann);
        expect(other.locator("#lineup-1")).hasCount(0);
        button(other, "출전 명단 저장").click();
        expect(page.locator("#matches select")).hasCount(0);
        expect(page.locator("#matches li").nth(1)).containsText(away.name());
        picture(page, "card");

        button(page, "Start match 1").click();
        page.waitForURL("/games/*");
        started(page);
        picture(page, "doubles-bull");
        expect(page.getByText("Who won the bull?")).isInViewport();
        page.locator("[data-first]").getByText(ann).click();
        expect(page.locator(".thrower.up")).containsText(ann);
        for (String visit : List.of("180", "45", "121")) {
            page.getByLabel("Score to enter").fill(visit);
            page.keyboard().press("Enter");
        }
        expect(page.locator(".thrower .tag")).hasText(new String[] {"winner", "winner"});
        link(page, "Back to the fixture").click();
        expect(page.locator("a.scores")).containsText(home.name() + " & " + ann + " 1");
        expect(other.locator(".tally")).containsText("1–0");

        // One impossible result holds up the whole card, and a lost signal loses nothing.
        other.getByText("기록지 보고 입력").click();
        other.getByLabel("2번째 매치에 나온 Crown의 1번째 선수").selectOption(ann);
        type(other.locator("#paper [data-slot='2']"), 1, 2);
        type(other.locator("#paper [data-slot='3']"), 2, 1, 0, 2);
        button(other, "결과 저장").click();
        expect(other.locator("#paper [data-slot='3'] .alert")).not().isEmpty();
        assertThat(club.get(league + "/fixtures/1.1").ok().get("games")).hasSize(1);
        type(other.locator("#paper [data-slot='3']"), 2, 1, 0, 2, 2, 0);
        other.route("**/games?dryRun=true", Route::abort);
        button(other, "결과 저장").click();
        expect(other.locator("#paper [data-slot='2'] .alert")).containsText("연결할 수 없습니다");
        picture(other, "card-paper");
        other.unrouteAll();

        // Nor does a sign-in that runs out, and whoever uses the phone meanwhile gets a card of their own.
        other.context().clearCookies();
        expect(other.locator("#paper")).hasCount(0);
        signIn(other, club, referee);
        visit(other, league + "/fixtures/1.1");
        expect(other.locator("#paper [data-slot='2'] [data-legs] input").first())
                .hasValue("");
        signIn(other, club, away);
        visit(other, league + "/fixtures/1.1");
        expect(other.locator("#paper [data-slot='2'] [data-legs] input").first())
                .hasValue("1");
        List<String> questions = new ArrayList<>();
        other.onDialog(dialog -> questions.add(dialog.message()));
        button(other, "결과 저장").click();
        expect(other.locator(".tally")).containsText("종료");
        assertThat(questions).singleElement().asString().contains("2. " + ann + "  1-2  " + away.name(), "2-1 0-2 2-0");
        expect(page.locator(".tally")).containsText(Pattern.compile("2–1.*finished\\s+legs 6–5"));

        // The second was the wrong way round.
        other.locator("#mending summary").click();
        button(other, "2번째 매치 결과 취소").click();
        other.getByText("기록지 보고 입력").click();
        type(other.locator("#paper [data-slot='2']"), 2, 1);
        button(other, "결과 저장").click();
        expect(page.locator(".tally")).containsText(Pattern.compile("3–0.*finished\\s+legs 7–4"));

        page.getByText("Is a match wrong?").click();
        picture(page, "card-finished");
        link(page, "Dispute match 1").click();
        page.waitForURL("/games/*/dispute");
        visit(page, "/");
        expect(page.locator("#own")).containsText(Pattern.compile("Pub · Round 2.*Anchor\\s+Crown", Pattern.DOTALL));
        picture(page, "home-captain");
        visit(page, league);
        expect(page.locator(".players-of tr")
                        .filter(new Locator.FilterOptions().setHasText(ann))
                        .locator("td"))
                .hasText(new String[] {ann, "3", "3", "7–4", "180.00", "1", "", ""});
        picture(page, "darts-sheet");
        visit(other, league);
        picture(other, "darts-sheet-ko");
        expectFailedRequests();
    }

    @Test
    void aRefereeMovesAFixtureCorrectsAMatchAndTakesBackTwoForfeits() {
        String entrants = "'entrants': [{'name': 'Crown', 'players': ['" + Club.unique("Ann")
                + "']}, {'name': 'Anchor', 'players': ['" + Club.unique("Bo") + "']}]";
        String league = make("'format': 'league', 'startsOn': '1901-01-01', " + entrants);
        club.post(league + "/fixtures/1.1/games", "{'notation': '0-1'}").ok();
        Page page = signedIn(referee, "en");
        visit(page, league + "/fixtures/1.1");
        page.getByText("Correct it").click();
        page.getByLabel("What was wrong?").fill("It was never played");
        button(page, "Void it, and enter it again").click();
        expect(page.locator(".tally")).containsText("0–0");
        page.getByText("Move this fixture").click();
        page.getByLabel("New date").fill("1901-02-01");
        button(page, "Move it").click();
        expect(page.getByText("1901-02-01 (moved from 1901-01-01)")).isVisible();
        page.getByText("Type in the paper card").click();
        type(page.locator("#paper"), 1, 0);
        button(page, "Save the results").click();
        expect(page.locator("#matches .tag")).hasText("corrected");
        visit(page, league);
        expect(page.locator(".results-of")).containsText(Pattern.compile("1901-02-01\\)\\s*Crown\\s*1\\*"));
        expect(page.locator("#key")).hasText("Key: * corrected");

        String cup = make("'format': 'knockout', " + entrants);
        visit(page, cup + "/fixtures/W1.1");
        page.locator("#forfeit summary").click();
        for (String side : List.of("Crown", "Anchor")) {
            page.getByLabel("Who forfeits").selectOption(side);
            page.getByLabel("Why").fill("Snowed in");
            button(page, "Record it").click();
            if (side.equals("Anchor")) {
                button(page, "Save the change").click();
            }
            expect(page.locator("#walkover")).containsText(side + " forfeited.");
        }
        expect(page.locator("#walkover")).containsText("Nobody goes through.");
        Page hall = beside(page, cup);
        expect(hall.locator(".champion")).containsText("No champion");
        picture(hall, "knockout-no-champion");
        page.getByLabel("Reason for taking it back").fill("The road is open");
        button(page, "Take both back").click();
        expect(hall.locator(".calls")).containsText("Final Crown v Anchor");
    }

    @Test
    void thirteenPlayersPlayAKnockoutToItsEndThroughAChangedWinner() {
        List<String> names = IntStream.rangeClosed(1, 13)
                .mapToObj(seed -> Club.unique("Seed " + seed + "."))
                .toList();
        Page page = signedIn(referee, "en");
        visit(page, "/new/competition?format=knockout&kind=x01");
        page.getByLabel("Type or paste").fill(String.join("\n", names));
        button(page, "Make it").click();
        expect(page.locator(".bracket a")).hasCount(12);
        String cup = URI.create(page.url()).getPath();
        Locator bracket = page.locator(".sideways:has(.bracket)");
        expect(bracket).hasCSS("background-image", Pattern.compile("gradient"));
        assertThat(page.locator("main").textContent())
                .contains("Winner of Quarter-final 2")
                .doesNotContainPattern("W\\d\\.\\d");
        picture(page, "knockout-phone");
        Page tv = open(club, "ko");
        tv.setViewportSize(1280, 720);
        visit(tv, cup + "?tv=true");

        page.locator(".calls button").first().click();
        page.waitForURL("/games/*");
        String first = URI.create(page.url()).getPath();
        assertThat(club.post(first + "/moves", "{'notation': 'WIN:0'}")
                        .ok()
                        .at("/options/alternate")
                        .asText())
                .isEqualTo("sets");
        Page dropped = open(club, "en");
        visit(dropped, Club.path(Club.view(club.post(cup + "/fixtures/W2.1/games", "{'notation': '0-1'}"))));
        expect(dropped.locator("#game-links")).containsText("Quarter-final 1");
        club.post(first + "/undo", null).ok();
        club.post(first + "/moves", "{'notation': 'WIN:1'}").ok();
        expect(tv.locator(".bracket .conflict")).hasCount(1);
        visit(page, cup);
        link(page, "A referee has to settle it").click();
        expect(page.locator("#undone")).containsText("Quarter-final 1: " + names.get(0) + " v " + names.get(7));
        started(page);
        page.getByLabel("Reason").fill("Wrong button");
        picture(page, "knockout-settle");
        button(page, "Undo them, and play again").click();
        button(page, "Save the change").click();
        expect(page.locator("#undone")).hasCount(0);
        expect(dropped.locator("#left-fixture")).isVisible();
        dropped.reload();
        expect(dropped.locator("#left-fixture")).hasText("This game no longer counts for its fixture.");
        assertThat(club.get(cup + "/audit").text()).contains("1: a game was taken out");

        for (int match = 0; match < 11; match++) {
            visit(page, cup);
            page.locator(".calls a").first().click();
            started(page);
            assertThat(page.title() + page.locator("main").textContent()).doesNotContainPattern("W\\d\\.\\d");
            type(page.locator("#paper"), 1, 0);
            button(page, "Save the results").click();
            expect(page.locator("#standing .scores")).isVisible();
            if (match == 5) {
                picture(tv, "knockout-tv");
            }
        }
        expect(tv.locator(".champion")).hasText("우승: " + names.get(0));
        expectInSight(tv, ".bracket");
    }

    private String make(String fields) {
        return "/competitions/"
                + club.post("/competitions", "{'name': 'Pub', 'kind': 'x01', " + fields + "}")
                        .ok()
                        .get("id")
                        .asText();
    }

    /** Into a paper card's boxes, in order. */
    private static void type(Locator match, int... legs) {
        for (int box = 0; box < legs.length; box++) {
            match.locator("[data-legs] input").nth(box).fill(String.valueOf(legs[box]));
        }
    }
}
