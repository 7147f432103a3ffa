package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.scorebook.Club;
import dev.scorebook.store.Json;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DartsLeaguePagesTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member referee = club.member("referee");

    @Test
    void aCaptainPicksAPairWhoPlayADoublesMatchAndTheRefereeTypesTheRest() {
        Club.Member captain = club.member("player");
        List<String> names =
                Stream.of("Ann", "Spare", "Bo", "Cy").map(Club::unique).toList();
        String league = "/competitions/"
                + club.post(
                                "/competitions",
                                "{'name': 'Pub', 'format': 'league', 'kind': 'x01', 'options': {'start': 301}, 'rules': {'card': [{'players': 2}, {'kind': 'cricket', 'options': {'legs': 2}}]},"
                                        + " 'entrants': [{'name': 'Crown', 'players': "
                                        + Json.write(List.of(captain.name(), names.get(1), names.get(0)))
                                        + "}, {'name': 'Anchor', 'players': " + Json.write(names.subList(2, 4)) + "}]}")
                        .ok()
                        .get("id")
                        .asText();
        Page page = signedIn(captain, "en");
        page.setViewportSize(360, 640);
        visit(page, league + "/fixtures/1.1");
        page.getByLabel("Match 1: player 2 of Crown").selectOption(names.get(0));
        page.getByLabel("Match 2: player 1 of Anchor").selectOption(names.get(3));
        picture(page, "card");
        List<String> questions = new ArrayList<>();
        page.onDialog(dialog -> questions.add(dialog.message()));
        button(page, "Score live").first().click();
        page.waitForURL("/games/*");
        started(page);
        picture(page, "doubles-bull");
        expect(page.getByText("Who won the bull?")).isInViewport();
        page.locator("[data-first]").getByText(names.get(0)).click();
        expect(page.locator(".thrower.up")).containsText(names.get(0));
        for (String visit : List.of("180", "45", "121")) {
            page.getByLabel("Score to enter").fill(visit);
            page.keyboard().press("Enter");
        }
        expect(page.locator(".thrower .tag")).hasText(new String[] {"winner", "winner"});
        picture(page, "doubles-won");
        link(page, "Back to the fixture").click();
        expect(page.locator(".tally")).containsText("1–0");
        expect(page.locator("a.scores")).containsText(captain.name() + " & " + names.get(0) + " 1");
        expect(page.getByLabel("Match 2: player 1 of Anchor")).hasValue(names.get(3));

        assertThat(questions).isEmpty();
        started(page);
        page.route("**/fixtures/1.1/games", Route::abort);
        page.getByLabel("Match 2: player 1 of Crown").selectOption(names.get(1));
        button(page, "Score live").click();
        expect(page.locator("[data-slot] .alert")).not().isEmpty();
        assertThat(questions).isEmpty();

        Page desk = signedIn(referee, "en");
        visit(desk, league + "/fixtures/1.1");
        desk.getByLabel("Result of match 2").fill("2-2");
        desk.keyboard().press("Enter");
        expect(desk.locator("[data-slot] .alert")).containsText("cannot end 2-2");
        desk.getByLabel("Result of match 2").fill("1-2");
        button(desk, "Save").click();
        expect(page.locator(".tally")).containsText(Pattern.compile("1–1.*finished"));
        desk.getByText("Correct it").last().click();
        desk.getByLabel("What was wrong?").last().fill("The wrong way round");
        button(desk, "Void it, and enter it again").last().click();
        expect(desk.getByLabel("Result of match 2")).hasValue("");
        started(desk);
        desk.getByLabel("Result of match 2").fill("2:1");
        button(desk, "Save").click();
        expect(page.locator(".tally")).containsText("2–0");
        expectFailedRequests();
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
        expect(bracket).hasCSS("mask-image", Pattern.compile("gradient"));
        picture(page, "knockout-phone");
        bracket.evaluate("part => part.scrollTo(part.scrollWidth, 0)");
        expect(bracket).hasCSS("mask-image", "none");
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
        club.post(first + "/undo", null).ok();
        club.post(first + "/moves", "{'notation': 'WIN:1'}").ok();
        expect(tv.locator(".bracket .conflict")).hasCount(1);
        visit(page, cup);
        link(page, "A referee has to settle it").click();
        expect(page.locator("#undone")).containsText("W2.1: " + names.get(0) + " v " + names.get(7));
        started(page);
        page.getByLabel("Reason").fill("Wrong button");
        picture(page, "knockout-settle");
        button(page, "Undo them, and play again").click();
        expect(page.locator("#undone")).hasCount(0);
        expect(dropped.locator("#left-fixture")).isVisible();
        dropped.reload();
        expect(dropped.locator("#left-fixture")).hasText("This game no longer counts for its fixture.");
        assertThat(club.get(cup + "/audit").text()).contains("1: a game was taken out");

        for (int match = 0; match < 11; match++) {
            visit(page, cup);
            page.locator(".calls a").first().click();
            started(page);
            page.getByLabel("Result of match 1").fill("1-0");
            button(page, "Save").click();
            expect(page.locator("#standing .scores")).isVisible();
            if (match == 5) {
                picture(tv, "knockout-tv");
            }
        }
        expect(tv.locator(".champion")).hasText("우승: " + names.get(0));
        expectInSight(tv, ".bracket");
    }
}
