package dev.scorebook.query.results;

import static dev.scorebook.Club.unique;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class NightsTest {
    private final Club club = Club.shared();

    @Test
    void aNightOfOverTwoHundredGamesHasEverySeriesWholeAndOnlyOnce() {
        String name = unique("Bowler");
        String group = "/groups/"
                + club.post("/groups", "{'name': '" + unique("Big night") + "'}")
                        .ok()
                        .get("id")
                        .asText();
        club.post(
                        "/imports?kind=bowling&group=" + group.substring("/groups/".length()),
                        IntStream.range(0, 70)
                                .mapToObj(number -> name + " " + number + ",1934-03-13,100,110,120\n")
                                .collect(Collectors.joining(
                                        "", "player,date,game 1,game 2,game 3\n", name + " 0,1934-03-06,90,,\n")))
                .ok();

        assertThat(club.items(group + "/nights/1934-03-13?fresh=true"))
                .hasSize(70)
                .allSatisfy(row ->
                        assertThat(row.get("scores") + " " + row.get("scratch")).isEqualTo("[100,110,120] 330"));
        Document first = Jsoup.parse(club.get("~" + group + "/games").text());
        assertThat(first.select("table.night td.number").eachText()).hasSize(70).containsOnly("330");
        Document earlier = Jsoup.parse(
                club.get("~" + first.select("a:contains(Earlier days)").attr("href"))
                        .text());
        assertThat(earlier.select("table.night td.number").eachText()).containsExactly("90");
    }

    @Test
    void anExportNamesEachGamesGroupAndCompetition() {
        String name = unique("Orla");
        String group = club.post("/groups", "{'name': 'Club of " + name + "'}")
                .ok()
                .get("id")
                .asText();
        String meet = club.post(
                        "/competitions",
                        "{'name': '=Spring', 'format': 'meet', 'kind': 'bowling', 'group': '" + group
                                + "', 'entrants': [{'players': ['" + name + "']}]}")
                .ok()
                .get("id")
                .asText();
        club.post("/competitions/" + meet + "/fixtures/1.1/lines", "{'lines': [{'entrant': 1, 'scores': [171]}]}")
                .ok();

        assertThat(club.get("/exports/games?fresh=true&group=" + group).text().lines())
                .satisfiesExactly(
                        header -> assertThat(header).endsWith("score,result,group,competition"),
                        row -> assertThat(row).endsWith("171,171,Club of " + name + ",'=Spring"));
    }
}
