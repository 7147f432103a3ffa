package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.SameSiteAttribute;
import dev.scorebook.Club;
import dev.scorebook.club.players.Accounts;
import dev.scorebook.files.backup.BackupFile;
import dev.scorebook.kinds.Plays;
import java.net.URI;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class FirstRunTest extends Browsing {

    @Test
    void theAdminSetsUpInvitesAndResetsAForgottenPassword() throws Exception {
        try (Club club = Club.shared().neighbour()) {
            String link = club.server.firstRunLink().orElseThrow();
            Page admin = open(club, "ko-KR");
            admin.navigate(link);
            admin.locator("[name=name]").fill("민아");
            admin.getByLabel("비밀번호").fill("여덟 글자가 넘는 암호");
            button(admin, "저장하고 로그인").click();
            expect(admin.locator(".first-steps h2")).hasCount(3);
            expect(admin.locator("[aria-current=step]")).containsText("선수 등록");
            assertThat(club.server.firstRunLink()).isEmpty();
            assertThat(club.send(null, "GET", "~" + URI.create(link).getPath(), null)
                            .status())
                    .isEqualTo(404);
            assertThat(admin.context().cookies())
                    .isNotEmpty()
                    .allMatch(cookie -> cookie.httpOnly && cookie.sameSite == SameSiteAttribute.LAX);
            assertThat(club.jdbc()
                            .sql("select hash from passwords")
                            .query(String.class)
                            .single())
                    .startsWith("{bcrypt}");

            admin.locator(".top summary").click();
            link(admin, "관리").click();
            expect(admin.locator("#last-backup")).hasText("아직 내려받은 적이 없습니다.");
            assertThat(BackupFile.check(admin.waitForDownload(
                                            () -> button(admin, "백업 내려받기").click())
                                    .path())
                            .players())
                    .isOne();
            expect(admin.locator("#last-backup")).containsText("마지막 백업");

            link(admin, "선수").click();
            admin.getByLabel("새 선수").fill("Joon");
            button(admin, "추가").click();
            Page joon = open(club, "en-US");
            for (String password : List.of("first password", "second password")) {
                button(admin, "초대 만들기").click();
                expect(admin.locator("svg.qr")).isVisible();
                joon.navigate(admin.locator("main input[readonly]").inputValue());
                joon.getByLabel("Password").fill(password);
                button(joon, "Save and sign in").click();
                expect(joon.locator(".me")).hasText("Joon");
                button(joon, "Sign out").click();
                admin.goBack();
            }
            link(joon, "Bowling").click();
            joon.getByLabel("Name").fill("joon");
            joon.getByLabel("Password").fill("first password");
            button(joon, "Sign in").click();
            expect(joon.getByRole(AriaRole.ALERT)).hasText("The name or the password is wrong.");
            joon.getByLabel("Password").fill("second password");
            button(joon, "Sign in").click();
            expect(joon.locator("h1")).hasText("New game: Bowling");
            // Before their server stops, which they would log.
            joon.close();
            admin.close();
            expectFailedRequests();
        }
    }

    @Test
    void aCookieWithoutThePagesTokenWritesNothing() {
        Club club = Club.shared();
        Club.Member mina = club.member("player");
        String cookies = signedIn(mina, "en").context().cookies().stream()
                .map(cookie -> cookie.name + "=" + cookie.value)
                .collect(Collectors.joining("; "));
        assertThat(club.send(
                                null,
                                "POST",
                                "/games",
                                "{'kind': 'darts', 'players': ['" + mina.name() + "']}",
                                "Cookie",
                                cookies)
                        .problem())
                .startsWith("403")
                .contains("another site");
        assertThat(club.send(club.token, "POST", "~/language?language=ko&next=//elsewhere.example", null)
                        .headers()
                        .firstValue("Location"))
                .hasValue("/");
    }

    @Test
    void guessingAPasswordIsStoppedEvenAtTheRightOne() {
        Club club = Club.shared();
        Club.Member mina = club.member("player");
        signedIn(mina, "en");
        Accounts accounts = club.server.part(Accounts.class);
        for (int guess = 0; guess < 20; guess++) {
            String address = "address " + guess;
            assertThat(Plays.refusal(() -> accounts.signIn(mina.name(), "x".repeat(80), address)))
                    .startsWith("unauthorized");
        }
        assertThat(Plays.refusal(() -> accounts.signIn(mina.name(), "correct horse", "home")))
                .startsWith("too_many");
    }
}
