package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.store.Json;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulingPagesTest extends Browsing {
    private static final String NINE_FRAMES = "X ".repeat(9);

    private final Club club = Club.shared();
    private final Club.Member referee = club.member("referee");
    private final String mina = Club.unique("Mina");

    @Test
    void aRulingThatLeavesABallUnbowledSaysSoAndAsksForIt() {
        GameView game = club.play("bowling", NINE_FRAMES + "8 1", "1924-01-01", mina);
        Page page = deciding(game, dispute(game));

        page.getByLabel("Move 11", new Page.GetByLabelOptions().setExact(true)).fill("/");
        expect(page.locator("#reopening")).containsText("This reopens the game, with " + mina + " still to play");
        picture(page, "ruling-reopens");
        page.waitForResponse(response -> !response.url().endsWith("/preview"), () -> uphold(page));
        assertThat(Club.view(club.get(Club.path(game))).disputed())
                .as("nothing is stored unasked")
                .isTrue();
        page.getByLabel("What is missing").fill("7");
        expect(page.locator("#outcome")).hasText(mina + " 266 → 275");
        expect(page.getByLabel("What is missing")).isVisible();
        uphold(page);

        page.waitForURL(Club.path(game));
        expect(page.locator("main"))
                .containsText(Pattern.compile("Ruled by " + referee.name() + ".*Seen on video", Pattern.DOTALL));
        assertThat(club.board("bowling-high?period=1924")).containsExactly("1 " + mina + " 275");
    }

    @Test
    void aNumberTypedOverATotalIsATotalAndADecidedDisputeHasNoForm() {
        GameView game = club.play("bowling", "total:150", null, mina);
        String dispute = dispute(game);
        Page page = deciding(game, dispute);

        assertThat(page.locator("[name=move-1]").evaluate("box => box.scrollWidth - box.clientWidth"))
                .as("what its box hides of the total")
                .isEqualTo(0);
        page.getByLabel("Move 1", new Page.GetByLabelOptions().setExact(true)).fill("105");
        expect(page.locator("#outcome")).hasText(mina + " 150 → 105");
        uphold(page);
        page.waitForURL(Club.path(game));

        visit(page, Club.path(game) + "/disputes/" + dispute);
        expect(page.locator("main")).containsText("This dispute has been decided");
        expect(page.locator("main form")).hasCount(0);
    }

    @Test
    void aGameCanBeReopenedOnPurpose() {
        GameView game = club.play("bowling", NINE_FRAMES + "8 1", "1925-01-01", mina);
        Page page = deciding(game, dispute(game));

        page.getByLabel("Move 11", new Page.GetByLabelOptions().setExact(true)).fill("/");
        page.getByLabel("reopen the game").check();
        uphold(page);

        page.waitForURL(Club.path(game));
        assertThat(Club.view(club.get(Club.path(game))).status()).isEqualTo(Status.PLAYING);
    }

    @ParameterizedTest
    @CsvSource({"'', total:127, 127", "X X X X X X X X X X X X, '', 290"})
    void upholdingAnImportsDisputeTakesTheFilesValue(String balls, String later, int upheld) {
        String header = "player,date,notation,score\n" + mina + ",1926-01-01,";
        club.post("/imports?kind=bowling", header + balls + (balls.isEmpty() ? ",172" : ",290"))
                .ok();
        if (!later.isEmpty()) {
            club.post("/imports?kind=bowling", header + later + ",").ok();
        }
        GameView game = Json.convert(
                club.items("/games?fresh=true&player=" + Visit.encoded(mina)).get(0), GameView.class);
        Page page = deciding(
                game, club.items(Club.path(game) + "/disputes").get(0).get("id").asText());

        expect(page.getByLabel("What the file says")).hasValue("total:" + upheld);
        expect(page.locator("#outcome")).containsText("→ " + upheld);
        picture(page, "ruling-import");
        uphold(page);

        page.waitForURL(Club.path(game));
        assertThat(Club.view(club.get(Club.path(game))).scores()).containsExactly(upheld);
    }

    @Test
    void aRefusedEditNamesPlayersAndNoSeats() {
        String joon = Club.unique("Joon");
        GameView game = club.play("x01", "60 45 100", null, mina, joon);
        Page page = deciding(game, dispute(game));

        page.getByLabel("Move 2", new Page.GetByLabelOptions().setExact(true)).fill("");

        expect(page.locator("#outcome")).containsText("it is " + joon + "'s turn, not " + mina + "'s");
    }

    @Test
    void theQueuesPageLeavesOutAVoidGameAndTheApiDoesNot() {
        try (Club own = club.neighbour()) {
            Stream.of("Kept", "Voided")
                    .map(name -> own.play("bowling", "total:100", null, name))
                    .forEach(game -> {
                        own.post(Club.path(game) + "/disputes", "{'reason': 'before'}")
                                .ok();
                        if (game.seats().get(0).player().name().equals("Voided")) {
                            own.post(Club.path(game) + "/void", "{'reason': 'practice'}")
                                    .ok();
                            own.post(Club.path(game) + "/disputes", "{'reason': 'after'}")
                                    .ok();
                        }
                    });

            assertThat(own.items("/disputes?status=open&fresh=true")).hasSize(3);
            assertThat(own.get("~/disputes").text()).contains("Kept").doesNotContain("Voided");
        }
    }

    private String dispute(GameView game) {
        return club.post(Club.path(game) + "/disputes", "{'reason': 'Wrong'}")
                .ok()
                .get("id")
                .asText();
    }

    private Page deciding(GameView game, String dispute) {
        Page page = signedIn(referee, "en");
        page.setViewportSize(360, 640);
        visit(page, Club.path(game) + "/disputes/" + dispute);
        page.getByLabel("Reason").fill("Seen on video");
        return page;
    }

    private static void uphold(Page page) {
        button(page, "Uphold, with these changes").click();
    }
}
