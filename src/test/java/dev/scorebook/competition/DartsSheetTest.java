package dev.scorebook.competition;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The sheet and the players' rows of competitions by wins. */
class DartsSheetTest {
    private final Club club = Club.shared();
    private final String suffix = Club.unique("_");

    @Test
    void eachPlayerHasARowThatFollowsRoundsTransfersAndThePast() {
        String league = make(
                "'format': 'league', 'kind': 'x01', 'options': {'start': 301, 'bestOf': 2},"
                        + " 'rules': {'schedule': [[[1, 2], [3, null]], [[2, 1], [3, null]], [[1, 2], [3, null]]], 'card': [{}, {'kind': 'cricket'}]},"
                        + " 'entrants': [{'name': 'Crown', 'players': ['Ann#', 'Bo#']}, {'name': 'Anchor', 'players': ['Cy#']}, {'name': 'Swan', 'players': ['Di#']}]");
        String drawn = play(league, "1.1", "'notation': '180 60 121 WIN:1'");
        play(league, "1.1", "'slot': 2, 'players': ['Bo#', 'Cy#'], 'notation': 'T20 T19 T18 MISS MISS MISS WIN:0'");
        patch(league + "/entrants/1", "'players': ['Bo#', 'Eve#']");
        assertThat(sheet(league, "csv")).contains("Eve,0,0,0–0");
        patch(league + "/entrants/2", "'players': ['Ann#', 'Cy#']");
        play(league, "2.1", "'notation': '2-0'");
        patch(league + "/fixtures/3.1", "'date': '1901-03-01'");
        club.post(league + "/entrants/3/withdraw", "{'reason': 'Closed'}").ok();

        assertThat(players(league + "/players?round=1"))
                .startsWith("Ann 1: 1 0 0 1-1", "Bo 1: 1 1 0 1-0", "Cy 2: 2 0 1 1-2");
        assertThat(players(league + "/players")).contains("Ann 2: 2 1 0 3-1", "Eve 1: 0 0 0 0-0");
        assertThat(sheet(league, "text&round=1"))
                .contains("1. Crown Played 1 Points 1.5 Matches 1–0 Legs 2–1", "Swan (withdrawn) Played 0")
                .contains("[Crown]\nAnn Played 1 Won 0 Legs 1–1 Avg 150.50 180s 1 Best out 121\n")
                .contains("Bo Played 1 Won 1 Legs 1–0 MPR 9.00", "[Moved fixtures]\n1901-03-01 3.1 Crown v Anchor")
                .doesNotContain("Eve", "Bye", "Key");
        assertThat(sheet(league, "text")).contains("[Anchor]\nAnn Played 2", "Crown v Anchor (1901-03-01)");

        long before = club.get("/checkpoint").ok().get("position").asLong();
        club.post(drawn + "/void", "{'reason': 'Wrong board'}").ok();
        String again = play(league, "1.1", "'notation': '2-0'");
        club.post(again + "/disputes", "{'reason': 'It was level'}").ok();
        assertThat(sheet(league, "text&round=1")).contains("Crown Matches 2?* Legs 3", "Key: ? disputed, * corrected");
        assertThat(sheet(league, "csv&round=1")).contains("Crown,2,3,2,Matches ?*", "Key: ? disputed");
        assertThat(List.of("", "&asOf=" + before))
                .map(when -> club.items(league + "/players?round=1" + when)
                        .get(0)
                        .at("/stats/x01/visits180")
                        .asInt(-1))
                .containsExactly(0, 1);
    }

    @Test
    void aKnockoutsSheetNamesItsFixturesAndSaysWhichWereNotPlayed() {
        String cup = make(
                "'format': 'knockout', 'kind': 'cricket', 'entrants': [{'players': ['Ann#']}, {'players': ['Bo#']},"
                        + " {'players': ['Cy#']}, {'players': ['Di#']}, {'players': ['Eve#']}]");
        assertThat(sheet(cup, "text"))
                .contains("Quarter-final 2 Di v Eve", "Semi-final 1 Ann v Winner of Quarter-final 2");
        for (int entrant : List.of(4, 5)) {
            club.post(cup + "/fixtures/W1.2/forfeit", "{'entrant': " + entrant + ", 'reason': 'Snow'}")
                    .ok();
        }
        play(cup, "W2.2", "'notation': '1-0'");
        assertThat(sheet(cup, "text"))
                .contains("Di (forfeit) not played Eve (forfeit)", "Ann walkover Nobody", "Semi-final 2 Bo 1–0 Cy")
                .doesNotContainPattern("W\\d\\.\\d");
    }

    private String make(String fields) {
        String body = "{'name': 'Pub', 'startsOn': '1901-01-01', " + fields + "}";
        return "/competitions/"
                + club.post("/competitions", body.replace("#", suffix))
                        .ok()
                        .get("id")
                        .asText();
    }

    private String play(String competition, String fixture, String fields) {
        return Club.path(Club.view(
                club.post(competition + "/fixtures/" + fixture + "/games", "{" + fields.replace("#", suffix) + "}")));
    }

    private void patch(String path, String fields) {
        club.send(club.token, "PATCH", path, "{" + fields.replace("#", suffix) + "}")
                .ok();
    }

    private String sheet(String competition, String format) {
        return club.get("/exports" + competition + "?lang=en&format=" + format)
                .text()
                .replace(suffix, "");
    }

    private List<String> players(String path) {
        return club.items(path).stream().map(this::line).toList();
    }

    private String line(JsonNode row) {
        return row.at("/player/name").asText().replace(suffix, "") + " " + row.get("entrant") + ": " + row.get("played")
                + " " + row.get("won") + " " + row.get("lost") + " " + row.get("legsWon") + "-" + row.get("legsLost");
    }
}
