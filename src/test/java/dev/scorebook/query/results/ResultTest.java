package dev.scorebook.query.results;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.Plays;
import dev.scorebook.web.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultTest {
    private final Club club = Club.shared();
    private final String mina = Club.unique("Mina");
    private final String joon = Club.unique("Joon");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bowling | total:150 total:90            | strikes=plain | 150 90
            x01     | 60 WIN:1                      | legs=1        | 0 1
            x01     | WIN:0 WIN:1 WIN:0             | legs=2        | 2 1
            x01     | WIN:0 WIN:1                   | bestOf=2      | 1 1
            x01     | WIN:0 WIN:1 WIN:1             | sets=2        | 1 2
            """)
    void aResultIsTheNumberThatAPlayerWouldQuote(String kind, String notation, String option, String results) {
        JsonNode scored = Ran.offline("score", kind, notation, "--seats", "2", "-o", option, "--json")
                .json();
        assertThat(String.join(" ", scored.get("seats").findValuesAsText("result")))
                .isEqualTo(results);
    }

    @Test
    void aMatchIsTwoOneInHistoryTheTerminalExportsAndItsGroup() {
        String group = Club.unique("Pub");
        String id =
                Ran.atTheClub("group", "add", group, "--json").json().get("id").asText();
        assertThat(Ran.atTheClub(
                                "record",
                                "x01",
                                "WIN:1 WIN:0 100 60 WIN:0",
                                "-o",
                                "legs=2",
                                "--group",
                                group,
                                "--date",
                                "1938-01-01",
                                "--player",
                                mina,
                                joon)
                        .ok())
                .contains("Winner: " + mina + ", 2–1");

        assertThat(Ran.atTheClub("history", joon).ok()).containsPattern(" 1 +" + mina + " 2 ");
        assertThat(club.items("/groups/" + id + "/results?kind=x01&fresh=true"))
                .map(row -> row.get("total").asInt())
                .containsExactly(2, 1);
        String export = club.get("/exports/games?group=" + id).text();
        assertThat(export.lines())
                .satisfiesExactly(
                        header -> assertThat(header).endsWith("notation,score,result,group,competition"),
                        first -> assertThat(first).endsWith(",401,2," + group + ","),
                        second -> assertThat(second).endsWith(",441,1," + group + ","));
    }

    @Test
    void aSingleLegOfCricketReadsOneNilWithItsPointsBesideIt() {
        GameView game = club.play("cricket", "T20 S20 WIN:1", "1938-02-01", mina, joon);
        assertThat(List.of(Words.result(game, 0), Words.result(game, 1))).containsExactly("0 (20)", "1 (0)");
        assertThat(game.results()).containsExactly(20, 0);
        assertThat(Ran.atTheClub("history", joon).ok()).containsPattern(" 1 +" + mina + " 0 ");
    }

    @Test
    void anExportWithItsResultsReadsBackAsDuplicates() {
        GameView game = club.play("bowling", Plays.GAME_147, "1939-01-01", mina);
        String export = club.get("/exports/games?fresh=true&player="
                        + game.seats().get(0).player().id())
                .text();
        assertThat(club.post("/imports?kind=bowling", export)
                        .ok()
                        .get("duplicates")
                        .asInt())
                .isOne();
    }

    @Test
    void aPastWeekShowsTheHandicapThatItWasBowledWith() {
        String group = club.post(
                        "/groups",
                        "{'name': '" + Club.unique("League") + "', 'handicap': {'base': 200, 'percent': 100}}")
                .ok()
                .get("id")
                .asText();
        Map.of("01", 100, "08", 140, "15", 180)
                .forEach((day, total) -> club.post(
                                "/games",
                                "{'kind': 'bowling', 'players': ['" + mina + "'], 'group': '" + group
                                        + "', 'playedAt': '1934-01-" + day + "', 'notation': 'total:" + total + "'}")
                        .ok());

        assertThat(Stream.of(
                                "&to=1934-01-07",
                                "&from=1934-01-08&to=1934-01-14",
                                "&from=1934-01-09&to=1934-01-14",
                                "&from=1934-01-15&to=1934-01-21",
                                "")
                        .map(days -> club.items("/groups/" + group + "/results?kind=bowling&fresh=true" + days)
                                .get(0)
                                .get("handicap")
                                .asInt()))
                .containsExactly(100, 100, 80, 80, 60);
        assertThat(club.board("bowling-handicap?group=" + group + "&period=1934-01-15"))
                .containsExactly("1 " + mina + " 260");
    }

    @Test
    void aBoardsMinimumCountsOnlyGamesThatHaveItsStat() {
        club.post("/leaderboards", "{'id': 'strikes-of-two', 'kind': 'bowling', 'stat': 'strikeRate', 'minGames': 2}")
                .ok();
        Stream.of("X".repeat(12), "total:100", "total:110")
                .forEach(game -> club.play("bowling", game, "1935-01-01", mina));
        Stream.of("X".repeat(12), "X".repeat(12)).forEach(game -> club.play("bowling", game, "1935-01-01", joon));

        assertThat(club.board("strikes-of-two?period=1935")).containsExactly("1 " + joon + " 1.0");
        club.send(club.token, "DELETE", "/leaderboards/strikes-of-two", null);
    }
}
