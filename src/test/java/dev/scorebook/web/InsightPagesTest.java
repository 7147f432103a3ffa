package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameBodies;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.Plays;
import dev.scorebook.store.Json;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InsightPagesTest extends Browsing {
    private final Club club = Club.shared();
    private final String mina = Club.unique("Mina");
    private final String joon = Club.unique("<i>Joon");

    @Test
    void aBowlerAsksAQuestionLaysTheGroupBesideItAndFollowsABarToItsGames() {
        String group = club.post("/groups", "{'name': '%s'}".formatted(Club.unique("Tuesday")))
                .ok()
                .get("id")
                .asText();
        GameView first = bowl(mina, Plays.GAME_147, "1929-03-05", group);
        bowl(mina, "X X X 9- 9- X 9- 9- X X7/", "1929-03-05", group);
        bowl(mina, "total:120", "1929-03-12", group);
        bowl(mina, "total:150", "1929-03-19", group);
        bowl(joon, "9- ".repeat(10), "1929-03-12", group);
        Page page = open(club, "en");
        visit(page, Club.player(first));

        link(page, "Am I worse in game three?").click();
        expect(page.locator(".answer"))
                .hasText("Highest: Game 2 180.00 in one game. Lowest: Game 1, 139.00 over 3 games.");
        page.locator("#beside").selectOption(group);
        expect(page.locator(".answered tbody tr").first()).hasText("Game 1 139.00 3 126.75 (4)");
        picture(page, "insight-columns");
        page.locator(".insight-bars a").first().click();
        expect(page.locator("#games tbody tr")).hasCount(3);

        // An average means nothing by frame, so the metric gives way.
        page.locator("#by").selectOption("frame");
        expect(page.locator("#metric")).hasValue("strikeRate");
        expect(page.locator("#games")).hasCount(0);
        expect(page.locator(".by-frame b"))
                .hasText(new String[] {"50%", "50%", "50%", "0%", "0%", "100%", "0%", "50%", "50%", "80%"});
        picture(page, "insight-frames");
        page.locator("#last").selectOption("3");
        expect(page.locator(".by-frame b").first()).hasText("100%");
        page.reload();
        expect(page.locator(".by-frame b").first()).hasText("100%");
        expect(page.locator(".by-frame small").first()).hasText("50%");

        page.locator("#by").selectOption("month");
        expect(page.locator("#metric option[value=games]")).hasCount(1);
        page.locator("#metric").selectOption("games");
        expect(page.locator(".answered thead")).containsText("per player");
        expect(page.locator(".answered tbody tr")).hasText("Mar 1929 3 3 2.00 (4)");
        page.locator("#by").selectOption("opponent");
        expect(page.locator("#view .empty")).isVisible();
    }

    @Test
    void doublesAreDrawnOnADartboardForBothPlayersAndTheCommandGivesTheSameFigures() {
        GameView match = club.play(
                "x01",
                Map.of("start", 40, "legs", 2),
                "S20 S10 MISS MISS S8 MISS D5 D20 S20 D10",
                "1929-04-01",
                List.of(mina, joon));
        Page page = open(club, "ko");
        visit(
                page,
                Club.player(match) + "/insights?beside="
                        + match.seats().get(1).player().id());

        expect(page.locator(".chip[aria-current]")).hasText("어느 더블을 연습해야 할까?");
        expect(page.locator(".by-bed figcaption")).hasText(new String[] {mina, joon});
        expect(page.locator("figure + figure [data-hit=D16]")).hasCount(1);
        picture(page, "insight-doubles");
        page.locator("[data-hit=D10]").first().click();
        expect(page.locator("#games h2")).hasText("D10: 50.0% (1게임)");
        assertThat(Ran.at(club, "insight", mina, "--kind", "x01", "--by", "double", "--last", "1")
                        .ok())
                .containsPattern("D10 +50.0% +1  █{24}\n");
    }

    private GameView bowl(String name, String notation, String day, String group) {
        return Club.view(club.post(
                "/games", Json.write(new GameBodies.NewGame("bowling", List.of(name), null, day, notation, group))));
    }
}
