package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.scorebook.Club;
import dev.scorebook.cli.TextFile;
import java.net.URI;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class GroupPagesTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member secretary = club.member("referee");

    @Test
    void aLeagueNight() {
        Page page = makeGroup("220", "90");
        String sheet = page.url();
        link(page, "New game").click();
        started(page);
        button(page, secretary.name()).click();
        button(page, "Start").click();
        for (int total : List.of(100, 120, 140)) {
            page.waitForURL("**/games/*");
            started(page);
            page.getByText("Paste a whole game").click();
            page.getByLabel("Moves").fill("total:" + total);
            button(page, "Record").click();
            expect(page.locator(".score")).hasText(String.valueOf(total));
            visit(page, sheet);
            if (total < 140) {
                button(page, "Next game").click();
            }
        }
        expect(page.locator(".standings tbody td"))
                .hasText(new String[] {secretary.name(), "3", "140", "120.00", "360", "90"});
        expect(page.locator(".tiles .number")).hasText(new String[] {"140", "360", "230", "630"});
        assertThat(page.waitForDownload(() -> link(page, "Download for Excel").click())
                        .suggestedFilename())
                .isEqualTo("standings.xlsx");

        link(page, "Bowling: high game").click();
        started(page);
        page.getByText("Make a board of your own").click();
        page.getByLabel("Its name").fill("regulars");
        button(page, "Make it").click();
        expect(page.locator("h1")).hasText("Bowling: Games (regulars)");
        page.getByText("Make a board of your own").click();
        button(page, "Remove this board").click();
        expect(page.locator("h1")).not().containsText("regulars");
    }

    @Test
    void aMemberWhoHasLeftIsTakenOutOfTheStandings() {
        String stays = Club.unique("Stays");
        String leaves = Club.unique("Leaves");
        Page secretary = makeGroup("", "");
        String path = URI.create(secretary.url()).getPath();
        club.send(club.token, "PATCH", path, "{'members': ['" + stays + "', '" + leaves + "']}")
                .ok();
        visit(secretary, path);
        secretary.getByText("Someone has left").click();
        button(secretary, "Remove " + leaves).click();
        expect(secretary.locator(".standings tbody a")).hasText(new String[] {stays});
    }

    @Test
    void aClassAssignment() {
        String pupil = Club.unique("Pupil");
        String taken = club.member("player").name();
        club.post("/texts", "{'mode': 'short', 'language': 'en', 'text': 'homework zq'}")
                .ok();
        Page teacher = makeGroup("", "");
        String table = teacher.url() + "?kind=typing";
        link(teacher, "Add members").click();
        teacher.getByLabel("Names").fill(pupil + "\n\n" + taken);
        button(teacher, "Add them, and make sign-in codes").click();
        expect(teacher.locator("fieldset.confirm")).containsText(taken);
        assertThat(club.items("/players?name=" + Visit.encoded(pupil))).isEmpty();
        teacher.getByRole(AriaRole.CHECKBOX).check();
        button(teacher, "Add them, and make sign-in codes").click();
        expect(teacher.locator("svg.qr")).hasCount(1);
        String welcome = teacher.locator(".slip a").textContent();

        visit(teacher, table);
        link(teacher, "Set an assignment").click();
        teacher.getByLabel("homework zq").check();
        button(teacher, "Make a link for the ticked texts").click();

        Page page = open(club, "en");
        page.navigate(welcome);
        page.getByLabel("Password").fill("my own password");
        button(page, "Save and sign in").click();
        page.waitForURL("/");
        visit(page, teacher.getByLabel("Give your pupils").inputValue());
        button(page, "Start").click();
        page.waitForURL("**/games/*");
        started(page);
        button(page, "Begin").click();
        page.keyboard().type("homework zx\n");
        expect(page.locator("#live")).containsText("Not on the leaderboard");

        visit(teacher, table);
        expect(teacher.locator(".standings tbody tr")).containsText(new Pattern[] {
            Pattern.compile(pupil + ".*90.9%", Pattern.DOTALL), Pattern.compile(taken + "\\s+not begun")
        });
        assertThat(TextFile.read(
                        teacher.waitForDownload(() -> link(teacher, "CSV").click())
                                .path()
                                .toString(),
                        null))
                .contains(pupil, "0.909091", taken);
    }

    private Page makeGroup(String base, String percent) {
        Page page = signedIn(secretary, "en");
        visit(page, "/groups");
        page.locator("[name=name]").fill(Club.unique("Group"));
        page.getByLabel("Handicap base").fill(base);
        page.getByLabel("Handicap percent").fill(percent);
        button(page, "Make it").click();
        page.waitForURL("**/groups/*");
        return page;
    }
}
