package dev.scorebook.club.groups;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Language;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the lists, a semicolon ends a line and > is a tab. */
class PastedPeopleTest {
    private static final Set<String> PLAYERS = Set.of("Lee, Jo", "Room 7", "Al Guest");

    /** A question shows as ?, with the line read as its first choice. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            MEET     | true  | 이름,에버;1. 다솜 160;가온 170 12      | 다솜/avg 160;가온/avg 170/hcp 12
            MEET     | true  | 7>Ann>women>181.9>-5;Bo,,10         | Ann/tag women/avg 181/hcp -5;Bo/hcp 10
            MEET     | true  | Ann (Guest) 150;나래, 140, 게스트      | Ann/avg 150/guest;나래/avg 140/guest
            MEET     | true  | 오채원 +12;이서연 핸디 12;게스트 김영희    | 오채원/hcp 12;이서연/hcp 12;김영희/guest
            MEET     | true  | 오채원＋１２;이서연　핸디：－３　에버 １８０   | 오채원/hcp 12;이서연/avg 180/hcp -3
            MEET     | true  | 오채원(180/+12);이서연/여/150;박지훈170  | 오채원/avg 180/hcp 12;이서연/tag 여/avg 150;박지훈/avg 170
            MEET     | true  | 오채원 12핸디;Ann H8 avg: 150;Bo - 160 | 오채원/hcp 12;Ann/avg 150/hcp 8;Bo/avg 160
            MEET     | true  | 박지훈 8;오채원-5;Ann>45;Room 7         | 박지훈/hcp 8/?;오채원/hcp -5/?;Ann/hcp 45/?;Room 7
            MEET     | true  | Smith, John;Lee, Jo, 150            | Smith, John/?;Lee, Jo/avg 150
            MEET     | true  | "Poe, Al" 150;"Lane 101";Bo Guest;Al Guest | Poe, Al/avg 150;Lane 101;Bo Guest/?;Al Guest
            MEET     | true  | 김민수 180;김민수 150;김민수            | 김민수/avg 180;김민수 B/avg 150/?;김민수 C/?
            MEET     | true  | 김철수, 이영희 150;박민수 최지우 정하나     | 김철수;이영희/avg 150;박민수;최지우;정하나
            MEET     | true  | 10월 정기전;①김철수;2)이영희;(3) 박민수;4 최지우;[게스트];5.정하나 | ?;김철수;이영희;박민수;최지우;정하나/guest
            MEET     | true  | - Ann;• Bo;게스트 2 150;게스트: 김철수, 이영희 | Ann;Bo;게스트 2/avg 150/guest;김철수/guest;이영희/guest
            MEET     | true  | 이름>전화>핸디>게스트;박지훈>010-1234-5678>8>X;김영희>>>O | 박지훈/hcp 8;김영희/guest
            MEET     | true  | Last name,First name,Avg;Poe,Al,45  | Al Poe/avg 45
            MEET     | true  | Ann>ann@a.b>010-1234-5678>150;김민수(B);Jo-Ann O'Dea | Ann/avg 150;김민수(B);Jo-Ann O'Dea
            MEET     | true  | "Name","Avg";"Poe, Al","45";-----     | Poe, Al/avg 45
            MEET     | true  | 1. 김철수님;2. 이영희 여 + 3;3. 최지우 - 늦참;4. 정하나 (김철수 지인);5.;6. | 김철수;이영희/tag 여/hcp 3;최지우/?;정하나/?
            MEET     | true  | Spring open;Name,Avg,Hcp;Ann,n/a,5  | Ann/hcp 5
            LEAGUE   | false | The Crown;Ann;Bo;;Swan;Cy           | ?;Ann/team The Crown;Bo/team The Crown;?;Cy/team Swan
            MEET     | false | Name;Pupil 12;Pupil 13;박지훈 8;오채원 +12 | Pupil 12;Pupil 13;박지훈/?;오채원
            KNOCKOUT | false | Tom Lee, Ann Poe;2) Bo & Cy;Smith, John | Tom Lee & Ann Poe;Bo & Cy;Smith, John/?
            ROSTER   | true  | Smith, John, 180;Bo (guest), , 8    | Smith, John/avg 180/?;Bo/hcp 8/guest
            ROSTER   | true  | Ann (C) 180;주장 김철수;Bo*;이영희(주장, 150) | Ann/avg 180/captain;김철수/captain;Bo/captain;이영희/avg 150/captain
            LEAGUE   | true  | Team>Name>Avg;Pals>Ann>180;>Bo>150  | Ann/team Pals/avg 180;Bo/team Pals/avg 150
            LEAGUE   | true  | Pals>Poe, Al>180;>Bo>150            | Poe, Al/team Pals/avg 180;Bo/team Pals/avg 150
            LEAGUE   | true  | Pals, Ann, 180;Pals, Bo, 150;Smith, John | Ann/team Pals/avg 180;Bo/team Pals/avg 150;Smith, John/?
            LEAGUE   | false | Pals, Ann (c), Bo;Cy;Ends: Di, Ed   | Ann/team Pals/captain;Bo/team Pals;Cy;Di/team Ends;Ed/team Ends
            LEAGUE   | true  | Pals:;Ann 180;;[Ends];Cy            | Ann/team Pals/avg 180;Cy/team Ends
            LEAGUE   | true  | 1팀 김철수 180 이영희;박민수, 최지우;2팀;정하나 | 김철수/team 1팀/avg 180;이영희/team 1팀;박민수;최지우/?;정하나/team 2팀
            """)
    void aLineIsReadAsItIsMeantOrElseAskedAbout(
            PastedPeople.Purpose purpose, boolean averaged, String pasted, String people) {
        String text = "\uFEFF" + pasted.replace(";", "\r\n").replace('>', '\t');
        assertThat(shown(read(new PastedPeople.Paste(text, purpose, averaged, null, null, null))))
                .isEqualTo(people);
    }

    @Test
    void answersHoldWhileOtherLinesAreEdited() {
        String text = "박지훈 8\nSmith, John\n박지훈\n김영희 150\n이서연";
        Iterator<Integer> choices = List.of(1, 1, 1, 1, 0).iterator();
        Map<String, Integer> answers = new HashMap<>();
        Function<String, PastedPeople> read = list -> read(new PastedPeople.Paste(
                list,
                PastedPeople.Purpose.ROSTER,
                true,
                List.of("김영희"),
                List.of(new PastedPeople.Before("이서연", 170L, null, null, null)),
                answers));
        read.apply(text).lines().stream()
                .flatMap(line -> line.questions().stream())
                .forEach(question -> answers.put(question.id(), choices.next()));
        assertThat(shown(read.apply("Ann\n" + text))).isEqualTo("Ann;박지훈/avg 8;Smith;John;김영희/avg 150;이서연/avg 170");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ann", "Smith, John", "Lane 101", "Bo Guest", "1. FC", "오채원 +12", "Al \"Ace\" Poe", "Name", "Team A",
                "김철수 이영희", "Ann (C)", "A: B", "007", "Ann/Bo", "게스트", "Bo :)", "김철수:", "-Jo"
            })
    void anyNameOnARosterIsReadBackAsItIs(String name) {
        for (String marks : List.of("", ", avg 45, captain")) {
            String line = PastedPeople.written(name) + marks;
            assertThat(shown(read(new PastedPeople.Paste(line, PastedPeople.Purpose.ROSTER, true, null, null, null))))
                    .isEqualTo(name + (marks.isEmpty() ? "" : "/avg 45/captain"));
        }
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
        Map.of(
                        "a\n".repeat(3001),
                        "at most",
                        "a".repeat(101) + ": Bo",
                        "team's name",
                        "Bo\n" + "a ".repeat(9000),
                        "line 2")
                .forEach((text, cause) -> assertThat(Plays.refusal(() -> read(
                                new PastedPeople.Paste(text, PastedPeople.Purpose.LEAGUE, true, null, null, null))))
                        .contains(cause));
    }

    private static PastedPeople read(PastedPeople.Paste paste) {
        return PastedPeople.of(paste, Language.EN, name -> PLAYERS.contains(name.shown()));
    }

    private static String shown(PastedPeople read) {
        return read.lines().stream()
                .map(line -> line.people().stream().map(PastedPeopleTest::shown).collect(Collectors.joining(";"))
                        + (line.questions().stream().allMatch(question -> question.answer() != null)
                                ? ""
                                : line.people().isEmpty() ? "?" : "/?"))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining(";"));
    }

    private static String shown(PastedPeople.Person one) {
        return Stream.of(
                        one.name(),
                        one.team() == null ? null : "team " + one.team(),
                        one.tag() == null ? null : "tag " + one.tag(),
                        one.average() == null ? null : "avg " + one.average(),
                        one.handicap() == null ? null : "hcp " + one.handicap(),
                        one.guest() ? "guest" : null,
                        one.captain() ? "captain" : null)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("/"));
    }
}
