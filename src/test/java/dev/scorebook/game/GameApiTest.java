package dev.scorebook.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.Wire;
import dev.scorebook.server.Routes;
import dev.scorebook.store.Json;
import dev.scorebook.store.events.EventLog;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameApiTest {
    private final Club club = Club.shared();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'kind': 'darts'}                                             | the field "players" is missing
            {'kind': 'darts', 'players': ['A'], 'colour': 1}              | unknown field "colour"
            {'kind': 'darts', 'players': [7]}                             | the field "players[0]" has a value of the wrong type
            {'kind': 'darts', 'players': [null]}                          | a name is empty
            {'kind': 'darts', 'players': ['\\u001b[2J']}                  | control character U+001B
            {'kind': 'darts', 'players': ['Ｍｉｎａ', 'mina ']}           | cannot take two seats
            {'kind': 'darts', 'kind': 'darts'}                            | given twice
            {'kind': 'darts', 'players': ['A']} x                         | line 1, column
            {'kind': 'darts', 'players': ['A'], 'playedAt': '2026-02-30'} | playedAt must be a real date
            {'kind': 'bowling', 'players': ['A'], 'options': {'strikes': 1}} | option strikes must be one of plain, padded
            null                                                          | a JSON object is needed
            """)
    void aBadRequestIsToldWhy(String body, String cause) {
        assertThat(club.post("/games", body).problem())
                .startsWith("400 bad_request")
                .contains(cause);
    }

    @Test
    void aRefusedStartLeavesNeitherAGameNorAPlayer() {
        long head = club.server.part(EventLog.class).head();
        assertThat(club.post(
                                "/games",
                                "{'kind': 'bowling', 'players': ['Nobody'], 'notation': 'X 56'}",
                                "Accept-Language",
                                "ko-KR,en;q=0.5")
                        .problem())
                .isEqualTo("422 illegal_move: 2프레임: 5 + 6은 10핀을 넘습니다");
        assertThat(club.items("/players?name=Nobody")).isEmpty();
        assertThat(club.server.part(EventLog.class).head()).isEqualTo(head);
    }

    @Test
    void everyOtherMistakeIsAProblemDocumentToo() {
        String game = Club.path(club.play("darts", null, null, Club.unique("Mina")));
        assertThat(club.get("/nothing").problem()).startsWith("404 not_found");
        assertThat(club.send(
                                null,
                                "GET",
                                "/games/" + UUID.randomUUID() + "/stream",
                                null,
                                "Accept",
                                "text/event-stream")
                        .problem())
                .startsWith("404 not_found");
        assertThat(club.post("/games/" + UUID.randomUUID() + "/undo", null).problem())
                .startsWith("404 not_found");
        assertThat(club.send(club.token, "DELETE", game, null).problem()).startsWith("405");
        assertThat(club.send(null, "POST", game + "/undo", null).problem()).startsWith("401 unauthorized");
        assertThat(club.post(game + "/moves", "{}", "Content-Type", "text/plain")
                        .problem())
                .contains("Content-Type: application/json");
        for (String query : List.of(
                "?at=2",
                "?at=0",
                "?at=x",
                "/events?limit=0",
                "/events?limit=1001",
                "/events?limit=x",
                "/replay?cursor=!",
                ";x")) {
            assertThat(club.get(game + query).problem()).as(query).startsWith("400 bad_request");
        }
        assertThat(club.get("/players?q=%00").problem()).startsWith("400 bad_request");
    }

    @Test
    void aStoredWriteIsAnsweredAsOneWhateverTheCallerAccepts() {
        assertThat(Club.view(club.post(
                                "/games",
                                "{'kind': 'darts', 'players': ['Html'], 'notation': '2S'}",
                                "Accept",
                                "text/html"))
                        .scores())
                .containsExactly(2);
    }

    @Test
    void everyAnswerThatIsAGameHasItsVersionAsItsETag() {
        Club.Reply started = club.post("/games", "{'kind': 'darts', 'players': ['" + Club.unique("Mina") + "']}");
        String game = Club.path(Club.view(started));
        assertThat(List.of(
                        started,
                        club.post(game + "/moves", "{'notation': '2S'}"),
                        club.post(game + "/undo", null),
                        club.post(game + "/abandon", null),
                        club.post(game + "/void", "{'reason': 'practice'}"),
                        club.get(game + "?at=2")))
                .allSatisfy(reply ->
                        assertThat(reply.headers().allValues("Cache-Control")).containsExactly("no-store"))
                .flatMap(reply -> reply.headers().allValues("ETag"))
                .containsExactly("\"1\"", "\"2\"", "\"3\"", "\"4\"", "\"5\"", "\"2\"");
    }

    @Test
    void aHeaderMayHoldLettersBeyondAsciiButNoControlCharacter() {
        String moves = Club.path(club.play("darts", null, null, Club.unique("Mina"))) + "/moves";
        try (Wire wire = new Wire(URI.create(club.server.url()).getPort(), club.token)) {
            assertThat(wire.send("POST", moves, "{\"notation\": \"2S\"}", Club.unique("é"))
                            .status())
                    .isEqualTo(200);
            assertThat(wire.send("POST", moves, "{\"notation\": \"2S\"}", "k\u0085")
                            .text())
                    .contains("characters that are not allowed");
        }
    }

    @Test
    void aKeyCannotBeUsedAgainOnAnotherGame() {
        List<GameView> games = Stream.generate(() -> club.play("bowling", null, null, Club.unique("Mina")))
                .limit(2)
                .toList();
        String[] key = {"Idempotency-Key", Club.unique("key")};
        club.post(Club.path(games.get(0)) + "/moves", "{'notation': '4'}", key).ok();
        assertThat(club.post(Club.path(games.get(1)) + "/moves", "{'notation': '4'}", key)
                        .problem())
                .startsWith("409 conflict");
        assertThat(club.post("/games", "{'kind': 'darts', 'players': ['Mina']}", key)
                        .problem())
                .startsWith("409 conflict");
        assertThat(club.move(games.get(1), "5").version()).isEqualTo(2);
    }

    @Test
    void oneStartSentManyTimesAtOnceMakesOneGame() {
        String key = Club.unique("key");
        List<GameView> answers = Club.atOnce(
                8,
                index -> Club.view(club.post(
                        "/games",
                        "{'kind': 'darts', 'players': ['" + key + "'], 'notation': '2S'}",
                        "Idempotency-Key",
                        key)));
        assertThat(Set.copyOf(answers)).hasSize(1);
        assertThat(club.move(answers.get(0), "3S").scores()).containsExactly(5);
    }

    @Test
    void aGameIsNeverServedFromACache() {
        Club.Reply reply = club.send(
                null,
                "GET",
                Club.path(club.play("darts", "1S", null, Club.unique("Mina"))),
                null,
                "If-None-Match",
                "\"2\"");
        assertThat(reply.status()).isEqualTo(200);
        assertThat(reply.headers().allValues("ETag")).containsExactly("\"2\"");
        assertThat(reply.headers().firstValue("Cache-Control").orElseThrow()).contains("no-store");
    }

    @Test
    @Timeout(30)
    void aStreamResumesAndThenFollows() {
        GameView game = club.play("bowling", "1 2", null, Club.unique("민아"));
        try (Stream<String> resumed = Club.send(
                                club.request(Club.path(game) + "/stream").header("Last-Event-ID", "1"),
                                HttpResponse.BodyHandlers.ofLines())
                        .body();
                Stream<String> joined = Club.send(
                                club.request(Club.path(game) + "/stream"), HttpResponse.BodyHandlers.ofLines())
                        .body()) {
            club.move(game, "3 4");
            assertThat(resumed.filter(line -> line.startsWith("id:")).limit(4).toList())
                    .containsExactly("id:2", "id:3", "id:4", "id:5");
            List<GameView> seen = joined.filter(line -> line.startsWith("data:"))
                    .limit(3)
                    .map(line -> Json.read(line.substring(5), GameView.class))
                    .toList();
            assertThat(seen.get(0)).isEqualTo(game);
            assertThat(seen.get(2).scores()).containsExactly(10);
        }
    }

    @Test
    void theDescriptionHasEveryRouteWithItsHeadersAndErrors() {
        JsonNode api = club.get("/openapi.json").ok();
        assertThat(club.server.part(Routes.class).all())
                .filteredOn(route ->
                        route.path().startsWith("/api/") && !route.path().contains("openapi"))
                .allSatisfy(route -> assertThat(api.path("paths")
                                .path(route.path())
                                .path(route.method().toLowerCase(Locale.ROOT))
                                .at("/responses/default")
                                .isObject())
                        .as(route.path())
                        .isTrue());
        assertThat(api.path("paths")
                        .path("/api/v1/games/{id}/moves")
                        .at("/post/parameters")
                        .findValuesAsText("name"))
                .containsExactlyInAnyOrder("id", "Idempotency-Key", "If-Match");
        assertThat(api.findValuesAsText("$ref"))
                .allSatisfy(
                        reference -> assertThat(api.at(reference.substring(1)).isObject())
                                .as(reference)
                                .isTrue());
    }
}
