package dev.scorebook.web;

import static dev.scorebook.web.ImportPageTest.choose;
import static dev.scorebook.web.ImportPageTest.look;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.scorebook.Club;
import java.nio.charset.Charset;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ImportAgainPageTest extends Browsing {
    private static final String HEADER = "player,date,Game 1,Game 2,Game 3\n";

    private final Club club = Club.shared();
    private final Club.Member secretary = club.member("referee");
    private final String mina = Club.unique("Mina");
    private final String mnia = Club.unique("Mnia");
    private final String group = club.post("/groups", "{'name': '" + Club.unique("League") + "'}")
            .ok()
            .get("id")
            .asText();

    @Test
    void aCharacterSetIsChosenByItsNamesAndRememberedButNeverForUtf8() {
        Page page = signedIn(secretary, "en");
        visit(page, "/files");
        Consumer<Charset> pick = charset -> page.locator("[type=file]")
                .setInputFiles(new FilePayload(
                        charset + ".csv",
                        "text/csv",
                        "이름,날짜,점수\n김똠방,1973-01-05,150\n박가온,1973-01-05,160\n".getBytes(charset)));
        Locator korean =
                page.locator(".encodings button").filter(new Locator.FilterOptions().setHasText("Korean Excel"));

        pick.accept(Charset.forName("MS949"));
        expect(korean).containsText("김똠방, 박가온");
        expect(button(page, "Import")).isHidden();
        look(page, "import-encodings-en");
        korean.click();
        expect(page.locator("[data-contents]")).containsText("김똠방");

        visit(page, "/files");
        pick.accept(Charset.forName("MS949"));
        expect(page.locator("[data-contents]")).containsText("김똠방");
        expect(korean).hasAttribute("aria-pressed", "true");
        look(page, "import-remembered-en");

        pick.accept(UTF_8);
        expect(korean).hasCount(0);
        expect(page.locator("[data-contents]")).containsText("김똠방");
    }

    @Test
    void aCorrectedNameIsRenamedFromThePreviewInTheGroupOfLastTime() {
        imported(mnia + ",1973-02-01,171,182,193\n");
        Page page = signedIn(secretary, "ko");
        visit(page, "/files");
        expect(page.locator("[name=group]")).hasValue(group);

        choose(page, HEADER + mina + ",1973-02-01,171,182,\n");
        expect(page.locator("[data-alike] li a")).hasCount(2);
        expect(button(page, "가져오기")).isDisabled();
        look(page, "import-alike-ko");
        button(page, mnia + " → " + mina + " 이름 바꾸기").click();

        expect(page.locator("[data-report]")).containsText("파일에서 빠진 게임 (1)" + mina + ", 1973-02-01, 193");
        look(page, "import-dropped-ko");
        button(page, "가져오기").click();
        expect(page.locator("[data-verdict]")).containsText("0개를 가져왔습니다. 이미 있는 것 2개.");
    }

    @Test
    void aNightWithACorrectedDateIsReplacedAtOnceButForTheSecretarysOwnGames() {
        String night = mnia + ",DAY,171,182,\n" + mina + ",DAY,120,130,\n" + secretary.name() + ",DAY,90,95,\n";
        imported(night.replace("DAY", "1973-03-01"));
        Page page = signedIn(secretary, "en");
        visit(page, "/files");

        choose(page, HEADER + night.replace("DAY", "1973-03-08"));
        button(page, "Void the stored games instead").click();
        expect(page.locator("[data-alike] li")).hasCount(2);
        for (int taps = 0; taps < 2; taps++) {
            page.waitForResponse(
                    "**/disputes",
                    () -> button(page, "Ask another referee or an admin to correct yours")
                            .click());
            expect(page.locator("#notice")).containsText("Asked.");
        }
        page.getByLabel("They are the same games").check();
        expect(page.locator("[data-verdict]")).containsText("4 to import");
        button(page, "Import").click();

        expect(page.locator("[data-verdict]")).containsText("Imported 4.");
        assertThat(club.board("bowling-high?period=1973-03-08"))
                .containsExactly("1 " + mnia + " 182", "2 " + mina + " 130");
        assertThat(club.items("/disputes?status=open&fresh=true"))
                .filteredOn(open -> open.get("reason").asText().endsWith(secretary.name() + ", 1973-03-08"))
                .hasSize(2);
    }

    @Test
    void theRulingOnAScoreTakenOutOfTheSheetVoidsItsGame() {
        imported(mina + ",1973-05-01,171,182,193\n");
        imported(mina + ",1973-05-01,171,182,\n");
        String game = "/games/"
                + club.items("/games?fresh=true&group=" + group).stream()
                        .filter(one -> one.get("disputed").asBoolean())
                        .findFirst()
                        .orElseThrow()
                        .get("id")
                        .asText();
        Page page = signedIn(secretary, "en");
        visit(
                page,
                game + "/disputes/"
                        + club.items(game + "/disputes").get(0).get("id").asText());

        expect(button(page, "Uphold, with these changes")).hasCount(0);
        page.getByLabel("Reason for voiding").fill("Not bowled");
        look(page, "ruling-dropped-en");
        button(page, "Void the game").click();
        page.waitForURL(game);
        assertThat(club.board("bowling-high?group=" + group)).containsExactly("1 " + mina + " 182");
    }

    @Test
    void aMergeFromThePreviewShowsItsTwinsFirst() {
        imported(mnia + ",1973-04-01,171,182,\n" + mnia + ",1973-04-08,140,,\n" + mina + ",1973-04-08,140,,\n");
        Page page = signedIn(secretary, "en");
        visit(page, "/files");

        choose(page, HEADER + mina + ",1973-04-01,171,182,\n");
        button(page, "Merge " + mnia + " into " + mina).click();
        expect(page.locator(".twins li")).containsText("1973-04-08 · 140");
        look(page, "import-twins-en");
        button(page, "Merge, and void the repeats").click();

        expect(page.locator("[data-verdict]")).containsText("Already there: 2.");
        assertThat(club.items("/games?status=void&fresh=true&group=" + group)).hasSize(1);
    }

    @Test
    void aRefereeFindsAMistypedNameInTheListAndMergesIt() {
        imported(mnia + ",1973-05-01,171,,\n" + mina + ",1973-05-01,171,,\n");
        Page page = signedIn(secretary, "ko");
        visit(page, "/players?q=" + Visit.encoded(mnia));

        page.getByLabel(mnia + " 관리").click();
        started(page);
        expect(page.locator("main")).not().containsText("초대");
        page.locator("[name=into]").fill(mina);
        button(page, "합치기").click();
        expect(page.locator(".twins li")).hasCount(1);
        look(page, "manage-twins-ko");
        button(page, "합치고 겹치는 게임 무효").click();

        expect(page.locator("h1")).containsText(mina);
        assertThat(club.items("/games?status=finished&fresh=true&group=" + group))
                .hasSize(1);
    }

    private void imported(String rows) {
        club.send(secretary.token(), "POST", "/imports?kind=bowling&group=" + group, HEADER + rows)
                .ok();
    }
}
