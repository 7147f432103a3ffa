package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AdditionPageTest extends Browsing {
    @Test
    void anEnterThatComesEarlyIsKeptAndTheEndShowsAResultWithAgain() {
        Club club = Club.shared();
        Club.Member mina = club.member("player");
        GameView game = club.play("addition", Map.of("lives", 1, "intervalMs", 400), null, null, List.of(mina.name()));
        Page page = signedIn(mina, "en");
        visit(page, Club.path(game));
        expect(page.locator(".sky span").first()).isAttached();
        page.getByLabel("Sum").fill(String.valueOf(sum(club, game)));
        page.keyboard().press("Enter");
        expect(page.locator(".score")).hasText("1");
        expect(button(page, "Again")).isHidden();

        // The verdict goes as the next numbers begin to fall.
        expect(page.locator(".verdict")).isEmpty();
        picture(page, "addition");
        int missed = sum(club, game);
        page.getByLabel("Sum").fill("0");
        page.keyboard().press("Enter");
        expect(page.locator(".verdict")).containsText("= " + missed);
        expect(page.locator("#live")).containsText("Game over: 1 of 10 levels cleared, with 1 of 2 sums right.");
        picture(page, "addition-over");

        button(page, "Again").click();
        expect(page.locator("#live")).hasAttribute("data-status", "playing");
        assertThat(page.url()).doesNotContain(Club.path(game));
    }

    @Test
    void noPageNamesTheGameWhileItsBoardIsEmpty() {
        try (Club club = Club.shared().neighbour()) {

            assertThat(List.of("/", "/leaderboards/typing-ko", "/groups", "/files", "/new/competition", "/new/typing"))
                    .allSatisfy(path -> assertThat(club.get("~" + path).text())
                            .contains("</main>")
                            .doesNotContain("addition", "Addition", "덧셈왕"));

            // A game that is only begun is no score.
            club.play("addition", null, null, "Mina");
            assertThat(club.board("addition-level?")).isEmpty();
            assertThat(club.get("~/leaderboards/typing-ko").text()).doesNotContain("addition-level");
        }
    }

    private static int sum(Club club, GameView game) {
        return club.get(Club.path(game))
                .ok()
                .at("/seats/0/sheet/numbers")
                .valueStream()
                .mapToInt(JsonNode::asInt)
                .sum();
    }
}
