package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Once a league is under way, no page moves a result by surprise. */
class MidSeasonPagesTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member secretary = club.member("referee");
    private final Club.Member captain = club.member("player");
    private final String ann = Club.unique("Ann").replace(" ", "");
    private final String league = "/competitions/"
            + club.post("/competitions", """
                            {'name': 'Tuesday', 'format': 'league', 'kind': 'bowling', 'startsOn': '1904-01-05',
                             'rules': {'games': 2, 'schedule': [[[1, 2]], [[1, 2]], [[1, 2]]], 'enteringGames': 9,
                                       'handicap': {'base': 200, 'percent': 100}},
                             'entrants': [{'name': 'Pals', 'players': [{'name': '%s', 'average': 150}]},
                                          {'name': 'Ends', 'players': [{'name': '%s', 'average': 180, 'captain': true}]}]}
                            """.formatted(ann, captain.name()))
                    .ok()
                    .get("id")
                    .asText();

    @Test
    void aRosterHoldsFromTheNextRoundAndACorrectionIsShownBeforeItIsSaved() {
        bowl("1.1");
        bowl("2.1");
        Page page = signedIn(secretary, "en");
        page.setViewportSize(360, 640);
        visit(page, league + "/manage");
        link(page, "1. Pals").click();
        started(page);
        expect(page.locator("#from-when")).containsText("holds from round 3, on 1904-01-19");
        page.locator("[name=players]").fill(ann + ", 170\nEve" + ann + ", 140");
        picture(page, "roster-change");
        button(page, "Save").click();
        expect(page.locator("#saved")).containsText("Pals is saved. This roster holds from round 3");
        picture(page, "roster-saved");
        assertThat(points()).isEqualTo("[3, 0, 3, 0, null, null]");

        link(page, "1. Pals").click();
        started(page);
        page.getByLabel("Averages and handicaps hold").selectOption("2");
        button(page, "Save").click();
        Locator preview = page.locator("#preview");
        expect(preview.locator("tbody tr"))
                .hasText(new String[] {"Round 2, fixture 1Pals v Ends3–0 → 0–3", "Pals16 → 3", "Ends20 → 3"});
        picture(page, "roster-preview");
        button(page, "Go back").click();
        assertThat(points()).isEqualTo("[3, 0, 3, 0, null, null]");

        button(page, "Save").click();
        page.getByLabel("Reason, for the audit trail").fill("Her card says 170");
        // What is saved is what was shown, whatever comes in meanwhile.
        club.post(league + "/fixtures/2.1/lines", "{'lines': [{'entrant': 1, 'scores': [180]}], 'reason': 'Misread'}")
                .ok();
        button(page, "Save the change").click();
        expect(preview.locator(".alert")).containsText("changed meanwhile");
        expect(preview.locator("tbody tr").first()).containsText("3–0 → 2–1");
        page.context().setOffline(true);
        button(page, "Save the change").click();
        expect(preview.locator(".alert")).containsText("cannot be reached");
        page.context().setOffline(false);
        expectFailedRequests();
        button(page, "Save the change").click();
        expect(page.locator("#saved")).isVisible();
        assertThat(points()).isEqualTo("[3, 0, 2, 1, null, null]");

        visit(page, league + "/audit");
        Locator latest = page.locator("ol.rows > li").first();
        expect(latest).containsText("from round 2: " + ann + " (average 170)");
        expect(latest).containsText("Her card says 170");
        expect(latest.locator(".moved")).hasText("Round 2, Pals v Ends: 3–0 → 2–1");
        expect(page.locator("ol.rows")).containsText(ann + " 160 160 · " + captain.name() + " 175 175");
        picture(page, "league-audit");
        link(page, "The table just before").click();
        expect(page.locator(".table-of tbody tr").first()).containsText("6");
    }

    @Test
    void aSecretaryTriesOtherRulesAndWithdrawsATeam() {
        bowl("1.1");
        Page page = signedIn(secretary, "ko");
        page.setViewportSize(360, 640);
        visit(page, league + "/manage");
        int version = club.get(league).ok().get("version").asInt();
        page.getByText("규칙 바꾸기").click();
        page.getByLabel("핸디캡 비율").fill("40");
        picture(page, "manage-ko");
        button(page, "처음부터 이 규칙이었다면?").click();
        expect(page.locator("#preview tbody tr").first()).containsText("Pals 대 Ends3–0 → 0–3");
        expect(page.locator("#preview button")).hasText(new String[] {"돌아가기"});
        picture(page, "what-if");
        page.keyboard().press("Escape");
        assertThat(club.get(league).ok().get("version").asInt()).isEqualTo(version);

        link(page, "2. Ends").click();
        started(page);
        button(page, "중도 기권").click();
        page.getByLabel("사유").fill("이사");
        button(page, "이대로 저장").click();
        expect(link(page, "2. Ends")).containsText("중도 기권");
        assertThat(club.items(league + "/fixtures"))
                .extracting(fixture -> fixture.get("forfeits").toString())
                .containsExactly("[]", "[2]", "[2]");
    }

    @Test
    void aCaptainTypesInHerNightAndARefereeMendsIt() {
        String fixture = league + "/fixtures/1.1";
        String sub = "Sub" + ann;
        club.post(fixture + "/lines", "{'lines': [{'entrant': 2, 'scores': [null, 'absent']}]}")
                .ok();
        Page page = signedIn(captain, "en");
        page.setViewportSize(360, 640);
        visit(page, fixture);
        expect(page.getByLabel(captain.name() + ", game 2")).not().isEditable();
        page.getByLabel(captain.name() + ", game 1").fill("175");
        // Nobody has bowled the second game, so her absence from it does not count yet.
        expect(page.locator("[data-side='2'] td")).hasText(new String[] {"195", "", "195"});

        button(page, "Sub").first().click();
        page.keyboard().type(sub);
        page.getByLabel("Entering average in the place of " + ann).fill("140");
        page.getByLabel(ann + ", game 1").fill("150");
        page.getByLabel(ann + ", game 2").fill("120");
        expect(page.locator("tfoot td")).hasText(new String[] {"210", "180", "390", "195", "190", "385"});
        picture(page, "captain-grid");
        button(page, "Save").click();
        expect(page.locator(".saving [role=status]")).hasText("All saved.");
        expect(page.getByLabel(ann + ", game 1")).not().isEditable();
        assertThat(points()).startsWith("[2, 0,");

        Page desk = signedIn(secretary, "ko");
        desk.setViewportSize(360, 640);
        visit(desk, fixture);
        button(desk, "대타").first().click();
        desk.locator("[data-average]").first().fill("160");
        desk.getByLabel(sub + ", 2게임").fill("121");
        desk.getByLabel("고치는 사유").fill("오기");
        button(desk, "저장").click();
        expect(desk.locator("#preview tbody tr").first()).hasText("이 경기Pals 대 Ends2–0 → 0–2");
        picture(desk, "grid-preview");
        button(desk, "이대로 저장").click();
        expect(desk.locator(".saving [role=status]")).hasText("모두 저장했습니다.");

        club.post(
                        "/games/"
                                + club.get(fixture)
                                        .ok()
                                        .at("/sides/0/lines/0/cells/0/game")
                                        .asText() + "/disputes",
                        "{'reason': 'A foul'}")
                .ok();
        expect(page.locator("tbody tr").first().locator("small a")).hasText(new String[] {"? game", "* game"});
        picture(page, "marked-grid");

        visit(page, league + "/fixtures/2.1");
        page.getByText("Score a lane live").click();
        page.locator("[data-lane]").getByLabel(ann).check();
        button(page, "Start").click();
        key(page, "7").click();
        page.waitForCondition(() -> club.get(league + "/fixtures/2.1")
                        .ok()
                        .at("/sides/0/lines/0/cells/0/score")
                        .asInt()
                == 7);
    }

    @Test
    void aLateTeamJoinsTheChosenPoolAndLeavesTheOthersAsTheyWere() {
        String pools = "/competitions/"
                + club.post("/competitions", """
                            {'name': 'Pools', 'format': 'league', 'kind': 'x01', 'rules': {'pools': 2}, 'entrants': [
                             {'players': ['A#'], 'pool': 'A'}, {'players': ['B#'], 'pool': 'A'},
                             {'players': ['C#'], 'pool': 'B'}, {'players': ['D#'], 'pool': 'B'}]}
                            """.replace("#", ann))
                        .ok()
                        .get("id")
                        .asText();
        Page page = signedIn(secretary, "en");
        visit(page, pools + "/manage");
        page.locator("[name=pool]").selectOption("B");
        page.locator("[name=players]").fill("Late" + ann);
        button(page, "Add").click();
        expect(link(page, "5. Late")).isVisible();

        assertThat(club.items(pools + "/standings"))
                .extracting(row -> row.get("pool").asText() + row.get("entrant"))
                .containsExactly("A1", "A2", "B3", "B4", "B5");
    }

    /** 210 a game against 195, with handicap. */
    private void bowl(String fixture) {
        club.post(
                        league + "/fixtures/" + fixture + "/lines",
                        "{'lines': [{'entrant': 1, 'scores': [160, 160]}, {'entrant': 2, 'scores': [175, 175]}]}")
                .ok();
    }

    private String points() {
        List<JsonNode> fixtures = club.items(league + "/fixtures");
        return fixtures.stream()
                .flatMap(fixture -> fixture.findValues("points").stream())
                .toList()
                .toString();
    }
}
