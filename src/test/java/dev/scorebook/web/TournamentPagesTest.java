package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TournamentPagesTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member referee = club.member("referee");

    @Test
    void aTournamentRunsFromItsEntriesToItsChampionOnOneShare() {
        List<String> names = Stream.of("Ann", "Bo", "Cy", "Di", "Eve", "Fay")
                .map(name -> name + " Openshaw")
                .toList();
        Page page = signedIn(referee, "en");
        page.setViewportSize(360, 640);
        visit(page, "/new/competition?format=groups&kind=x01");
        page.locator("[data-list]").fill(String.join("\n", names));
        picture(page, "tournament-new");
        button(page, "Make it").click();
        page.waitForURL("/competitions/*");
        String groups = URI.create(page.url()).getPath();
        expect(page.locator(".table-of h2")).hasText(new String[] {"Group A", "Group B"});
        Page tv = open(club, "ko");
        tv.setViewportSize(1920, 1080);
        visit(tv, groups + "?tv=true&share=" + club.share(groups));

        // In group A each wins once. In B the lower number wins.
        for (JsonNode fixture : club.items(groups + "/fixtures")) {
            List<Integer> sides = fixture.get("sides").findValues("entrant").stream()
                    .map(JsonNode::asInt)
                    .toList();
            if (!sides.contains(0)) {
                boolean upset = sides.containsAll(List.of(1, 5));
                report(groups, fixture.get("fixture").asText(), (sides.get(0) < sides.get(1)) != upset);
            }
        }
        link(page, "See who goes on").click();
        expect(page.locator("form .confirm")).containsText("are level, and there is room for 2");
        for (int chosen : List.of(0, 3)) {
            page.getByLabel(names.get(chosen)).check();
            page.waitForURL(url -> url.contains("chosen=" + (chosen + 1)));
        }
        page.getByLabel("Boards or lanes").fill("Window, Bar");
        page.getByLabel("Play for third place").check();
        picture(page, "tournament-cut");
        button(page, "Start it with these 4").click();
        expect(page.locator(".calls .tag")).hasText(new String[] {"Window", "Bar"});
        expect(tv.locator(".calls")).containsText(names.get(3));
        picture(page, "tournament-finals");
        picture(tv, "tournament-tv");

        String finals = URI.create(page.url()).getPath();
        List.of("W1.1", "W1.2", "P1.1", "W2.1").forEach(fixture -> report(finals, fixture, true));
        expect(tv.locator(".champion")).containsText(names.get(1));
        assertThat(club.asStranger(finals + "/standings?share=" + club.share(groups))
                        .status())
                .isEqualTo(200);

        club.post(groups + "/entrants/1/withdraw", "{'reason': 'Not a member'}").ok();
        expect(page.locator("#stage-changed"))
                .containsText("Would now go on: " + names.get(4) + ". Would not: " + names.get(0));
        page.getByLabel("Stages").getByText("Groups").click();
        expect(page.locator(".table-of h2").first()).hasText("Group A");
    }

    @Test
    void theNextSeasonIsOneButtonAndStartsFromTheClosingAverages() {
        String ann = Club.unique("Ann");
        String league = "/competitions/"
                + club.post(
                                "/competitions",
                                "{'name': 'Tuesday 2026', 'format': 'league', 'kind': 'bowling',"
                                        + " 'rules': {'games': 1}, 'entrants': [{'players': ['" + ann
                                        + "']}, {'players': ['" + Club.unique("Bo") + "']}]}")
                        .ok()
                        .get("id")
                        .asText();
        club.post(
                        league + "/fixtures/1.1/lines",
                        "{'lines': [{'entrant': 1, 'scores': [187]}, {'entrant': 2, 'scores': [150]}]}")
                .ok();
        Page page = signedIn(referee, "ko");
        visit(page, league);
        page.locator(".hero").getByText("다음 시즌").click();
        expect(page.locator("main .rows")).containsText(ann + " 187");
        picture(page, "next-season");
        button(page, "만들기").click();
        expect(page.locator("h1")).hasText("Tuesday 2027");
        expect(page.locator(".team-of").first()).containsText("187");
    }

    private void report(String competition, String fixture, boolean firstWins) {
        club.post(
                        competition + "/fixtures/" + fixture + "/games",
                        "{'notation': '" + (firstWins ? "1-0" : "0-1") + "'}")
                .ok();
    }
}
