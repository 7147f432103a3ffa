package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.players.Invitations;
import dev.scorebook.store.Json;
import java.net.URI;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class AccountPagesTest extends Browsing {
    private final Club club = Club.shared();

    @Test
    void anInvitationOutlastsAReloadAndAMergeWarnsThatItWouldEnd() {
        Page admin = signedIn(club.member("admin"), "en");
        String player = Club.player(club.play("darts", null, null, Club.unique("Mina")));
        visit(admin, player + "/manage");
        expect(admin.locator("main")).not().containsText("merging ends that");

        button(admin, "Make an invitation").click();
        String link = admin.locator("main input[readonly]").inputValue();
        admin.reload();

        expect(admin.locator("main input[readonly]")).hasValue(link);
        visit(admin, player + "/manage");
        expect(admin.locator("main")).containsText("merging ends that");
        picture(admin, "manage");
        accept(link);
        visit(admin, player + "/invitation");
        expect(admin.locator("main")).containsText("It has been used");
    }

    @Test
    void aRefereeGetsCodesOnlyForPlainMembersWhoNeverSetAPassword() {
        String fresh = Club.unique("Fresh");
        Club.Member settled = club.member("player");
        Club.Member official = club.member("referee");
        Club.Member outsider = club.member("player");
        signedIn(settled, "en");
        String codes = "/groups/"
                + club.post(
                                "/groups",
                                Json.write(new Group.NewGroup(
                                        Club.unique("Class"),
                                        List.of(fresh, settled.name(), official.name()),
                                        null,
                                        null,
                                        null,
                                        null)))
                        .ok()
                        .get("id")
                        .asText()
                + "/codes";
        Club.Member teacher = club.member("referee");
        Page page = signedIn(teacher, "en");
        visit(page, codes);

        button(page, "Make codes for them").click();
        expect(page.locator(".slip h2")).hasText(new String[] {fresh});
        String first = page.locator(".slip a").textContent();
        page.reload();
        expect(page.locator(".slip a")).hasText(first);
        picture(page, "codes");
        button(page, "Replace this code").click();
        expect(page.locator(".slip a")).not().hasText(first);

        assertThat(club.get("~" + URI.create(first).getPath()).status()).isEqualTo(404);
        List<UUID> others = List.of(settled.id(), official.id(), outsider.id());
        others.forEach(id -> assertThat(club.send(teacher.token(), "POST", "~" + codes + "?player=" + id, null)
                        .status())
                .isEqualTo(303));
        assertThat(club.server.part(Invitations.class).openInvitations(others)).isEmpty();
        accept(page.locator(".slip a").textContent());
        page.reload();
        expect(page.locator("main")).containsText("No member needs a code");
    }

    @Test
    void guessingASlipsCodeIsStoppedEvenAtTheRightOneAndAClassAtOneAddressIsNot() {
        // A server of its own, since every test comes from the address that this one shuts out.
        try (Club school = club.neighbour()) {
            String slip = "~"
                    + URI.create(invitation(school, school.member("player"))).getPath();
            for (int pupil = 0; pupil < 30; pupil++) {
                assertThat(school.send(null, "GET", slip, null).status()).isEqualTo(200);
            }
            String form = "?name=Mina&password=my+own+password";
            for (int guess = 0; guess < 20; guess++) {
                assertThat(school.send(
                                        school.token,
                                        guess % 2 == 0 ? "GET" : "POST",
                                        "~/welcome/aaaa-bbbb-cc" + (22 + guess) + form,
                                        null)
                                .status())
                        .isEqualTo(404);
            }
            assertThat(List.of("GET", "POST"))
                    .allSatisfy(method -> assertThat(school.send(school.token, method, slip + form, null)
                                    .status())
                            .isEqualTo(429));
        }
    }

    @Test
    void peopleChangeTheirOwnPasswordWhichSignsTheirOtherBrowsersOut() {
        Club.Member mina = club.member("player");
        Page page = signedIn(mina, "en");
        Page other = open(club, "en");
        signIn(other, mina, "correct horse");
        other.waitForURL("/");
        visit(page, "/players/" + mina.id());
        link(page, "Change my password").click();

        change(page, "a wrong guess");
        expect(page.locator("main .alert")).hasText("The current password is wrong.");
        change(page, "correct horse");
        expect(page.locator("main")).containsText("It is changed");

        other.reload();
        expect(link(other, "Sign in")).isVisible();
        signIn(other, mina, "battery staple");
        expect(link(other, mina.name())).isVisible();
        expectFailedRequests();
    }

    private static void change(Page page, String current) {
        page.getByLabel("Current password").fill(current);
        page.getByLabel("New password").fill("battery staple");
        button(page, "Change it").click();
    }

    private static void signIn(Page page, Club.Member member, String password) {
        visit(page, "/sign-in");
        page.getByLabel("Name").fill(member.name());
        page.getByLabel("Password").fill(password);
        button(page, "Sign in").click();
    }

    private void accept(String link) {
        Page page = open(club, "en");
        page.navigate(link);
        page.getByLabel("Password").fill("my own password");
        button(page, "Save and sign in").click();
        page.waitForURL("/");
    }
}
