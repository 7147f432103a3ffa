package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.cli.TextFile;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.Plays;
import dev.scorebook.referee.audit.Receipt;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ScoringTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member mina = club.member("player");

    @Test
    void aTwoPlayerGameIsFollowedLiveInASecondBrowser() {
        String joon = Club.unique("<b>준</b>");
        Page scorer = signedIn(mina, "en");
        scorer.locator("a[href='/new/bowling']").click();
        started(scorer);
        scorer.getByLabel("Someone else").fill(joon);
        button(scorer, "Start").click();
        expect(scorer.locator("#stranger")).containsText(joon);
        assertThat(club.items("/players?name=" + Visit.encoded(joon))).isEmpty();
        button(scorer, "Yes, a new player").click();
        button(scorer, "Start").click();
        scorer.waitForURL("**/games/*");
        started(scorer);
        Page tv = open(club, "ko");
        visit(tv, scorer.url() + "?tv=true");

        expect(key(scorer, "/")).hasClass(Pattern.compile("illegal"));
        key(scorer, "X").dblclick();
        key(scorer, "7").click();
        expect(tv.locator(".score")).hasText(new String[] {"10", "7"});
        expect(scorer.locator("[data-key]:not(.illegal):visible"))
                .hasText(new String[] {"1", "2", "3", "Foul", "– Miss", "/ Spare"});
        key(scorer, "2").click();
        expect(tv.locator(".score")).hasText(new String[] {"10", "9"});
        button(scorer, "Undo").click();
        scorer.keyboard().press("/");
        expect(tv.locator(".score")).hasText(new String[] {"10", "10"});

        scorer.getByText("Paste a whole game").click();
        scorer.getByLabel("Moves").fill("-- ".repeat(17) + "12");
        scorer.getByLabel("Whose?").selectOption("all");
        button(scorer, "Record").click();
        expect(tv.locator(".who").last()).containsText(Pattern.compile(joon + "\\s+승리\\s+13"));

        String finished = scorer.url();
        button(scorer, "Rematch").click();
        expect(scorer.locator(".score")).hasText(new String[] {"0", "0"});
        visit(scorer, finished + "/replay?at=2");
        button(scorer, "Step forward").click();
        expect(scorer.locator(".caption")).hasText(joon + ", frame 1, ball 2: /");
        assertThat(scorer.url()).endsWith("?at=3");
        scorer.getByLabel("Moment").fill("36");
        scorer.getByLabel("Speed").selectOption("8");
        button(scorer, "Play").click();
        expect(scorer.locator(".score")).hasText(new String[] {"10", "13"});
    }

    @Test
    void movesWaitOutADroppedNetworkAndALostAnswerCountsOnce() {
        GameView game = club.play("darts", null, null, mina.name());
        Page page = signedIn(mina, "en");
        visit(page, Club.path(game));
        page.route(
                "**/moves",
                route -> {
                    route.fetch();
                    route.abort();
                },
                new Page.RouteOptions().setTimes(1));
        key(page, "1").click();
        expect(page.locator(".score")).hasText("1");
        expect(page.locator(".saved")).hasText("Saved");

        page.context().setOffline(true);
        page.getByLabel("Double").check();
        page.getByLabel("Star").check();
        key(page, "2").click();
        page.getByLabel("Triple").check();
        key(page, "3").click();
        expect(page.locator(".score")).hasText("37");
        expect(page.locator(".waiting")).containsText("unsent");
        page.context().setOffline(false);
        expect(page.locator(".saved")).hasText("Saved");
        assertThat(Club.view(club.get(Club.path(game))).version()).isEqualTo(4);
        expectFailedRequests();
    }

    @Test
    void fastKeysAreAllKept() {
        Page page = signedIn(mina, "en");
        visit(page, Club.path(club.play("bowling", null, null, mina.name())));
        page.keyboard().type("7/90XX");
        expect(page.locator(".mark")).hasText(new String[] {"7", "/", "9", "-", "X", "X"});
    }

    @Test
    void aSpareStaysASpareWhenItsFirstBallIsCorrectedAndADoubleClickRulesOnce() {
        GameView game = club.play("bowling", "7/ 34", null, mina.name());
        String dispute = club.post(Club.path(game) + "/disputes", "{'reason': 'It was eight', 'move': 1}")
                .ok()
                .get("id")
                .asText();
        Page referee = signedIn(club.member("referee"), "en");
        visit(referee, Club.path(game) + "/disputes/" + dispute);
        referee.getByLabel("Reason.").fill("Seen");
        referee.locator("[name=move-1]").fill("8");
        button(referee, "Uphold, with these changes").dblclick();
        expect(referee.locator("#live .mark")).hasText(new String[] {"8", "/", "3", "4"});
    }

    @Test
    void aTappedBallIsDisputedAndTheRulingChangesTheLeaderboard() {
        GameView game = club.play("bowling", Plays.GAME_147, "1960-01-01", mina.name());
        Page player = signedIn(mina, "en");
        visit(player, Club.path(game));
        player.locator(".mark").nth(1).click();
        player.getByLabel("What really happened?").fill("Two fell late");
        button(player, "Send to a referee").click();
        expect(player.locator("#live")).containsText("disputed");
        visit(player, "/leaderboards/bowling-high?period=1960");
        expect(player.locator("tbody")).containsText(Pattern.compile("disputed\\s+1\\s+147"));

        Page referee = signedIn(club.member("referee"), "en");
        visit(referee, Club.path(game));
        link(referee, "Decide").click();
        started(referee);
        referee.locator("[name=move-2]").fill("5");
        expect(referee.locator("#after")).containsText("8 + 5 is more than 10 pins");
        referee.locator("[name=move-2]").fill("2");
        expect(referee.locator(".score")).hasText(new String[] {"147", "153"});
        expect(referee.locator("#outcome")).hasText(mina.name() + " 147 → 153");
        referee.getByLabel("Reason.").fill("Seen on video");
        button(referee, "Uphold, with these changes").click();
        link(referee, "Audit trail").click();
        expect(referee.locator("h1")).hasText(mina.name() + "’s score was corrected");
        expect(referee.locator(".story h3"))
                .containsText(new String[] {"kept the score", "disputed it", "upheld the dispute"});
        expect(referee.locator(".story .said")).hasText(new String[] {"“Two fell late”", "“Seen on video”"});
        expect(referee.locator(".story .rows")).isHidden();
        expect(referee.locator(".story > li").last()).containsText("frame 1, ball 2: 0 → 2; total 147 → 153");
        expect(referee.locator(".was .mark, .now .mark")).hasText(new String[] {"8", "-", "8", "/"});
        picture(referee, "story");

        player.reload();
        link(player, "Where am I?").click();
        expect(player.locator("tbody .marked")).hasText(Pattern.compile(mina.name() + "\\s+1\\s+153"));
        link(player, "153").click();
        link(player, "Back to the game").click();
        link(player, "Receipt").click();
        expect(player.locator(".receipt > .side")).hasText(Pattern.compile(mina.name() + "\\s+153"));
        picture(player, "receipt");
        Path receipt = player.waitForDownload(() -> link(player, "Signed JSON").click())
                .path();
        assertThat(Receipt.verify(
                                TextFile.read(receipt.toString(), null),
                                club.get("/key").text())
                        .scores())
                .containsExactly(153);

        player.locator(".seal a").click();
        expect(player.locator("#paper")).containsText("nothing has happened to the game since");
        club.post(Club.path(game) + "/void", "{'reason': 'practice'}").ok();
        player.reload();
        expect(player.locator("#paper")).containsText("more has happened");
        visit(player, Club.path(game) + "/audit?receipt=2-0123456789abcdef");
        expect(player.locator("#paper")).containsText("does not match");
    }
}
