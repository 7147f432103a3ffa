package dev.scorebook.competition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.store.Json;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StandingSheetTest extends InALeague {
    @Test
    void theSheetsHighsKeepThoseWhoTieForThird() {
        List<String> five = Stream.of("A", "B", "C", "D", "E").map(Club::unique).toList();
        String tied = "/competitions/"
                + club.post(
                                "/competitions",
                                "{'name': 'Tied', 'format': 'league', 'kind': 'bowling', 'startsOn': '1901-01-01', 'rules': {'games': 1, 'teamSize': 3},"
                                        + " 'entrants': [{'players': " + Json.write(five.subList(0, 3))
                                        + "}, {'players': " + Json.write(five.subList(3, 5)) + "}]}")
                        .ok()
                        .get("id")
                        .asText();
        club.post(
                        tied + "/fixtures/1.1/lines",
                        "{'lines': [{'entrant': 1, 'position': 1, 'scores': [200]}, {'entrant': 1, 'position': 2, 'scores': [190]},"
                                + " {'entrant': 1, 'position': 3, 'scores': [180]}, {'entrant': 2, 'position': 1, 'scores': [180]}, {'entrant': 2, 'position': 2, 'scores': [179]}]}")
                .ok();

        String sheet = club.get("/exports" + tied + "?format=csv&lang=en").text();
        assertThat(sheet.substring(sheet.indexOf("High games"), sheet.indexOf("High series")))
                .contains(five.subList(0, 4))
                .doesNotContain(five.get(4));
    }

    @Test
    void anAbsenteeCountsOnlyInTheGamesThatHaveBegun() {
        club.post(lines, "{'lines': [{'entrant': 1, 'scores': ['absent', 'absent']}, {'entrant': 2, 'scores': [200]}]}")
                .ok();

        assertThat(sheet("text")).contains("=Pals 190 Total 190\n");
    }

    @Test
    void aPastRoundKeepsItsTeamsAndMarksACorrectedScore() {
        bowl();
        String eve = Club.unique("Eve");
        club.send(club.token, "PATCH", league + "/entrants/1", "{'players': ['" + eve + "']}")
                .ok();
        club.post(lines, "{'lines': [{'entrant': 1, 'scores': [null, 171]}], 'reason': 'Misread'}")
                .ok();

        assertThat(sheet("csv&round=1"))
                .contains(ann + ",2,331,165,35,160,171,G2 *", "Key: * corrected")
                .doesNotContain(eve, "Substitutes");
        assertThat(sheet("text")).contains("=Pals 210 221* Total 431", "Key: * corrected");
        assertThat(sheet("csv")).contains(ann, eve).doesNotContain("Substitutes");
    }

    private String sheet(String format) {
        return club.get("/exports" + league + "?lang=en&format=" + format).text();
    }

    @Test
    void theSheetKeepsNamesAsTextAndACancelledCompetitionTakesOnlyNewNames() {
        bowl();
        assertThat(club.get("/exports" + league + "?format=csv&lang=ko").text()).contains("순위,팀,경기,승점", "1,'=Pals,1,2");
        club.post(league + "/cancel", "{'reason': 'closed'}").ok();
        assertThat(club.post(league + "/fixtures/2.1/lines", "{'lines': [{'entrant': 1, 'scores': [160]}]}")
                        .problem())
                .startsWith("409")
                .contains("cancelled");
        assertThat(club.send(club.token, "PATCH", league + "/entrants/1", "{'name': 'Pals'}")
                        .ok()
                        .at("/entrants/0/name")
                        .asText())
                .isEqualTo("Pals");
    }
}
