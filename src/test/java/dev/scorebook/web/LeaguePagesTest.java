package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Margin;
import dev.scorebook.Club;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LeaguePagesTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member secretary = club.member("referee");
    private final String suffix = Club.unique("").strip();

    @Test
    void aSecretarySetsUpALeagueAndTypesInANight() {
        Page page = signedIn(secretary, "en");
        page.setViewportSize(360, 640);
        visit(page, "/new/competition?format=league&kind=bowling");
        page.getByLabel("First round").fill("1903-01-06");
        page.getByLabel("Type or paste")
                .fill("Team\tName\tAverage\nPals\tAnn#\t180\n\tBo#\t150\nEnds\tCy#\t170\nEnds\tDi#\t160\n"
                        .replace("#", suffix));
        button(page, "Add them").click();
        expect(page.getByLabel("Type or paste")).hasValue("");
        page.reload();
        expect(page.locator("[data-count]")).hasText("2 teams, 4 players");
        expect(page.getByLabel("First round")).hasValue("1903-01-06");
        picture(page, "league-new");
        button(page, "Make it").click();
        page.locator("#this-week .lit").click();
        started(page);

        cell(page, "Ann", 1).fill("301");
        expect(page.locator(".saving .alert")).containsText("Ann" + suffix + ", game 1");
        page.reload();
        expect(cell(page, "Ann", 1)).hasValue("301");
        cell(page, "Ann", 1).focus();
        page.keyboard().type("190\n140\n");
        expect(cell(page, "Cy", 1)).isFocused();
        paste(cell(page, "Ann", 2), "200\t181\t571\r\n155\t149\t444\r\n");
        row(page, "Cy").locator("[data-mark=absent]").click();
        row(page, "Di").locator("[data-substitute]").click();
        page.keyboard().type("Sub" + suffix + "\n");
        for (String score : List.of("120", "130", "140")) {
            page.keyboard().type(score);
            page.keyboard().press("Tab");
        }
        expect(page.locator("[data-points]")).hasText(new String[] {"Points: 4", "Points: 0"});
        picture(page, "league-grid");

        // Meanwhile the same cell is saved from another tab.
        String fixture = URI.create(page.url()).getPath();
        club.post(fixture + "/lines", "{'lines': [{'entrant': 1, 'scores': [191]}]}")
                .ok();
        page.getByLabel("Reason for changing").fill("The sheet says 190");
        button(page, "Save").click();
        expect(page.locator(".saving .alert")).containsText("Someone else has saved Ann" + suffix + ", game 1: 191");
        button(page, "Save").click();
        expect(page.locator(".saving [role=status]")).hasText("All saved.");
        assertThat(club.get(fixture).ok().findValuesAsText("score"))
                .containsExactly("190", "200", "181", "140", "155", "149", "160", "160", "160", "120", "130", "140");

        row(page, "Bo").locator("[data-player]").fill("Tia" + suffix);
        button(page, "Save").click();
        expect(page.locator(".saving .alert")).containsText("Type again each score that Tia");
        cell(page, "Bo", 3).fill("");
        cell(page, "Bo", 3).fill("149");
        page.getByLabel("Reason for changing").fill("Tia stood in");
        button(page, "Save").click();
        expect(page.locator(".saving [role=status]")).hasText("All saved.");
        assertThat(club.get(fixture).ok().at("/sides/0/lines/1").findValuesAsText("name"))
                .containsExactly("Bo" + suffix, "Bo" + suffix, "Tia" + suffix);

        page.locator(".back a").click();
        expect(page.locator(".table-of tbody tr").first().locator("th, td")).containsText(new String[] {"Pals", "4"});
        picture(page, "league-sheet");
        page.locator(".team-of").getByText("181").click();
        expect(page.locator("#live .score")).hasText("181");
        expectFailedRequests();
    }

    @Test
    void draftsWaitForTheirOwnSignInAndGoWithItsSignOut() {
        String grid = league(2, 1) + "/fixtures/1.1";
        String form = "/new/competition?format=league&kind=bowling";
        Page page = signedIn(secretary, "en");
        visit(page, grid);
        Locator first = page.locator(".grid").getByLabel("game 1").first();
        first.fill("187");
        visit(page, form);
        Locator list = page.getByLabel("Type or paste");
        list.fill("Pals: Ann, Bo");

        page.context().clearCookies();
        signIn(page, club, club.member("referee"));
        page.goBack();
        page.goBack();
        started(page);
        expect(list).hasValue("");
        visit(page, grid);
        expect(first).hasValue("");

        signIn(page, club, secretary);
        visit(page, grid);
        expect(first).hasValue("187");
        visit(page, form);
        expect(list).hasValue("Pals: Ann, Bo");
        List<String> questions = new ArrayList<>();
        page.onDialog(dialog -> questions.add(dialog.message()));
        button(page, "Sign out").click();
        expect(link(page, "Sign in")).isVisible();
        assertThat(questions).singleElement().asString().contains("not saved");
        assertThat((String) page.evaluate("JSON.stringify([localStorage, sessionStorage])"))
                .doesNotContain(secretary.id().toString(), "Pals");
        ignoreFailedRequests();
    }

    @Test
    void aLaneThatIsScoredLiveFillsTheGridAndTheTv() {
        String league = league(2, 1);
        Page tv = open(club, "en");
        tv.setViewportSize(1280, 720);
        visit(tv, league + "?tv=true");
        Page page = signedIn(secretary, "en");
        visit(page, league + "/fixtures/1.1");
        Page lane = beside(page, league + "/fixtures/1.1");
        lane.getByText("Score a lane live").click();
        lane.locator("[data-lane] input").first().check();
        button(lane, "Start").click();
        lane.waitForURL("/games/*");
        started(lane);
        key(lane, "7").click();
        expect(tv.locator("#in-play")).containsText(Pattern.compile("Lanes 1–2.* 7", Pattern.DOTALL));
        picture(tv, "league-tv");
        expect(page.locator("[data-slot]").first()).hasValue("7");
    }

    @Test
    void aChangeOfRulesSendsOnlyWhatWasChanged() {
        String league = league(4, 1);
        club.post(league + "/rules", "{'rules': {'vacancyScore': 99}, 'fromRound': 3, 'reason': 'voted'}")
                .ok();
        Page page = signedIn(secretary, "en");
        visit(page, league + "/manage");
        page.getByText("Change the rules").click();
        page.getByLabel("Absentee's penalty").fill("15");
        button(page, "Change them").click();
        page.getByLabel("Reason").fill("voted too");
        button(page, "Save the change").click();
        page.waitForURL(league);
        JsonNode rules = club.get(league).ok().get("rules");
        assertThat(List.of(
                        rules.get("vacancyScore").asInt(),
                        rules.get("absentPenalty").asInt()))
                .containsExactly(99, 15);
    }

    @Test
    void tenTeamsOfFourPrintOnTwoPages() throws IOException {
        String league = league(10, 4);
        Random random = new Random(1);
        for (JsonNode fixture : club.items(league + "/fixtures").subList(0, 10)) {
            club.post(
                            league + "/fixtures/" + fixture.get("fixture").asText() + "/lines",
                            IntStream.range(0, 8)
                                    .mapToObj(line -> "{'entrant': " + fixture.at("/sides/" + line / 4 + "/entrant")
                                            + ", 'position': " + (line % 4 + 1) + ", 'scores': "
                                            + random.ints(3, 110, 240).boxed().toList() + "}")
                                    .collect(Collectors.joining(", ", "{'lines': [", "]}")))
                    .ok();
        }
        for (String language : List.of("en", "ko")) {
            Page page = open(club, language);
            visit(page, league);
            byte[] pdf = page.pdf(new Page.PdfOptions()
                    .setFormat(language.equals("ko") ? "A4" : "Letter")
                    .setMargin(new Margin()
                            .setTop("1cm")
                            .setBottom("1cm")
                            .setLeft("1cm")
                            .setRight("1cm")));
            assertThat(Pattern.compile("/Type /Page\\b")
                            .matcher(new String(pdf, StandardCharsets.ISO_8859_1))
                            .results()
                            .count())
                    .isBetween(1L, 2L);
            if (System.getProperty("screenshots") != null) {
                Files.write(Path.of(System.getProperty("screenshots"), "sheet-" + language + ".pdf"), pdf);
            }
        }
    }

    @Test
    void aKoreanClubRunsItsNightOnAPhone() {
        String group = club.post(
                        "/groups",
                        "{'name': '" + Club.unique("볼사랑") + "', 'members': ['가온#', '나래#', '다솜#']}".replace("#", suffix))
                .ok()
                .get("id")
                .asText();
        club.post(
                        "/imports?kind=bowling&group=" + group,
                        "player,date,score\n가온" + suffix + ",1903-01-02,181\n나래" + suffix + ",1903-01-02,140")
                .ok();
        Page page = signedIn(secretary, "ko");
        page.setViewportSize(360, 640);
        visit(page, "/groups/" + group);
        link(page, "+ 정기전").click();
        started(page);
        page.getByLabel("날짜").fill("1903-02-01");
        expect(page.locator("[name=name]")).hasValue(Pattern.compile("정기전 1903-02-01$"));
        page.getByLabel("하루 게임 수").fill("2");
        Stream.of("가온", "나래").forEach(name -> button(page, name + suffix).click());
        expect(page.getByLabel("시작 에버").first()).hasValue("181");
        page.getByLabel("고정 핸디").last().fill("15");
        page.getByLabel("명단 입력").fill("1. 다솜" + suffix + " 160");
        picture(page, "meet-new");
        page.getByLabel("핸디캡 기준 점수").fill("200");
        button(page, "만들기").click();
        expect(page.locator(".setup .alert")).containsText("“핸디캡 비율 (%)”");
        expectFailedRequests();
        page.getByLabel("핸디캡 기준 점수").fill("");
        button(page, "만들기").click();
        link(page, "점수 입력").click();
        started(page);

        paste(page.locator("[data-slot]").first(), "이름\t1G\t2G\n나래#\t150\t161\n가온#\t170\t169\n".replace("#", suffix));
        page.locator("[name='players.0.name']").fill("손님" + suffix);
        page.getByLabel("게스트").check();
        button(page, "추가").click();
        page.getByLabel("손님" + suffix + ", 1게임").fill("99");
        expect(page.locator("[data-total]")).hasText(new String[] {"339", "341", "", "99"});
        picture(page, "meet-grid");
        button(page, "저장").click();
        expect(page.locator(".saving [role=status]")).hasText("모두 저장했습니다.");

        link(page, "순위 보기").click();
        started(page);
        page.getByText("팀 나누기").click();
        button(page, "고르게 나누기").click();
        expect(page.locator(".table-of")).hasCount(2);
        started(page);
        page.getByText("팀 나누기").click();
        Stream.of("가온", "나래", "다솜", "손님")
                .forEach(
                        name -> page.locator("#teams").getByLabel(name + suffix).fill(name.equals("가온") ? "1" : "2"));
        button(page, "이대로 저장").click();
        expect(page.locator(".table-of").last()).containsText("1팀 (가온" + suffix + ")");
        started(page);
        page.locator("main .menu summary").click();
        button(page, "채팅용으로 복사").click();
        expect(page.locator("#copied textarea"))
                .hasValue(Pattern.compile("1\\. 나래" + suffix + " 150 161 핸디 30 총점 341 에버 155.5\n2\\. 가온"));
        picture(page, "meet-sheet");

        visit(page, "/groups/" + group + "/games?from=1903-02-01");
        expect(page.locator(".night tbody tr")).hasText(new Pattern[] {
            Pattern.compile("가온.*170\\s+169\\s+339", Pattern.DOTALL), Pattern.compile("나래.*311", Pattern.DOTALL)
        });
        assertThat(club.get("/exports/groups/" + group + "?kind=bowling&table=nights")
                        .text())
                .contains("1903-02-01,가온" + suffix + ",2,339,170,169");

        visit(page, "/groups/" + group);
        link(page, "+ 정기전").click();
        started(page);
        button(page, "나래" + suffix).click();
        expect(page.getByLabel("고정 핸디")).hasValue("15");
    }

    private String league(int teams, int each) {
        return "/competitions/"
                + club.post(
                                "/competitions",
                                IntStream.range(0, teams)
                                        .mapToObj(team -> IntStream.range(0, each)
                                                .mapToObj(place -> "'" + Club.unique("Alex Anderson") + "'")
                                                .collect(Collectors.joining(
                                                        ", ",
                                                        "{'name': 'The Gutter Gang " + team + "', 'players': [",
                                                        "]}")))
                                        .collect(Collectors.joining(
                                                ", ",
                                                "{'name': 'Tuesday', 'format': 'league', 'kind': 'bowling', 'startsOn': '1903-03-01', 'rules': {'firstLane': 1, 'handicap': {'base': 220, 'percent': 90}}, 'entrants': [",
                                                "]}")))
                        .ok()
                        .get("id")
                        .asText();
    }

    private Locator cell(Page page, String bowler, int game) {
        return page.getByLabel(bowler + suffix + ", game " + game);
    }

    private Locator row(Page page, String bowler) {
        return page.locator("tr").filter(new Locator.FilterOptions().setHas(cell(page, bowler, 1)));
    }

    private static void paste(Locator field, String text) {
        field.evaluate(
                "(field, text) => { const clipboardData = new DataTransfer(); clipboardData.setData('text/plain', text);"
                        + " field.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true, cancelable: true})); }",
                text);
    }
}
