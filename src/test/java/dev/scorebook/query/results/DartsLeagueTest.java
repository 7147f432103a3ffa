package dev.scorebook.query.results;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameView;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DartsLeagueTest {
    private final Club club = Club.shared();
    private final String mina = Club.unique("Mina");
    private final String joon = Club.unique("Joon");

    @Test
    void averagesAreOfAllDartsAndTheBestLegIsTheShortest() {
        club.play("x01", Map.of("start", 301), "100 60 100 60 101@2", "1931-01-01", List.of(mina, joon));
        GameView best = club.play("x01", Map.of("start", 301), "180 60 121", "1931-01-02", List.of(mina, joon));
        JsonNode stats = club.get(Club.player(best) + "/stats/x01?fresh=true").ok();
        assertThat(List.of("games", "wins", "average", "bestLeg", "highestCheckout", "checkoutRate", "visits100"))
                .map(name -> stats.get(name).asText())
                .containsExactly("2", "2", "129.0", "6", "121", "null", "4");
        assertThat(club.board("x01-checkout?period=1931")).containsExactly("1 " + mina + " 121");

        club.post("/leaderboards", "{'id': 'shortest-leg', 'kind': 'x01', 'stat': 'bestLeg', 'order': 'asc'}")
                .ok();
        assertThat(club.items("/leaderboards/shortest-leg?period=1931&fresh=true"))
                .extracting(row -> row.get("value") + " " + row.get("game").asText())
                .containsExactly("6 " + best.id());
        club.send(club.token, "DELETE", "/leaderboards/shortest-leg", null);
    }

    @Test
    void aCricketLeagueIsOrderedByMarksPerRoundAndAddsUpNoPoints() {
        String league = Club.unique("Cricket league");
        Ran.atTheClub("group", "add", league).ok();
        String darts = "S1 S1 S1 T20 T19 T18 S20 S1 S1 T17 T16 T15 S1 S1 S1 DB SB";
        Ran.atTheClub("record", "cricket", darts, "--group", league, "--player", joon, mina)
                .ok();
        assertThat(Ran.atTheClub("group", "results", league, "--kind", "cricket")
                        .ok())
                .containsSubsequence("Wins", "Marks per round", mina, "7.88", joon, "0.33")
                .doesNotContain("Total");
    }

    @Test
    void theBestLegOf501IsNotOneOf301() {
        String thrower = Club.unique("Thrower");
        Club.shared().play("x01", Map.of("start", 301), "180 121", "1902-01-01", List.of(thrower));
        String stats = Club.player(Club.shared().play("x01", Map.of(), "180 180 141", "1902-01-01", List.of(thrower)))
                + "/stats/x01?fresh=true";
        assertThat(Stream.of("", "&start=501", "&start=170")
                        .map(start -> Club.shared()
                                .get(stats + start)
                                .ok()
                                .get("bestLeg")
                                .asText()))
                .containsExactly("6", "9", "null");
    }
}
