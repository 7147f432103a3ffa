package dev.scorebook.web;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import org.junit.jupiter.api.Test;

class TextPagesTest extends Browsing {
    private final Club.Member mina = Club.shared().member("referee");

    @Test
    void aTextIsAddedEditedAndDeleted() {
        Page page = signedIn(mina, "ko");
        visit(page, "/texts?mode=short");
        page.getByText("글 추가").click();
        page.getByLabel("내용").fill("쀼루퉁한 <i>글</i>");
        button(page, "추가").click();
        expect(page.locator(".rows .prose")).hasText(new String[] {"쀼루퉁한 <i>글</i>"});
        link(page, "열기·수정").click();
        page.getByLabel("내용").fill("쀼루퉁한 새 글");
        button(page, "저장").click();
        expect(page.locator(".rows .prose")).hasText(new String[] {"쀼루퉁한 새 글"});
        link(page, "열기·수정").click();
        button(page, "삭제").click();
        expect(page.getByLabel("찾기")).isVisible();
        started(page);
        page.getByLabel("찾기").fill("쀼루퉁");
        expect(page.locator(".empty")).containsText("찾는 글이 없습니다");
    }

    @Test
    void aNewTextWarnsOfWhatCannotBeTypedAndIsPractisedFromItsPage() {
        Page page = signedIn(mina, "en");
        visit(page, "/texts?mode=short&language=en");
        page.getByText("Add a text").click();
        page.locator("[name=text]").fill("zq 漢 ★ 쀼");
        button(page, "Add").click();
        expect(page.locator(".rows .confirm"))
                .containsText(new String[] {"passed over: 漢", "have to be typed: ★", "has Hangul in it"});

        link(page, "Open or edit").click();
        expect(button(page, "Practise it")).isVisible();
        started(page);
        button(page, "Practise it").click();
        page.waitForURL("**/games/*");
        started(page);
        button(page, "Begin").click();
        expect(page.locator(".target")).hasText("zq 漢 ★ 쀼");
    }
}
