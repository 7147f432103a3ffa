package dev.scorebook.teaching;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.club.players.Player;
import dev.scorebook.game.Games;
import dev.scorebook.store.Database;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkbookTest {
    private final Club club = Club.shared();

    @Test
    void marksNeedASignInAndAPupilGetsOnlyTheirOwn() {
        Classroom room = Classroom.of(club, 2, "{'count': 1}");
        Club.Member orla = room.pupils().get(0);
        Club.Member basil = room.pupils().get(1);
        String referee = club.member("referee").token();
        String outsider = club.member("player").token();
        for (String path : List.of(room.assignment() + "/results", "/exports" + room.group() + "/assignments")) {
            assertThat(club.send(null, "GET", path, null).status()).isEqualTo(401);
            assertThat(club.send(referee, "GET", path, null).text()).contains(orla.name(), basil.name());
            assertThat(club.send(orla.token(), "GET", path, null).text())
                    .contains(orla.name())
                    .doesNotContain(basil.name());
            assertThat(club.send(outsider, "GET", path, null).text()).doesNotContain(orla.name(), basil.name());
        }
        assertThat(Club.send(club.request("~" + room.group()), HttpResponse.BodyHandlers.ofString())
                        .body())
                .contains("Class")
                .doesNotContain("id=\"markbook\"");
    }

    @Test
    void aCarelessRetryDoesNotReplaceACarefulMarkAndTheRowFollowsTheLatestTry() {
        Classroom room = Classroom.of(club, 2, Classroom.texts(club, "short", "teal", "smew"));
        JsonNode careful = room.type(0, 400, List.of("teal", "smew"));
        room.type(0, 130, List.of("teal", "smxx"));
        String latest = "/games/" + room.type(0, 200, List.of("teal")).get("id").asText();
        List<JsonNode> events = club.items(latest + "/events");

        JsonNode row = room.row(0);
        assertThat(row.get("game")).isEqualTo(careful.get("id"));
        assertThat(fields(row)).isEqualTo("done true 1 2");
        assertThat(Instant.parse(row.get("lastAt").asText()))
                .isEqualTo(events.get(events.size() - 1).get("at").asText());
        assertThat(fields(room.row(1))).isEqualTo("not_begun false null null");

        club.post(latest + "/void", "{'reason': 'a friend typed it'}").ok();
        assertThat(fields(room.row(0))).isEqualTo("done true 2 2");
    }

    @Test
    void aTryThatDoesNotPassIsNotExportedAsDone() {
        Classroom room = Classroom.of(club, 1, Classroom.texts(club, "short", "ruff"));
        room.type(0, 200, List.of("rufx"));

        assertThat(fields(room.row(0))).isEqualTo("done false 1 1");
        assertThat(club.get("/exports" + room.group() + "/assignments").text())
                .contains(room.pupils().get(0).name() + ",not passed,");
    }

    @Test
    void aPupilHasStoppedAfterFiveMinutesWithoutAnEvent() {
        Classroom room = Classroom.of(club, 1, "{'seconds': 60}");
        room.sit(0);
        Instant lastAt = Instant.parse(room.row(0).get("lastAt").asText());

        assertThat(fields(room.row(0))).isEqualTo("playing false 0 null");
        assertThat(stateAt(room, lastAt.plusSeconds(299))).isEqualTo(Attempts.State.PLAYING);
        assertThat(stateAt(room, lastAt.plusSeconds(300))).isEqualTo(Attempts.State.STOPPED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'title': ' ', 'options': {}}                           | title
            {'title': 'A', 'options': {'drill': true}}              | options.drill
            {'title': 'A', 'options': {'ghost': 'none'}}            | options.ghost
            {'title': 'A', 'options': {'lesson': 1, 'seconds': 15}} | options
            """)
    void aRefusedAssignmentNamesItsField(String body, String field) {
        String group = Classroom.of(club, 0, "{}").group();
        assertThat(club.post(group + "/assignments", body).json().path("field").asText())
                .isEqualTo(field);
    }

    @Test
    void theKeysOfATimedTestCountWithTheOthers() {
        Classroom room = Classroom.of(club, 1, "{'language': 'en', 'seconds': 15}");
        JsonNode game = room.sit(0);
        String word = game.at("/seats/0/sheet/lines/0/target").asText();
        club.post(
                        "/games/" + game.get("id").asText() + "/moves",
                        "{'inputs': [{'ms': 0, 'value': '#" + word.substring(1)
                                + "', 'submit': true}, {'ms': 15000, 'value': ''}]}")
                .ok();

        JsonNode stats = club.get("/players/" + room.pupils().get(0).id() + "/stats/typing?language=en&fresh=true")
                .ok();
        assertThat(stats.get("mostMissedKeys").findValuesAsText("key")).containsExactly(word.substring(0, 1));
        assertThat(stats.get("games").asInt()).isZero();
    }

    private Attempts.State stateAt(Classroom room, Instant now) {
        Attempts then = new Attempts(
                club.jdbc(),
                club.server.part(Games.class),
                club.server.part(Database.class),
                Clock.fixed(now, ZoneOffset.UTC));
        Club.Member pupil = room.pupils().get(0);
        return then.results(
                        club.server
                                .part(Assignments.class)
                                .get(room.assignment().replace("/assignments/", "")),
                        List.of(new Player.Tag(pupil.id(), pupil.name())))
                .get(0)
                .state();
    }

    private static String fields(JsonNode row) {
        return Stream.of("state", "passed", "lines", "of")
                .map(field -> row.path(field).asText())
                .collect(Collectors.joining(" "));
    }
}
