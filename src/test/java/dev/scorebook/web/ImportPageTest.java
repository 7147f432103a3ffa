package dev.scorebook.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.scorebook.Club;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportPageTest extends Browsing {

    @Test
    void aFileIsPreviewedBeforeAnythingIsStored() {
        Club club = Club.shared();
        String name = Club.unique("<u>똠</u>");
        Page page = signedIn(club.member("referee"), "en");
        page.getByText("More", new Page.GetByTextOptions().setExact(true)).click();
        link(page, "Files").click();
        started(page);
        page.locator("[type=file]")
                .setInputFiles(new FilePayload(
                        "점수.csv",
                        "text/csv",
                        ("이름,날짜,점수\n" + name + ",1930-01-01,150\n" + name + ",1930-01-01,301\n")
                                .getBytes(Charset.forName("MS949"))));
        page.locator(".encodings button").first().click();
        expect(page.locator("[data-report]"))
                .containsText("Line 3: \"301\" in column \"점수\": a total runs from 0 to 300");
        expect(button(page, "Import")).isHidden();
        page.getByLabel("Skip invalid rows").check();

        expect(page.locator("[data-report]")).containsText("New players (1)" + name);
        assertThat(club.board("bowling-high?period=1930")).isEmpty();
        button(page, "Import").click();
        expect(page.locator("[data-verdict]")).containsText("Imported 1.");
        assertThat(club.board("bowling-high?period=1930")).containsExactly("1 " + name + " 150");
        expectFailedRequests();
    }

    @Test
    void columnsAndTheDateAreSettledOnThePageAndNoFlagIsNamed() {
        String name = Club.unique("Aino");
        Page page = signedIn(Club.shared().member("referee"), "en");
        visit(page, "/files");
        choose(page, "Pelaaja,Rata,Tulos\n" + name + ",7,171\n");
        expect(page.locator("[data-module] > .alert")).containsText("choose in the table");
        expect(page.locator("main")).not().containsText("--");
        page.getByLabel("Column 3").selectOption("score");
        expect(page.locator("[data-module] > .alert")).containsText("enter the player");
        page.getByLabel("Column 1").selectOption("player");
        expect(page.locator("[data-module] > .alert")).containsText("enter the date");
        expect(page.locator("main")).not().containsText("--");
        expect(button(page, "Import")).isHidden();
        look(page, "import-unknown-en");
        page.locator("[name=date]").fill("2990-01-01");
        expect(page.locator("[data-report]")).containsText("Lines with a date in the future: 2");
        page.locator("[name=date]").fill("1936-01-06");
        expect(page.locator("[data-contents]")).containsText("1936-01-06");
        button(page, "Import").click();
        expect(page.locator("[data-verdict]")).containsText("Imported 1.");
        assertThat(Club.shared().board("bowling-high?period=1936")).containsExactly("1 " + name + " 171");
        expectFailedRequests();
    }

    @Test
    void aRowLikeALiveGameIsAskedAboutAndAnImportIsVoided() throws IOException {
        Club club = Club.shared();
        String name = Club.unique("보람");
        club.play("bowling", "total:180", "1937-01-05", name);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(bytes, "test", "1.0")) {
            for (String day : List.of("1937-01-05", "1937-01-12")) {
                Worksheet sheet = book.newWorksheet(day.substring(5));
                List<String> rows =
                        List.of("날짜," + day, "번호,이 름,1 G,2 G,합 계", "1," + name + ",180,190,370", "2,새 내 기,140,불참,140");
                for (int row = 0; row < rows.size(); row++) {
                    String[] cells = rows.get(row).split(",", -1);
                    for (int column = 0; column < cells.length; column++) {
                        sheet.value(row, column, cells[column]);
                    }
                }
            }
        }
        Page page = signedIn(club.member("referee"), "ko");
        visit(page, "/files");
        page.locator("[type=file]").setInputFiles(new FilePayload("정기전.xlsx", "application/zip", bytes.toByteArray()));
        expect(page.locator("[data-verdict]")).containsText("가져올 것 3개");
        page.locator("[data-sheet]").selectOption("*");
        expect(page.locator("[data-verdict]")).containsText("가져올 것 6개");
        expect(page.getByLabel("2번째 열")).hasValue("player");
        expect(button(page, "가져오기")).isDisabled();
        page.getByLabel("서로 다른 게임이니").check();
        look(page, "import-workbook-ko");
        button(page, "가져오기").click();
        Locator entry =
                page.locator("#past li").filter(new Locator.FilterOptions().setHasText("1937-01-05 – 1937-01-12"));
        entry.locator("summary").click();
        entry.getByLabel("사유").fill("연습");
        look(page, "import-past-ko");
        entry.locator("button").click();
        expect(entry.locator(".tag")).hasText("무효");
        assertThat(club.board("bowling-high?period=1937")).containsExactly("1 " + name + " 180");
    }

    @Test
    void aLegsResultIsShownAsLegsWon() {
        Page page = signedIn(Club.shared().member("referee"), "en");
        visit(page, "/files");
        page.getByLabel("It holds").selectOption("x01");
        choose(page, "date,player,opponent,notation\n1928-01-05,Jo,Al,start=101 20 61 20 40\n");
        expect(page.locator("[data-contents] tbody td")).hasText(new String[] {"2", "Jo vs Al", "1928-01-05", "0 : 1"});
        look(page, "import-x01-en");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ko", "en"})
    void aPastedRosterIsPreviewedAndGivesOnlyItsNames(String language) {
        Club club = Club.shared();
        String name = Club.unique("홍길동");
        String group = "/groups/"
                + club.post("/groups", "{'name': '" + Club.unique("Class") + "'}")
                        .ok()
                        .get("id")
                        .asText();
        Page page = signedIn(club.member("referee"), language);
        visit(page, group + "/roster");
        page.locator("textarea").fill("번호\t이름\t성별\n1\t" + name + "\t남");
        expect(page.locator("#as-read tbody th")).hasText(name);
        page.getByLabel("번호", new Page.GetByLabelOptions().setExact(true)).check();
        expect(page.locator("#as-read tbody th")).hasText("1 " + name);
        page.getByLabel("번호", new Page.GetByLabelOptions().setExact(true)).uncheck();
        expect(page.locator("#as-read tbody th")).hasText(name);
        look(page, "roster-" + language);
        page.locator("main button.primary").click();
        page.waitForURL("**/codes");
        assertThat(club.get(group).ok().get("members"))
                .extracting(member -> member.get("name").asText())
                .containsExactly(name);
    }

    @Test
    void aHandicapIsRemovedAndAnEmptyGroupDeleted() {
        Club club = Club.shared();
        String group = "/groups/"
                + club.post(
                                "/groups",
                                "{'name': '" + Club.unique("League") + "', 'handicap': {'base': 220, 'percent': 90}}")
                        .ok()
                        .get("id")
                        .asText();
        Page page = signedIn(club.member("referee"), "en");
        visit(page, group + "/manage");
        expect(page.getByLabel("Handicap base")).hasAttribute("required", "");
        button(page, "Remove the handicap").click();
        expect(page.getByLabel("Handicap base")).hasValue("");
        assertThat(club.get(group).ok().hasNonNull("handicap")).isFalse();
        page.getByText("Delete this group").click();
        button(page, "Delete it").click();
        page.waitForURL("**/groups");
        assertThat(club.get(group).status()).isEqualTo(404);
    }

    static void choose(Page page, String content) {
        page.locator("[type=file]").setInputFiles(new FilePayload("scores.csv", "text/csv", content.getBytes(UTF_8)));
    }

    /** A wide table scrolls by itself, and never the page. */
    static void look(Page page, String name) {
        for (int width : List.of(1280, 360)) {
            page.setViewportSize(width, 640);
            assertThat(page.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                    .isEqualTo(true);
            picture(page, name + "-" + width);
        }
    }
}
