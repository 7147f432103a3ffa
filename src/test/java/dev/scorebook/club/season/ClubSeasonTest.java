package dev.scorebook.club.season;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClubSeasonTest {
    private static final String HANDICAP = ", 'handicap': {'base': 200, 'percent': 100}";

    private final Club club = Club.shared();

    @Test
    void averagesResultsAndBoardsFollowTheRuleAndEveryChangeToWhatItRestsOn() {
        BowlingClub group =
                new BowlingClub(HANDICAP + ", 'average': {'period': 'quarter', 'round': 'nearest', 'cap': 190}");
        group.bowl("Ann", "03-20", 150, 151);
        GameView slip = group.bowl("Ann", "03-27", 250);
        group.bowl("Ann", "04-03", 100);
        expectHandicapInApril(group, "", "184 16");
        String before = "&asOf=" + club.get("/checkpoint").ok().get("position").asLong();

        club.post(Club.path(slip) + "/void", "{'reason': 'Another club'}").ok();
        expectHandicapInApril(group, "", "151 49");
        expectHandicapInApril(group, before, "184 16");

        group.byHand("Ann", "04-01", 195);
        expectHandicapInApril(group, "", "195 5");
        group.byHand("Ann", "04-01", 170);
        expectHandicapInApril(group, "", "170 30");
        assertThat(group.rows("/averages?on=1937-07-01", "average games byHand"))
                .containsExactly("100 1 null");
        String ann = slip.seats().get(0).player().id().toString();
        assertThat(group.send("DELETE", "/averages/1937-04-01/" + ann, null).status())
                .isEqualTo(204);
        expectHandicapInApril(group, "", "151 49");

        group.send("PATCH", "", "{'average': {'lastGames': 1, 'cap': 120}}").ok();
        expectHandicapInApril(group, "", "120 80");

        GameView misspelt = group.bowl("Anne", "03-30", 110);
        club.post(Club.player(misspelt) + "/merge", "{'into': '" + ann + "'}").ok();
        expectHandicapInApril(group, "", "110 90");

        club.send(club.token, "DELETE", "/players/" + ann, null);
        assertThat(group.rows("/averages", "player")).isEmpty();
        assertThat(group.rows("/season", "player nights")).containsExactly("(erased) 3");
    }

    private void expectHandicapInApril(BowlingClub group, String asOf, String wanted) {
        String handicap = wanted.replaceFirst(".* ", "");
        assertThat(group.rows("/averages?on=1937-04-03" + asOf, "average handicap"))
                .containsExactly(wanted);
        assertThat(group.rows("/nights/1937-04-03?" + asOf, "base handicap")).containsExactly(wanted);
        assertThat(club.board("bowling-handicap?period=1937-04&group=" + group.id + asOf))
                .containsExactly("1 Ann" + group.suffix + " " + (100 + Integer.parseInt(handicap)));
        if (asOf.isEmpty()) {
            assertThat(group.rows("/results?kind=bowling&to=1937-04-30", "handicap"))
                    .containsExactly(handicap);
        }
    }

    @Test
    void aRuleOrAnAverageThatMakesNoSenseIsRefusedAndNothingIsStored() {
        BowlingClub group = new BowlingClub("");
        for (String rule : List.of(
                "'average': {'lastGames': 3, 'period': 'year'}",
                "'average': {'lastNights': 0}",
                "'average': {'period': 'week'}",
                "'average': {'round': 'up'}",
                "'season': {'points': [3, null]}",
                "'season': {'rankBy': 'luck'}")) {
            assertThat(group.send("PATCH", "", "{'add': ['Bo#'], " + rule + "}").problem())
                    .startsWith("400");
        }
        String first = "{'from': '1937-01-01', 'averages': [{'player': 'Ann#', 'average': 150}, ";
        assertThat(group.send("PUT", "/averages", first + "{'player': 'Bo#', 'average': 301}]}")
                        .problem())
                .contains("Bo", "301");
        assertThat(group.send("PUT", "/averages", first + "{'player': 'ann#', 'average': 160}]}")
                        .problem())
                .contains("twice");
        assertThat(group.send("GET", "/season?kind=x01", null).problem()).contains("does not go by totals");
        assertThat(group.rows("/averages", "player")).isEmpty();

        group.byHand("Ann", "01-01", 150);
        assertThat(group.send("DELETE", "", null).status()).isEqualTo(204);
    }

    @Test
    void awardsAreSharedByEqualsAndWithOnePrizeEachPassToTheNext() {
        BowlingClub group = new BowlingClub(HANDICAP + ", 'season': {'points': [3, 1], 'rankBy': 'scratch'}");
        group.byHand("Ann", "01-01", 190);
        group.byHand("Bo", "01-01", 120);
        group.byHand("Cy", "01-01", 150);
        group.byHand("Di", "01-01", 100);
        group.bowl("Ann", "01-05", 200, 210, 190);
        group.bowl("Bo", "01-05", 150, 150, 150);
        group.bowl("Cy", "01-05", 210, 100, 110);
        group.bowl("Ann", "01-12", 180);
        group.bowl("Cy", "01-12", 170);

        assertThat(group.rows("/season", "rank player points nights"))
                .containsExactly("1 Ann 6 2", "2 Bo 1 1", "3 Cy 1 2", "null Di 0 0");
        assertThat(group.rows("/awards", "award players value"))
                .containsExactly(
                        "winner Ann 6",
                        "highGame Ann&Cy 210",
                        "highSeries Ann 600",
                        "handicapGame Cy 260",
                        "handicapSeries Bo 690",
                        "overAverage Bo 30.0",
                        "mostImproved Bo 30.0",
                        "fullAttendance Ann&Cy 2");
        assertThat(group.rows("/awards?onePrize=true", "award players value"))
                .containsExactly("winner Ann 6", "highGame Cy 210", "highSeries Bo 450");
        assertThat(group.rows("/awards?from=1937-01-12", "award players value"))
                .containsExactly(
                        "winner Ann 180",
                        "highGame Ann 180",
                        "handicapGame Cy 230",
                        "overAverage Cy 30.0",
                        "mostImproved Cy 30.0");
    }

    @Test
    void aGameThatSeveralBowledTogetherIsLinkedWholeWhenItsScoresAreTypedIntoAMeet() {
        BowlingClub group = new BowlingClub("");
        GameView together = group.play("05-05", "9- 8- ".repeat(10).strip(), "Ann", "Bo");
        GameView alone = group.bowl("Ann", "05-05", 120);
        String meet = "/competitions/"
                + club.post(
                                "/competitions",
                                "{'name': 'Night', 'format': 'meet', 'kind': 'bowling', 'startsOn': '1937-05-05', 'group': '%s', 'entrants': [{'players': ['Ann%s']}]}"
                                        .formatted(group.id, group.suffix))
                        .ok()
                        .get("id")
                        .asText();
        String lines = meet + "/fixtures/1.1/lines";
        String hers = "{'lines': [{'entrant': 1, 'scores': [90, 120, 120]}";
        assertThat(club.post(lines, hers + "]}").problem()).startsWith("409").contains("together with \"Bo");

        club.post(meet + "/entrants", "{'players': ['Bo" + group.suffix + "']}").ok();
        assertThat(club.post(lines, hers + ", {'entrant': 2, 'scores': [81]}]}").problem())
                .contains("has to be 80");
        String both = hers + ", {'entrant': 2, 'scores': [80]}]}";
        assertThat(club.post(lines + "?dryRun=true", both)
                        .ok()
                        .at("/sides/1/totals/0")
                        .asInt())
                .isEqualTo(80);
        club.post(lines, both).ok();
        JsonNode night = club.post(lines, both).ok();

        assertThat(night.at("/sides/0/lines/0/cells").findValuesAsText("game"))
                .startsWith(together.id().toString(), alone.id().toString())
                .doesNotHaveDuplicates();
        assertThat(group.rows("/nights", "date players games")).containsExactly("1937-05-05 2 4");
        assertThat(club.get(meet + "/audit").ok().get("intact").asBoolean()).isTrue();
    }
}
