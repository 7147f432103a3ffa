package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import java.net.URI;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NewCompetitionPagesTest extends Browsing {
    private static final Pattern MADE = Pattern.compile("/competitions/[^/]+$");

    private final Club club = Club.shared();
    private final String suffix = Club.unique("").strip();

    @Test
    void aListFromAChatIsShownAndAskedAboutBeforeAnyoneIsStored() {
        Page page = signedIn(club.member("referee"), "ko");
        visit(page, "/new/competition?format=meet&kind=bowling");
        page.locator("[name=startsOn]").fill("1873-01-07");
        page.locator("[data-list]")
                .fill("1. 오채원 +12\n2. 이서연 핸디 １２\n3. 박지훈 8\n4. 게스트 김영희\n5. Smith, John\n6. 오채원 150\n7. 정다온 5");
        expect(page.locator(".pasted li").nth(1)).containsText("이서연 핸디 12");
        button(page, "만들기").click();
        expect(page.locator("form.setup > .alert")).containsText("박지훈 8");
        assertThat(club.items("/players?name=" + Visit.encoded("오채원"))).isEmpty();
        picture(page, "pasted-ko");

        button(page, "핸디").first().click();
        button(page, "나머지 1개도 같게").click();
        button(page, "한 사람: Smith, John").click();
        button(page, "다른 사람: 오채원 B").click();
        expect(page.locator(".asked.confirm")).hasCount(0);
        button(page, "명단에 추가").click();
        expect(page.locator("[data-count]")).hasText("7명 참가");
        JsonNode night = make(page, "만들기");
        assertThat(players(night))
                .containsExactly(
                        "오채원 handicap=12",
                        "이서연 handicap=12",
                        "박지훈 handicap=8",
                        "김영희 guest=true",
                        "Smith, John",
                        "오채원 B average=150",
                        "정다온 handicap=5");

        String path = "/competitions/" + night.get("id").asText();
        club.post(path + "/draw", "{'teams': [[1, 2, 3], [4, 5, 6, 7]]}").ok();
        page.reload();
        page.locator("#teams summary").click();
        page.locator("#teams").getByLabel("김영희").fill("1");
        picture(page, "teams-ko");
        page.waitForResponse("**/draw", () -> button(page, "이대로 저장").click());
        assertThat(club.items(path + "/standings").stream()
                        .filter(row -> row.get("team").asInt() == 1))
                .hasSize(4);
    }

    @Test
    void playersATeamIsHowManyBowlAndAPastedRosterLosesNothingUnasked() {
        Page page = signedIn(club.member("referee"), "en");
        visit(page, "/new/competition?format=league&kind=bowling");
        page.locator("[data-list]")
                .fill("Pals: Ann# (C) 180, Bo# 150, Cy# 140\nEnds: Di# 170, Ed# 160".replace("#", suffix));
        expect(page.locator(".pasted li")).hasCount(2);
        button(page, "Add them").click();
        expect(page.getByLabel("Players a team")).hasValue("2");
        picture(page, "league-roster");
        JsonNode league = make(page, "Make it");
        assertThat(league.at("/rules/teamSize").asInt()).isEqualTo(2);

        String path = "/competitions/" + league.get("id").asText();
        visit(page, path + "/manage?entrant=1");
        page.locator("[name=players]").fill("Ann#\nBo# +5\nDi# 120".replace("#", suffix));
        expect(page.locator(".asked.confirm")).hasCount(4);
        picture(page, "pasted-over");
        button(page, "Keep it").first().click();
        button(page, "Likewise for 2 more").click();
        button(page, "Remove it").last().click();
        button(page, "Someone else: Di" + suffix + " B").click();
        expect(page.locator(".asked.confirm")).hasCount(0);
        button(page, "Save").click();
        page.waitForURL("**saved=1");
        assertThat(players(club.get(path).ok()).subList(0, 3))
                .map(player -> player.replace(suffix + " ", " "))
                .containsExactly("Ann average=180 captain=true", "Bo handicap=5", "Di B average=120");
    }

    @Test
    void aDartsLeagueGetsItsCardItsCaptainsAndItsTieBreaksInTheForm() {
        Page page = signedIn(club.member("referee"), "en");
        visit(page, "/new/competition?format=league&kind=x01");
        page.locator("[data-presets]").selectOption("Pairs: 2 singles, 1 doubles");
        page.getByText("Change the matches").click();
        Locator matches = page.locator(".card-editor li");
        matches.first().getByLabel("Remove").click();
        button(page, "Add a match").click();
        matches.last().getByLabel("Game").selectOption("cricket");
        matches.last().getByLabel("Length").selectOption("playAll");
        matches.last().getByLabel("Move up").click();
        matches.last().getByLabel("From").fill("601");
        page.locator("[data-list]").fill("Crown, Ann#, Bo#\nSwan, Cy# (c), Di#".replace("#", suffix));
        expect(page.locator(".pasted li")).hasCount(2);
        button(page, "Add them").click();
        page.getByLabel("Captain").nth(1).check();
        page.getByLabel("Level on points").selectOption("headToHead");
        page.reload();
        page.getByText("Change the matches").click();
        expect(matches).hasCount(3);
        picture(page, "darts-league-new");

        JsonNode league = make(page, "Make it");
        assertThat(league.at("/rules/card"))
                .map(match ->
                        List.of("/kind", "/players", "/options/start", "/options/bestOf", "/options/playAll").stream()
                                .map(field -> match.at(field).asText("-"))
                                .collect(Collectors.joining(" ")))
                .containsExactly("x01 1 501 - -", "cricket 2 - 3 true", "x01 2 601 - -");
        assertThat(league.at("/rules/tieBreaks")).map(JsonNode::asText).containsExactly("headToHead", "legDifference");
        assertThat(players(league))
                .map(player -> player.replace(suffix, ""))
                .containsExactly("Ann", "Bo captain=true", "Cy captain=true", "Di");
    }

    @Test
    void theTeamsOfALargeNightAreNotListedAgainForEachEntrant() {
        String entrants = IntStream.range(0, 60)
                .mapToObj(one -> "{'players': ['Guest" + one + "x" + suffix + "']}")
                .collect(Collectors.joining(", ", "[", "]"));
        String path = "/competitions/"
                + club.post(
                                "/competitions",
                                "{'name': 'Open', 'format': 'meet', 'kind': 'bowling', 'entrants': " + entrants + "}")
                        .ok()
                        .get("id")
                        .asText();
        club.post(path + "/draw", "{'teams': 20}").ok();
        Page page = signedIn(club.member("referee"), "en");
        visit(page, path);
        assertThat(page.locator("#teams").innerHTML().length()).isLessThan(60 * 300);
    }

    private JsonNode make(Page page, String button) {
        button(page, button).click();
        page.waitForURL(MADE);
        return club.get(URI.create(page.url()).getPath()).ok();
    }

    private static List<String> players(JsonNode competition) {
        return competition.get("entrants").findValues("players").stream()
                .flatMap(JsonNode::valueStream)
                .map(player -> player.get("name").asText()
                        + player.propertyStream()
                                .filter(field -> !List.of("id", "name").contains(field.getKey()))
                                .map(field -> " " + field)
                                .collect(Collectors.joining()))
                .toList();
    }
}
