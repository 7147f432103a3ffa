package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import dev.scorebook.rules.Particles;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListPagesTest extends Browsing {

    @Test
    void homeSaysResultsAsPlayersDoAndLeadsToEveryGameInPlay() {
        try (Club club = Club.shared().neighbour()) {
            IntStream.range(0, 21).forEach(lane -> club.play("bowling", "7", null, "Bowler " + lane));
            GameView match =
                    club.play("x01", Map.of("legs", 2), "WIN:0 WIN:1 100 60 WIN:0", null, List.of("Mina", "Joon"));
            club.play("bowling", "total:300", "2999-01-01", "Seer");
            Page page = open(club, "en");
            visit(page, "/");

            expect(page.locator("main"))
                    .containsText(Pattern.compile("Darts X01[^·]*·.*Mina\\s+winner\\s+2\\s+Joon\\s+1", Pattern.DOTALL));
            expect(page.locator("main")).not().containsText("Seer");
            picture(page, "home");
            link(page, "All games in play").click();
            expect(page.locator("main .fixture")).hasCount(21);
            visit(page, Club.player(match));
            expect(page.locator("tbody td")).containsText(new String[] {"against Joon", "2–1"});
            page.getByText("Choose which games count").click();
            page.getByLabel("From").fill("2998-01-01");
            expect(page.locator("#headline")).containsText("0 games");
            expect(page.locator("main")).containsText("Of all time and all games");
            picture(page, "history");
        }
    }

    @Test
    void aTrendIsDrawnFromTheSecondDayEvenIfItIsFlat() {
        Club club = Club.shared();
        String name = Club.unique("New");
        Page page = open(club, "en");
        visit(page, Club.player(club.play("bowling", "total:150", "2003-03-10", name)));
        expect(page.locator("#form")).hasCount(0);

        visit(page, Club.player(club.play("bowling", "total:150", "2003-03-17", name)));
        expect(page.locator("#form text")).containsText(new String[] {"150", "10 Mar 2003", "17 Mar 2003"});
        expect(page.locator("#form polyline")).hasAttribute("points", "0.0,160.0 100.0,160.0");
    }

    @Test
    void aScriptChoosesTheParticleAfterAPlayersNameAsTheServerDoes() {
        List<String> names = List.of("민아", "서준", "하늘", "“이름”", "\"지수\"", "10", "7", "2", "Mina", "값]");
        Page page = open(Club.shared(), "ko");
        visit(page, "/");

        for (String rest : List.of("이(가) 끝", "을(를)", "은(는)", "과(와)", "와(과)", "(으)로", " 선수")) {
            assertThat(page.evaluate("""
                    async ([names, text]) => {
                      const { worded } = await import("/assets/page.js");
                      return names.map((_, seat) => worded([{ text: "", seat }, { text }], document, names));
                    }""", List.of(names, rest)))
                    .isEqualTo(names.stream()
                            .map(name -> Particles.join(List.of(name, rest)))
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en | from=0002-01-01               | The first day must be in the years
            ko | to=0002-01-01                 | 종료일은 1800년부터
            en | minGames=-1                   | The least number of games cannot be negative
            """)
    void anErrorPageNamesNoParameter(String language, String query, String said) {
        assertThat(Club.shared()
                        .send(null, "GET", "~/leaderboards/bowling-high?" + query, null, "Accept-Language", language)
                        .text())
                .contains(said);
    }

    @Test
    void someoneWhoIsSignedOutIsNotToldOfTokens() {
        assertThat(Club.shared()
                        .send(null, "GET", "~/admin", null, "HX-Request", "true")
                        .text())
                .contains("You are signed out")
                .doesNotContain("Bearer");
    }
}
