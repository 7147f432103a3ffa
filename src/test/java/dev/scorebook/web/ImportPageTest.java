package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.scorebook.Club;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;

class ImportPageTest extends Browsing {

    @Test
    void aFileIsPreviewedBeforeAnythingIsStored() {
        Club club = Club.shared();
        String name = Club.unique("<u>똠</u>");
        Page page = signedIn(club.member("referee"), "en");
        link(page, "Files").click();
        started(page);
        page.locator("[type=file]")
                .setInputFiles(new FilePayload(
                        "점수.csv",
                        "text/csv",
                        ("이름,날짜,점수\n" + name + ",1930-01-01,150\n" + name + ",1930-01-01,301\n")
                                .getBytes(Charset.forName("MS949"))));
        button(page, "Preview").click();
        expect(page.locator("[data-report]")).containsText("Line 3: a total runs from 0 to 300");
        expect(button(page, "Import")).isHidden();
        page.getByLabel("Skip invalid rows").check();
        button(page, "Preview").click();
        expect(page.locator("[data-report]")).containsText("New players (1)" + name);
        assertThat(club.board("bowling-high?period=1930")).isEmpty();
        button(page, "Import").click();
        expect(page.locator("[data-verdict]")).containsText("Imported 1.");
        assertThat(club.board("bowling-high?period=1930")).containsExactly("1 " + name + " 150");
        expectFailedRequests();
    }
}
