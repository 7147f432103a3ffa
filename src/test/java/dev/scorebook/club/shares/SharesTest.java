package dev.scorebook.club.shares;

import static dev.scorebook.Club.path;
import static dev.scorebook.Club.unique;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharesTest {
    private final Club club = Club.shared();

    @Test
    void aPlayerSharesAndWithdrawsOnlyWhatIsTheirOwn() {
        Club.Member orla = club.member("player");
        Club.Member basil = club.member("player");
        String page = path(club.play("bowling", "X", null, orla.name()));
        String body = "{'path': '" + page + "'}";
        JsonNode own = club.send(orla.token(), "POST", "/shares", body).ok();
        String other = club.share(page);
        String route = "/shares/" + own.get("id").asText();

        assertThat(club.send(basil.token(), "POST", "/shares", body).status()).isEqualTo(403);
        assertThat(club.send(orla.token(), "POST", "/shares", "{'path': '/leaderboards/darts-high'}")
                        .status())
                .isEqualTo(403);
        assertThat(club.send(orla.token(), "GET", "/shares", null).ok().get("items"))
                .containsExactly(own);
        assertThat(club.send(basil.token(), "GET", "~" + route, null).status()).isEqualTo(404);
        assertThat(club.send(basil.token(), "DELETE", route, null).status()).isEqualTo(404);
        assertThat(club.send(orla.token(), "DELETE", route, null).status()).isEqualTo(204);
        assertThat(Stream.of(own.get("token").asText(), other).map(token -> status(page, token)))
                .containsExactly(401, 200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "/",
                "/players",
                "//club.example/leaderboards/darts-high",
                "https://club.example/leaderboards/darts-high",
                "/api/v1/leaderboards/darts-high",
                "/leaderboards/darts-high?group=%",
                "/leaderboards/darts-high?a=b c",
                "/groups/00000000-0000-0000-0000-000000000000/nights/2026-02-30",
                "/competitions/00000000-0000-0000-0000-000000000000/fixtures/1.1"
            })
    void onlyThePageOfAGameCompetitionNightOrBoardIsShared(String page) {
        assertThat(club.post("/shares", "{'path': '" + page + "'}").problem())
                .startsWith("400 bad_request: path must be");
    }

    @Test
    void aGroupsBoardOpensNeitherTheClubsNorAGameThatItDoesNotShow() {
        String name = unique("Orla");
        String group = group();
        GameView best = inGroup(group, name, "1932-03-05", 200);
        GameView lesser = inGroup(group, name, "1932-03-05", 150);
        club.board("bowling-high?group=" + group);
        String board = "/leaderboards/bowling-high";
        String token = club.share(board + "?group=" + group);

        assertThat(Stream.of(
                                board + "?period=1932&group=" + group,
                                path(best),
                                board,
                                board + "?group=" + group + "&group=",
                                path(lesser))
                        .map(address -> status(address, token)))
                .containsExactly(200, 200, 401, 401, 401);
        String other = unique("Another group");
        club.post("/groups", "{'name': '" + other + "'}").ok();
        assertThat(club.asStranger("~" + board + "?group=" + group + "&share=" + token)
                        .text())
                .contains(name, path(best) + "/replay?share=" + token)
                .doesNotContain(other, "/players/", "/exports/");
    }

    @Test
    void aNightOpensItsOwnGamesAlone() {
        String group = group();
        String name = unique("Orla");
        String token = club.share("/groups/" + group + "/nights/1933-03-05");

        assertThat(Stream.of(
                                inGroup(group, name, "1933-03-05T23:59", 1),
                                inGroup(group, name, "1933-03-06T00:00", 2),
                                inGroup(group(), name, "1933-03-05", 3))
                        .map(game -> status(path(game), token)))
                .containsExactly(200, 401, 401);
        assertThat(status("/games/00000000-0000-0000-0000-000000000000", token)).isEqualTo(401);
    }

    @Test
    void aBoardMadeAgainUnderItsIdIsNotShared() {
        String board = "{'id': 'shared-once', 'kind': 'darts', 'stat': 'stars'}";
        club.post("/leaderboards", board).ok();
        String token = club.share("/leaderboards/shared-once");
        assertThat(status("/leaderboards/shared-once", token)).isEqualTo(200);

        club.send(club.token, "DELETE", "/leaderboards/shared-once", null);
        club.post("/leaderboards", board).ok();
        assertThat(status("/leaderboards/shared-once", token)).isEqualTo(401);
        club.send(club.token, "DELETE", "/leaderboards/shared-once", null);
    }

    @Test
    void aStreamEndsOnceItsShareIsWithdrawn() {
        String page = path(club.play("bowling", "X", null, unique("Orla")));
        JsonNode share = club.post("/shares", "{'path': '" + page + "'}").ok();
        Stream<String> lines = Club.send(
                        club.request(page + "/stream?share="
                                        + share.get("token").asText())
                                .headers(Club.away()),
                        HttpResponse.BodyHandlers.ofLines())
                .body();
        club.send(club.token, "DELETE", "/shares/" + share.get("id").asText(), null);

        assertThat(CompletableFuture.supplyAsync(
                        () -> lines.filter(line -> line.startsWith("id:")).toList()))
                .succeedsWithin(Duration.ofMinutes(1))
                .isEqualTo(List.of("id:2"));
    }

    private String group() {
        return club.post("/groups", "{'name': '" + unique("Club") + "'}")
                .ok()
                .get("id")
                .asText();
    }

    private GameView inGroup(String group, String name, String playedAt, int total) {
        return Club.view(club.post(
                "/games",
                "{'kind': 'bowling', 'players': ['%s'], 'group': '%s', 'playedAt': '%s', 'notation': 'total:%d'}"
                        .formatted(name, group, playedAt, total)));
    }

    private int status(String address, String token) {
        return club.asStranger(address + (address.contains("?") ? "&" : "?") + "share=" + token)
                .status();
    }
}
