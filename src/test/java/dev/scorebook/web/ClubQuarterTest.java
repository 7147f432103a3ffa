package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ClubQuarterTest extends Browsing {
    private final Club club = Club.shared();

    @Test
    void aSecretaryRunsAQuarterFromTheOldSheetToTheAwardsAndTheNextAverages() {
        Page page = signedIn(club.member("referee"), "ko");
        page.setViewportSize(360, 640);
        String id = club.post(
                        "/groups",
                        "{'name': '%s', 'handicap': {'base': 200, 'percent': 100}}".formatted(Club.unique("별빛")))
                .ok()
                .get("id")
                .asText();
        String group = "/groups/" + id;
        visit(page, group);
        picture(page, "club-empty");

        link(page, "기존 에버 붙여 넣기").click();
        page.getByLabel("이름과 에버").fill("이름\t에버\n분기가온\t180\n분기나래\t150\n분기다솜\t420");
        page.getByLabel("적용 시작일").fill("1938-01-01");
        button(page, "이 에버로 지정").click();
        expect(page.locator(".card .alert")).containsText("분기다솜");
        expectFailedRequests();
        page.getByLabel("이름과 에버").fill("이름\t에버\n분기가온\t180\n분기나래\t150\n분기다솜\t120");
        button(page, "이 에버로 지정").click();
        expect(page.locator("#averages .score")).hasText(new String[] {"180", "150", "120"});

        visit(page, group + "/manage");
        page.getByLabel("1위부터 순위 점수").fill("5, 3");
        page.getByLabel("참석 점수").fill("1");
        picture(page, "club-manage");
        button(page, "시즌 규칙 저장").click();
        expect(page.getByText("순위 점수: 5, 3.")).isVisible();

        club.post("/imports?kind=bowling&group=" + id, """
                        player,date,game 1,game 2,game 3
                        분기가온,1938-01-06,210,220,230
                        분기나래,1938-01-06,150,160,140
                        분기다솜,1938-01-06,130,140,150
                        분기가온,1938-03-03,200,,
                        """).ok();
        visit(page, group + "/averages?on=1938-04-01");
        link(page, "규칙 바꾸기").click();
        link(page, "직전 분기 평균, 상한 200").click();
        expect(page.locator("#trial .score")).hasText(new String[] {"200", "150", "140"});
        page.getByLabel("상한").fill("210");
        expect(page.locator("#trial .score").first()).hasText("210");
        picture(page, "club-rule");
        button(page, "이 규칙 쓰기").click();
        expect(page.locator("#rule")).containsText("직전 분기");

        link(page, "시즌").click();
        link(page, "오늘 정기전 시작").click();
        expect(page.getByLabel("핸디캡 기준 점수")).hasValue("200");
        button(page, "분기나래").click();
        page.getByLabel("날짜").fill("1938-03-03");
        button(page, "그날 기록이 있는 1명 선택").click();
        expect(page.getByLabel("시작 에버").last()).hasValue("180");
        button(page, "만들기").click();
        link(page, "점수 입력").click();
        page.getByLabel("분기가온, 1게임").fill("200");
        page.getByLabel("분기나래, 1게임").fill("190");
        button(page, "저장").click();
        expect(page.locator(".saving [role=status]")).hasText("모두 저장했습니다.");

        visit(page, group + "?period=1938-Q1");
        expect(page.locator("#season .name a")).hasText(new String[] {"분기가온", "분기나래", "분기다솜"});
        expect(page.locator("#season .score")).hasText(new String[] {"10", "7", "4"});
        ImportPageTest.look(page, "club-season");
        assertThat(page.waitForDownload(() -> link(page, "엑셀로 내려받기").click()).suggestedFilename())
                .endsWith(" - 시즌 순위 - 1938-01-01 – 1938-03-31.xlsx");
        link(page, "출석부").click();
        expect(page.locator(".attendance tbody tr").first().locator("td")).hasText(new String[] {"2/2", "200", "★220"});
        button(page, "채팅용으로 복사").click();
        expect(page.locator("#copied textarea")).hasValue(Pattern.compile("분기다솜 참석 1"));

        link(page, "1938-03-03").click();
        expect(page.locator(".night .score")).hasText(new String[] {"240", "220"});
        button(page, "채팅용으로 복사").click();
        expect(page.locator("#copied textarea")).hasValue(Pattern.compile("1\\. 분기나래 190 핸디 50 총점 240"));
        String night = group + "/nights/1938-03-03";
        String shared =
                club.asStranger("~" + night + "?share=" + club.share(night)).text();
        assertThat(shared).contains("High game", "onePrize=true&amp;share=").doesNotContain("/exports/");

        visit(page, group + "/awards?period=1938-Q1");
        expect(page.locator(".awards li").last()).containsText("분기가온, 분기나래");
        link(page, "1인 1상").click();
        expect(page.locator(".awards .what b")).hasText(new String[] {"분기가온", "분기나래", "분기다솜"});
        button(page, "채팅용으로 복사").click();
        expect(page.locator("#copied textarea")).hasValue(Pattern.compile("우승 - 분기가온 10\n하이 게임 - 분기나래 190"));

        visit(page, group + "/averages?on=1938-04-01");
        expect(page.locator("#averages .score")).hasText(new String[] {"210", "160", "140"});
        assertThat(club.get("/exports" + group + "/tables/averages?on=1938-04-01")
                        .text())
                .contains("분기나래,160,40,\"4 games, 1938-01-06 – 1938-03-03\"");
        link(page, "4게임").click();
        expect(page.locator("#counted .scores a")).hasText(new String[] {"210", "220", "230", "200"});
        picture(page, "club-average");
        button(page, "지정 취소").click();
        expect(button(page, "지정 취소")).hasCount(0);
    }
}
