package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameBodies;
import dev.scorebook.game.GameView;
import dev.scorebook.store.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardsAndInboxPagesTest extends Browsing {
    private final Club club = Club.shared();

    @Test
    void aSecretaryStartsFromAnExampleMendsAMistakeAndMakesABoard() {
        String mina = Club.unique("<i>Mina");
        club.play("bowling", "total:277", "1914-01-01", mina);
        club.play("bowling", "total:13", "1914-01-02", mina);
        Page page = signedIn(club.member("referee"), "en");
        visit(page, "/leaderboards/bowling-high");
        link(page, "Make a board of your own").click();
        link(page, "Most consistent").click();
        expect(page.locator("[name=order]")).hasValue("asc");

        page.locator("[name=formula]").fill("best - luck");
        expect(page.locator("#in-formula mark")).hasText("luck");
        picture(page, "formula-mistake");
        button(page, "Make it").click();
        expect(page.locator("form .alert")).containsText("\"luck\" at character 8");
        expectFailedRequests();
        page.locator("[name=formula]").fill("best - ");
        page.locator("[data-word='min()']").click();
        page.locator("[data-word=score]").click();
        page.locator("[name=where]").fill("score == 277 or score == 13");
        page.locator("[name=minGames]").fill("2");
        String title = Club.unique("Swing: <b>기복");
        page.locator("[name=title]").fill(title);
        expect(page.locator("#draft-board tbody tr", new Page.LocatorOptions().setHasText(mina))
                        .locator(".score"))
                .hasText("264");
        expect(page.locator(".mistake")).hasCount(0);
        page.setViewportSize(1200, 800);
        picture(page, "formula-preview");
        page.setViewportSize(360, 640);

        button(page, "Make it").click();
        expect(page.locator("h1")).hasText(title);
        expect(page.locator(".chip[aria-current]")).hasText(title);
        expect(page.locator(".recipe")).containsText("best - min(score)");
        picture(page, "formula-board");
        button(page, "Remove this board").click();
        expect(page.locator("h1")).not().hasText(title);

        Ran.at(
                        club,
                        "board",
                        "add",
                        "swing",
                        "--kind",
                        "bowling",
                        "--formula",
                        "sum(score)",
                        "--where",
                        "score == 277",
                        "--last",
                        "1")
                .ok();
        assertThat(club.board("swing?period=1914-01")).containsExactly("1 " + mina + " 277");
        Ran.at(club, "board", "remove", "swing").ok();
    }

    @Test
    void aPlayerIsToldOfAGameEnteredForThemWhichSetARecordAndAMilestone() {
        Club.Member mina = club.member("player");
        Club.Member joon = club.member("player");
        String group = club.post("/groups", "{'name': '%s'}".formatted(Club.unique("Tuesday")))
                .ok()
                .get("id")
                .asText();
        List<String> both = List.of(mina.name(), joon.name());
        club.post(
                        "/games",
                        Json.write(new GameBodies.NewGame(
                                "bowling", both, null, "1914-02-01", "total:190 total:150", group)))
                .ok();
        GameView game = Club.view(
                club.post("/games", Json.write(new GameBodies.NewGame("bowling", both, null, null, null, group))));
        club.send(
                        mina.token(),
                        "POST",
                        Club.path(game) + "/moves",
                        "{'notation': '%s'}".formatted("9- X ".repeat(6) + "9- 9- ".repeat(4)))
                .ok();
        club.send(mina.token(), "POST", Club.path(game) + "/disputes", "{'reason': 'I had <b>130'}")
                .ok();
        club.send(joon.token(), "GET", "/inbox?fresh=true", null).ok();

        Page page = signedIn(joon, "ko");
        expect(page.locator("#unread")).hasText("2");
        picture(page, "inbox-badge");
        // As the service worker fetches the copies that it keeps.
        assertThat((String) page.evaluate("fetch('/').then(answer => answer.text())"))
                .contains(joon.name())
                .doesNotContain("id=\"unread\"");
        page.locator("#unread").click();
        expect(page.locator(".inbox .unread")).containsText(new String[] {"I had <b>130", "204"});
        expect(page.locator("#unread")).hasCount(0);
        picture(page, "inbox");
        page.locator(".inbox a").last().click();
        expect(page.locator("#unread")).hasCount(0);
        expect(page.locator(".honours li")).containsText(new String[] {"신기록", "첫 200점", "204 (이전 150)"});
        picture(page, "result-honours");

        visit(page, "/records?kind=bowling&group=" + group);
        expect(page.locator(".plaque")).containsText(joon.name());
        expect(page.locator(".wall .rows li")).containsText(new String[] {mina.name()});
        picture(page, "records");
        page.locator(".plaque b a").click();
        expect(page.locator("#milestones .what b")).hasText(new String[] {"첫 200점", "개인 최고 기록"});
        picture(page, "milestones");
    }
}
