package dev.scorebook.club.groups;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.kinds.Plays;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the lists, a semicolon ends a line and > is a tab. */
class PastedPeopleTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MEET     | true  | 이름,에버;1. 다솜 160;가온 170 12      | 다솜/avg 160;가온/avg 170/hcp 12
            MEET     | true  | 7>Ann>women>181.9>-5;Bo,,10         | Ann/tag women/avg 181/hcp -5;Bo/hcp 10
            MEET     | true  | Ann (Guest) 150;나래, 140, 게스트      | Ann/avg 150/guest;나래/avg 140/guest
            MEET     | false | Name;Pupil 12                       | Pupil 12
            KNOCKOUT | false | Tom, Ann;2) Bo & Cy                 | Tom & Ann;Bo & Cy
            ROSTER   | false | Smith, John, 180;Bo (guest), , 8    | Smith, John/avg 180;Bo/hcp 8/guest
            LEAGUE   | true  | Team>Name>Avg;Pals>Ann>180;>Bo>150  | Ann/team Pals/avg 180;Bo/team Pals/avg 150
            LEAGUE   | false | Pals, Ann, Bo;Cy                    | Ann/team Pals;Bo/team Pals;Cy
            LEAGUE   | true  | Pals:;Ann 180;;Ends:;Cy             | Ann/team Pals/avg 180;Cy/team Ends
            """)
    void severalWordsOnALineMeanWhatTheListIsFor(
            PastedPeople.Purpose purpose, boolean averaged, String pasted, String people) {
        assertThat(PastedPeople.entrants(pasted.replace(';', '\n').replace('>', '\t'), purpose, averaged)
                        .people())
                .map(PastedPeopleTest::shown)
                .containsExactly(people.split(";", -1));
    }

    @Test
    void theAnswerSaysWhatEachLineWasTakenFor() {
        JsonNode lines = Club.shared()
                .post("/groups/pasted", "{'text': 'Pals:\\nAnn 180\\n42', 'purpose': 'league', 'averaged': true}")
                .ok()
                .get("lines");
        assertThat(lines.findValuesAsText("text")).containsExactly("Pals:", "Ann 180", "42");
        assertThat(lines.findValuesAsText("heading")).containsExactly("true", "false", "false");
        assertThat(lines.findValues("people")).map(JsonNode::size).containsExactly(0, 1, 0);
        assertThat(lines.at("/1/people/0/average").asInt()).isEqualTo(180);
    }

    @Test
    void withoutAPurposeItIsAListOfMembers() {
        JsonNode read = Club.shared()
                .post("/groups/pasted", "{'text': '번호\\t이름\\n7\\t홍길동'}")
                .ok();
        assertThat(read.at("/lines/1/people/0/name").asText()).isEqualTo("홍길동");
        assertThat(read.at("/lines/1/people/0/number").asInt()).isEqualTo(7);
    }

    @Test
    void whatCannotBeAListIsRefused() {
        assertThat(Plays.refusal(() -> PastedPeople.entrants("a\n".repeat(100_001), PastedPeople.Purpose.MEET, true)))
                .contains("at most");
        assertThat(Plays.refusal(
                        () -> PastedPeople.entrants("a".repeat(101) + ",Bo", PastedPeople.Purpose.LEAGUE, true)))
                .contains("team's name");
    }

    private static String shown(PastedPeople.Person one) {
        return Stream.of(
                        one.name(),
                        one.team() == null ? null : "team " + one.team(),
                        one.tag() == null ? null : "tag " + one.tag(),
                        one.average() == null ? null : "avg " + one.average(),
                        one.handicap() == null ? null : "hcp " + one.handicap(),
                        one.guest() ? "guest" : null)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("/"));
    }
}
