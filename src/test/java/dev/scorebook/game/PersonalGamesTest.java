package dev.scorebook.game;

import static dev.scorebook.Club.path;
import static dev.scorebook.Club.unique;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.server.Routes;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An assignment's game is a mark, which only its pupil and referees see. */
class PersonalGamesTest {
    private final Club club = Club.shared();
    private final Club.Member pupil = club.member("player");
    private final Club.Member classmate = club.member("player");
    private final Club.Member teacher = club.member("referee");
    private String group;
    private String assignment;
    private long start;
    private GameView game;

    @BeforeEach
    void finishAnAssignment() {
        start = club.get("/checkpoint").ok().get("position").asLong();
        group = club.post(
                        "/groups",
                        "{'name': '%s', 'members': ['%s', '%s']}"
                                .formatted(unique("Class"), pupil.name(), classmate.name()))
                .ok()
                .get("id")
                .asText();
        assignment = "/assignments/"
                + club.post(
                                "/groups/" + group + "/assignments",
                                "{'title': 'Week 1', 'options': {'mode': 'word', 'language': 'en', 'count': 1}}")
                        .ok()
                        .get("id")
                        .asText();
        game = finish(club.send(pupil.token(), "POST", assignment + "/games", null));
        club.send(pupil.token(), "POST", path(game) + "/disputes", "{'reason': 'my key stuck'}")
                .ok();
    }

    @Test
    void toOthersEveryReadUnderItsAddressIsA404() {
        List<String> reads = club.server.part(Routes.class).all().stream()
                .filter(route ->
                        route.method().equals("GET") && route.path().matches("(/api/v1)?/games/\\{id}(/\\w+)?"))
                .map(route -> ("~" + route.path()).replace("~/api/v1", "").replace("/games/{id}", path(game)))
                .toList();

        assertThat(reads).hasSizeGreaterThan(12).allSatisfy(address -> {
            assertThat(club.send(classmate.token(), "GET", address, null).status())
                    .as(address)
                    .isEqualTo(404);
            assertThat(club.send(null, "GET", address, null).status())
                    .as(address)
                    .isIn(404, 303);
        });
        assertThat(Stream.of(pupil, teacher)
                        .map(who ->
                                club.send(who.token(), "GET", path(game), null).status()))
                .containsOnly(200);
    }

    @Test
    void itIsInNoListOfOthersEvenOnceItsAssignmentIsDeleted() {
        club.send(club.token, "DELETE", assignment, null);
        String player = "/players/" + pupil.id();
        List<String> lists = List.of(
                "/games?group=" + group,
                player + "/games?kind=typing",
                "/changes?after=" + start,
                "/disputes?limit=1000",
                "/exports/games?group=" + group,
                "/exports/games?format=jsonl&group=" + group,
                "~" + player + "?kind=typing",
                "~/groups/" + group + "?kind=typing");

        for (String list : lists) {
            assertThat(Stream.of(teacher.token(), pupil.token(), classmate.token(), null)
                            .map(token -> club.send(token, "GET", list + "&fresh=true", null)
                                    .text()
                                    .contains(game.id().toString())))
                    .as(list)
                    .containsExactly(true, true, false, false);
        }
        for (Club.Member reader : List.of(teacher, pupil, classmate)) {
            int shown = reader.equals(classmate) ? 0 : 1;
            assertThat(read(reader, player + "/stats/typing?language=en")
                            .get("games")
                            .asInt())
                    .isEqualTo(shown);
            assertThat(read(reader, "/groups/" + group + "/results?kind=typing").findValuesAsText("games"))
                    .filteredOn("1"::equals)
                    .hasSize(shown);
            assertThat(read(reader, "/events?after=" + start).get("items"))
                    .filteredOn(
                            event -> event.get("game").asText().equals(game.id().toString()))
                    .isNotEmpty()
                    .allMatch(event -> event.get("data").isNull() == (shown == 0));
        }
    }

    @Test
    void itIsNeverSharedAndOnlyItsPupilRacesItUnseen() {
        String race = "{'kind': 'typing', 'players': ['%s'], 'options': {'ghost': '" + game.id() + "'}}";

        assertThat(club.post("/shares", "{'path': '" + path(game) + "'}").problem())
                .startsWith("403");
        assertThat(club.send(classmate.token(), "POST", "/games", race.formatted(classmate.name()))
                        .status())
                .isEqualTo(400);
        GameView own = Club.view(club.send(pupil.token(), "POST", "/games", race.formatted(pupil.name())));
        assertThat(club.send(classmate.token(), "GET", path(own), null).status())
                .isEqualTo(404);
    }

    @Test
    void aClassWithOnlyMarksCannotBeDeletedAsIfItHadNoGames() {
        assertThat(club.send(club.token, "DELETE", "/groups/" + group, null).status())
                .isEqualTo(409);
    }

    private JsonNode read(Club.Member reader, String address) {
        return club.send(reader.token(), "GET", address + "&fresh=true", null).ok();
    }

    private GameView finish(Club.Reply started) {
        return Club.view(club.send(
                pupil.token(),
                "POST",
                path(Club.view(started)) + "/moves",
                "{'inputs': [{'ms': 0, 'value': ''}, {'ms': 1, 'value': 'a', 'submit': true}]}"));
    }
}
