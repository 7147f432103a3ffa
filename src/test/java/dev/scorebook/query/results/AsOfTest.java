package dev.scorebook.query.results;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.RandomPlay;
import dev.scorebook.game.GameView;
import dev.scorebook.store.events.EventLog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsOfTest {
    private static Club club;
    private static RandomPlay play;

    @BeforeAll
    static void playASeason() {
        club = Club.shared().neighbour();
        play = new RandomPlay(club, 17);
        IntStream.range(0, 90).forEach(step -> play.step());
        assertThat(play.accepted)
                .containsExactly("date", "dispute", "group", "import", "move", "score", "seat", "undo", "void");
    }

    @AfterAll
    static void close() {
        club.close();
    }

    @Test
    void everyAnswerAsOfAPositionIsThatOfAFreshStoreGivenOnlyTheEventsUpToThen() {
        List<String> questions = new ArrayList<>(List.of(
                "/leaderboards/bowling-high?",
                "/leaderboards/bowling-average?",
                "/leaderboards/bowling-handicap-series?group=" + play.group + "&"));
        for (String name : play.names.subList(0, 3)) {
            String player = "/players/" + play.idOf(name);
            questions.addAll(List.of(
                    player + "/games?",
                    player + "/stats/bowling?",
                    player + "/games?opponent=" + play.idOf("Eve") + "&"));
        }
        Map<String, JsonNode> answers = new HashMap<>();
        try (Club fresh = Club.shared().neighbour()) {
            copy(fresh, "players", "true");
            copy(fresh, "groups", "true");
            Random random = new Random(17);
            long head = club.server.part(EventLog.class).head();
            for (long given = 0, position = 1; position <= head; given = position, position += 1 + random.nextInt(9)) {
                copy(fresh, "events", "position > " + given + " and position <= " + position);
                fresh.jdbc().sql("notify scorebook_events, '" + position + "'").update();
                for (String question : questions) {
                    answers.put(
                            question + "asOf=" + position,
                            fresh.get(question + "fresh=true").ok());
                }
            }
        }
        assertThat(answers.values().toString()).contains("\"playing\"", "\"void\"", "\"disputed\":true");
        answers.forEach((question, answer) ->
                assertThat(club.get(question).ok()).as(question).isEqualTo(answer));

        club.assertThatARebuildChangesNothing();
    }

    @Test
    void aBoardAsOfAMomentKeepsItsRowsWhileGamesGoOn() {
        String then = "bowling-high?asOf=" + club.server.part(EventLog.class).head();
        List<String> before = club.board(then);
        club.play("bowling", "total:300", null, "Ann");
        assertThat(club.board(then)).isEqualTo(before).isNotEqualTo(club.board("bowling-high?"));
    }

    @Test
    void aRulingsEffectsAreWhatTheBoardsThenShow() {
        GameView game = club.play("bowling", "total:290 total:280", "2020-01-01", "Bo", "Cy");
        String ruling = Club.path(game) + "/disputes/"
                + club.post(Club.path(game) + "/disputes", "{'reason': 'swapped'}")
                        .ok()
                        .get("id")
                        .asText() + "/ruling";
        String edits =
                "{'decision': 'upheld', 'reason': 'so', 'edits': [{'replace': 1, 'notation': 'total:100'}, {'seat': 1, 'player': 'Newcomer'}]}";
        JsonNode effects = club.post(ruling + "?dryRun=true", edits).ok().get("effects");
        assertThat(effects.findValuesAsText("text"))
                .anyMatch(text -> text.matches("Bo drops from [12](st|nd) to \\d\\w\\w in high game \\(290 → \\d+\\)"))
                .anyMatch(text -> text.matches("Newcomer comes in \\d\\w\\w in high game, with 280"));

        assertThat(club.post(ruling, edits).ok().has("effects")).isFalse();
        for (JsonNode effect : effects) {
            String name = effect.at("/player/name").asText();
            assertThat(club.board(effect.get("board").asText() + "?").stream().filter(row -> row.contains(name)))
                    .isEqualTo(
                            effect.get("after").isNull()
                                    ? List.of()
                                    : List.of(effect.at("/after/rank") + " " + name + " " + effect.at("/after/value")));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "99999999999999999999, 409 conflict",
        "-1, 400 bad_request",
        "2026-02-30, 400 bad_request",
        "last%20week, 400 bad_request"
    })
    void aMomentThatIsNoneIsRefused(String asOf, String problem) {
        assertThat(club.get("/leaderboards/bowling-high?asOf=" + asOf).problem())
                .startsWith(problem)
                .contains("asOf");
    }

    private static void copy(Club into, String table, String rows) {
        into.jdbc()
                .sql("insert into " + table + " overriding system value select * from json_populate_recordset(null::"
                        + table + ", ?::json)")
                .param(club.jdbc()
                        .sql("select coalesce(json_agg(t), '[]')::text from " + table + " t where " + rows)
                        .query(String.class)
                        .single())
                .update();
    }
}
