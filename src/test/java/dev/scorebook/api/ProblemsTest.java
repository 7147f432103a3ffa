package dev.scorebook.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemsTest {
    private final Club club = Club.shared();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /games        | {'kind': 'curling', 'players': ['A']}                          | kind          |
            /games        | {'kind': 'darts'}                                              | players       |
            /games        | {'kind': 'darts', 'players': ['A'], 'colour': 1}               | colour        |
            /games        | {'kind': 'darts', 'players': ['A'], 'playedAt': 'soon'}        | playedAt      |
            /games        | {'kind': 'x01', 'players': ['A'], 'options': {'legs': 0}}      | options.legs  |
            /games        | {'kind': 'darts', 'players': ['A', ' ']}                       | players       | 1
            /games        | {'kind': 'darts', 'players': ['A', 'B', 'a']}                  | players       | 2
            /games        | {'kind': 'bowling', 'players': ['A', 'B'], 'notation': 'X 78'} | notation      | 1
            /texts        | {'mode': 'word', 'language': 'en', 'text': ' '}                | text          |
            /competitions | {'name': 'N', 'format': 'meet', 'kind': 'darts', 'rules': {'games': 0}} | rules.games |
            /competitions | {'name': 'N', 'format': 'meet', 'kind': 'darts', 'entrants': [{'players': ['A']}, {'players': ['']}]} | entrants[1].players[0].name |
            /competitions | {'name': 'N', 'format': 'meet', 'kind': 'bowling', 'entrants': [{'players': [{'name': 'A', 'average': 301}]}]} | entrants[0].players[0].average |
            """)
    void aProblemSaysWhichFieldAndSeatItIsAbout(String path, String body, String field, Integer seat) {
        JsonNode problem = club.post(path, body).json();

        assertThat(problem.path("field").asText()).isEqualTo(field);
        assertThat(problem.path("seat").numberValue()).isEqualTo(seat);
    }

    @Test
    void aTypedScoreIsNamedByItsLineAndGame() {
        String meet = club.post(
                        "/competitions",
                        "{'name': 'N', 'format': 'meet', 'kind': 'bowling', 'entrants': [{'players': ['"
                                + Club.unique("Ann") + "']}]}")
                .ok()
                .get("id")
                .asText();

        JsonNode problem = club.post(
                        "/competitions/" + meet + "/fixtures/1.1/lines",
                        "{'lines': [{'entrant': 1, 'scores': [150, 301]}]}")
                .json();

        assertThat(problem.get("field").asText()).isEqualTo("lines[0].scores[1]");
        assertThat(problem.has("seat")).isFalse();
    }

    @Test
    void aParameterIsAField() {
        assertThat(club.get("/games?limit=0").json().path("field").asText()).isEqualTo("limit");
        assertThat(club.get("/games?limit=many").json().path("field").asText()).isEqualTo("limit");
    }

    @Test
    void aMoveOutOfTurnIsAboutItsSeatAndItsPartsNameBoth() {
        String game = Club.path(club.play("x01", "60", "1901-01-01", Club.unique("Ann"), Club.unique("Bo")));

        JsonNode problem =
                club.post(game + "/moves", "{'notation': '60', 'seat': 0}").json();

        assertThat(problem.get("seat").asInt()).isZero();
        assertThat(problem.get("parts").findValuesAsText("seat")).containsExactly("1", "0");
        assertThat(String.join("", problem.get("parts").findValuesAsText("text")))
                .isEqualTo(problem.get("detail").asText());
    }

    @Test
    void aProblemAboutNeitherHasNeither() {
        assertThat(club.get("/games/none").json().fieldNames()).toIterable().doesNotContain("field", "seat", "parts");
    }
}
