package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.scorebook.Club;
import dev.scorebook.cli.TextFile;
import dev.scorebook.store.Json;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
        link(page, "Games").click();
        expect(page.locator(".standings tbody td"))
                .hasText(new String[] {secretary.name(), "3", "140", "120.00", "360", "90"});
        expect(page.locator(".tiles .number")).hasText(new String[] {"140", "360", "230", "630"});
        assertThat(page.waitForDownload(() -> link(page, "Download for Excel").click())
                        .suggestedFilename())
                .matches(".+ - Bowling - Standings - .+\\.xlsx");

        link(page, "Bowling: high game").click();
        expect(page.locator("h1")).hasText("Bowling: high game");
    }

    @Test
    void aMemberWhoHasLeftIsTakenOutOfTheStandings() {
        String stays = Club.unique("Stays");
        String leaves = Club.unique("Leaves");
        Page secretary = makeGroup("", "");
        String path = URI.create(secretary.url()).getPath();
        club.send(club.token, "PATCH", path, "{'members': ['" + stays + "', '" + leaves + "']}")
                .ok();
        visit(secretary, path + "/manage");
        secretary.getByText("Someone has left").click();
        button(secretary, "Remove " + leaves).click();
        expect(button(secretary, "Remove " + leaves)).hasCount(0);
        visit(secretary, path);
        expect(secretary.locator("#season tbody a")).hasText(new String[] {stays});
    }

    @Test
    void aClassAssignment() {
        String pupil = Club.unique("Pupil").replace(" ", "");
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
        teacher.getByLabel("Search").fill("no such text");
        expect(teacher.locator(".picks label")).hasText(new String[] {"homework zq"});
        teacher.getByLabel("Title").fill("Week 1");
        button(teacher, "Set it").click();
        expect(teacher.locator("svg.qr")).isVisible();
        picture(teacher, "handout");

        Page page = open(club, "en");
        visit(page, "/sign-in");
        page.getByLabel("The code on your slip")
                .fill(welcome.substring(welcome.lastIndexOf('/') + 1)
                        .toUpperCase(Locale.ROOT)
                        .replace('-', ' '));
        button(page, "Use it").click();
        page.getByLabel("Password").fill("my own password");
        button(page, "Save and sign in").click();
        page.waitForURL("/");
        expect(page.locator(".homework")).containsText("Week 1");
        visit(page, teacher.getByLabel("Give your pupils").inputValue());
        visit(teacher, table);
        button(page, "Start").click();
        page.waitForURL("**/games/*");
        started(page);
        expect(teacher.locator("#markbook")).containsText("typing");
        button(page, "Begin").click();
        // Any faster is flagged, and would not pass.
        page.keyboard().type("homework zx\n", new Keyboard.TypeOptions().setDelay(60));
        expect(page.locator("#live")).containsText("The assignment is handed in");

        expect(teacher.locator("#markbook tbody tr")).containsText(new Pattern[] {
            Pattern.compile(pupil + "\\s+done.*90.9%", Pattern.DOTALL), Pattern.compile(taken + "\\s+not begun")
        });
        expect(teacher.locator("#markbook")).not().containsText("inaccurate");
        assertThat(TextFile.read(
                        teacher.waitForDownload(
                                        () -> link(teacher, "CSV").first().click())
                                .path()
                                .toString(),
                        null))
                .contains("Week 1: accuracy (%)", pupil + ",done", "90.9", taken + ",not begun");
        visit(page, "/");
        expect(page.locator(".homework")).hasCount(0);
    }

    @Test
    void aNewClassOpensOnTypingAndItsTableShowsEveryState() {
        List<Club.Member> pupils =
                Stream.generate(() -> club.member("player")).limit(5).toList();
        String group = "/groups/"
                + club.post(
                                "/groups",
                                "{'name': '" + Club.unique("Class") + "', 'kind': 'typing', 'members': "
                                        + Json.write(pupils.stream()
                                                .map(Club.Member::name)
                                                .toList()) + "}")
                        .ok()
                        .get("id")
                        .asText();
        Page teacher = signedIn(secretary, "en");
        teacher.setViewportSize(360, 640);
        visit(teacher, group);
        expect(link(teacher, "Set an assignment")).isVisible();
        String sit = "/assignments/"
                + club.post(group + "/assignments", "{'title': 'Words', 'options': {'count': 1}}")
                        .ok()
                        .get("id")
                        .asText()
                + "/games";
        List<String> games = pupils.stream()
                .limit(4)
                .map(pupil -> Club.path(Club.view(club.send(pupil.token(), "POST", sit, null))))
                .toList();
        club.post(
                        games.get(0) + "/moves",
                        "{'inputs': [{'ms': 0, 'value': ''}, {'ms': 1, 'value': 'a', 'submit': true}]}")
                .ok();
        club.post(games.get(1) + "/moves", "{'inputs': [{'ms': 0, 'value': 'a', 'paste': true, 'submit': true}]}")
                .ok();
        club.post(games.get(2) + "/abandon", null).ok();

        visit(teacher, group);
        List<String> states = List.of("0 keys/min", "pasted", "stopped", "typing", "not begun");
        for (int pupil = 0; pupil < pupils.size(); pupil++) {
            expect(teacher.locator(
                            "#markbook tr",
                            new Page.LocatorOptions()
                                    .setHasText(pupils.get(pupil).name())))
                    .containsText(states.get(pupil));
        }
        expect(teacher.locator(
                        "#markbook tr",
                        new Page.LocatorOptions().setHasText(pupils.get(0).name())))
                .containsText("inaccurate");
        assertThat(club.get("/exports" + group + "/assignments").text().lines())
                .filteredOn(row -> row.contains("inaccurate"))
                .anyMatch(row -> row.startsWith(pupils.get(0).name()))
                .noneMatch(row -> row.contains("not begun"));
        picture(teacher, "markbook");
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
