package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.teaching.Classroom;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What a pupil and a teacher are told of a game, and what they are offered after it. */
class FairMarksPagesTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member orla = club.member("player");

    @Test
    void aTimedTestsClockRunsOnThroughAReload() {
        Page page = begin(orla, "{'language': 'en', 'seconds': 15}");
        String game = page.url();
        page.keyboard().type(page.locator(".target").textContent() + " ");
        expect(page.locator("#live .typed li")).hasCount(1);
        page.navigate("about:blank");
        page.waitForTimeout(4000);

        visit(page, game);
        expect(page.locator("[data-ready]")).containsText("The clock is running");
        picture(page, "timed-reloaded");
        button(page, "Go on").click();
        assertThat(page.locator("[data-count]").textContent()).matches("(\\d|1[01]) s left");
        expect(page.locator("#live")).hasAttribute("data-status", "finished");
        expect(link(page, "The board for this test")).isVisible();
    }

    @Test
    void aTimedTestThatRanOutWhileThePupilWasAwayTakesNoMoreKeys() {
        String game = start(orla, "{'language': 'en', 'seconds': 15}");
        club.post(game + "/moves", "{'inputs': [{'ms': 0, 'value': ''}, {'ms': 14500, 'value': 'a'}]}")
                .ok();
        Page page = signedIn(orla, "en");
        visit(page, game);
        expect(page.locator("[data-ready]")).containsText("Time is up");
        button(page, "See the result").click();
        expect(page.locator("#live")).hasAttribute("data-status", "finished");
    }

    @Test
    void spaceAtTheEndOfALongTextsLineGoesOnAlsoAfterASlip() {
        Page page = begin(orla, Classroom.texts(club, "long", "so very very\nthe tide is in\nwe row out\nand home"));
        page.keyboard().type("so very very th tide i", new Keyboard.TypeOptions().setDelay(120));
        expect(page.locator(".target .wrong")).hasText(new String[] {"e"});
        picture(page, "typing-slip");
        page.keyboard().type("s in \nwerow out and hom ");
        expect(page.locator("#live")).hasAttribute("data-status", "finished");
        assertThat(club.get(page.url().replaceFirst(".*/games", "/games")).ok().findValuesAsText("typed"))
                .containsExactly("so very very", "th tide is in", "werow out", "and hom");
        picture(page, "typing-result");
    }

    @Test
    void keysThatWereErasedAreAmongTheMistakes() {
        Page page = begin(orla, Classroom.texts(club, "short", "godwit"));
        for (String key : List.of("g", "x", "Backspace", "o", "d", "w", "i", "t", "Enter")) {
            // Keys any closer together are one press.
            page.waitForTimeout(40);
            page.keyboard().press(key);
        }
        expect(page.locator("#live")).hasAttribute("data-status", "finished");
        expect(page.locator("#live .stats")).containsText(Pattern.compile("85.7%\\s*Mistakes\\s*1 \\(1 erased\\)"));
        picture(page, "erased");
    }

    @Test
    void aFailedLessonLeadsToItselfAndAPassedOneToTheNext() {
        Page page = begin(orla, "{'language': 'en', 'lesson': 3}");
        typeTheLesson(page, "z");
        expect(page.locator("#live")).containsText("not passed");
        expect(button(page, "Again")).isFocused();
        picture(page, "lesson-failed");

        page.keyboard().press("Enter");
        beginOnceShown(page);
        typeTheLesson(page, null);
        expect(button(page, "Next: lesson 4")).isFocused();
        expect(page.locator("main .primary:visible")).hasText(new String[] {"Next: lesson 4"});
        expectInSight(page, "main .primary[data-next-step]");
        picture(page, "lesson-passed");

        visit(page, "/players/" + orla.id());
        expect(button(page, "Key lesson 4")).isVisible();
    }

    @Test
    void anAssignedLessonWaitsUntilItIsPassed() {
        Classroom room = Classroom.of(club, 3, "{'language': 'en', 'lesson': 1}");
        room.type(1, 1, List.of("a", "b"));
        Page page = signedIn(room.pupils().get(0), "en");
        page.setViewportSize(360, 640);
        button(page, "Start").click();
        beginOnceShown(page);
        typeTheLesson(page, "#");
        expect(page.locator("#live")).containsText("does not pass");
        picture(page, "assignment-failed");
        visit(page, "/");
        expect(page.locator(".homework")).containsText("Week 1");

        Page teacher = signedIn(club.member("referee"), "ko");
        visit(teacher, room.group());
        expect(teacher.locator("#markbook")).containsText("미통과");
        expect(teacher.locator("#markbook")).containsText(Pattern.compile("하는 중\\s*2/20줄"));
        picture(teacher, "markbook-ko");
    }

    @Test
    void aPassedAssignmentLeadsBackToTheOthers() {
        Classroom room = Classroom.of(club, 1, Classroom.texts(club, "short", "avocet"));
        String game = "/games/" + room.type(0, 300, List.of("avocet")).get("id").asText();
        Page page = signedIn(room.pupils().get(0), "ko");
        expect(page.locator(".homework")).hasCount(0);
        visit(page, game);
        expect(page.locator("main .primary:visible")).hasText(new String[] {"내 과제로"});
        picture(page, "assignment-passed-ko");
    }

    @Test
    void aRaceIsNotWonByTypingAnythingQuickly() {
        Classroom room = Classroom.of(club, 1, Classroom.texts(club, "short", "dunlin"));
        String past = room.type(0, 5000, List.of("dunlin")).get("id").asText();
        Page page = begin(room.pupils().get(0), "{'ghost': '" + past + "'}");
        page.keyboard().type("dunxxx\n");
        expect(page.locator("#live")).containsText("The ghost wins");
        picture(page, "race-lost");
    }

    @Test
    void aPastedRosterKeepsItsOrderOnTheSlipsAndInTheTable() {
        List<String> names = List.of(Club.unique("최하늘"), Club.unique("강바다"), Club.unique("박가람"));
        String group = Classroom.of(club, 0, "{'count': 1}").group();
        Page teacher = signedIn(club.member("referee"), "en");
        visit(teacher, group + "/roster");
        teacher.getByLabel("Names").fill("번호\t이름\n1\t%s\n2\t%s\n10\t%s".formatted(names.toArray()));
        expect(teacher.locator(".cells tbody tr")).hasCount(3);
        button(teacher, "Add them, and make sign-in codes").click();
        expect(teacher.locator(".slip h2")).hasText(names.toArray(String[]::new));
        visit(teacher, group);
        expect(teacher.locator("#markbook tbody td:first-child")).hasText(names.toArray(String[]::new));
        assertThat(club.get("/exports" + group + "/assignments").text()).containsSubsequence(names);
    }

    private String start(Club.Member pupil, String options) {
        return Club.path(Club.view(club.send(
                pupil.token(),
                "POST",
                "/games",
                "{'kind': 'typing', 'players': ['" + pupil.name() + "'], 'options': " + options + "}")));
    }

    private Page begin(Club.Member pupil, String options) {
        Page page = signedIn(pupil, "en");
        page.setViewportSize(360, 640);
        visit(page, start(pupil, options));
        beginOnceShown(page);
        return page;
    }

    private static void beginOnceShown(Page page) {
        expect(button(page, "Begin")).isVisible();
        started(page);
        button(page, "Begin").click();
    }

    /** @param wrong what to type in place of each line; null for the line itself */
    private static void typeTheLesson(Page page, String wrong) {
        for (int line = 1; line <= 20; line++) {
            expect(page.locator("[data-count]")).hasText(line + " / 20");
            page.keyboard()
                    .insertText(wrong != null ? wrong : page.locator(".target").textContent());
            page.keyboard().press("Enter");
        }
        expect(page.locator("#live")).hasAttribute("data-status", "finished");
    }
}
