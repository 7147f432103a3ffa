package dev.scorebook.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.api.Access;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AccessTest {
    /** Written out here, so that a new route or a changed rule fails until someone has agreed to it twice. */
    private static final Map<Access.Who, String> EXPECTED = Map.of(
            Access.Who.ANYONE, "GET /health",
            Access.Who.READER, """
                    GET /games, GET /games/{id}, GET /games/{id}/replay, GET /games/{id}/events, GET /games/{id}/stream,
                    GET /games/{id}/disputes, GET /games/{id}/audit, GET /games/{id}/receipt, GET /key, GET /disputes,
                    GET /players, GET /players/{id}, GET /players/{id}/games, GET /players/{id}/stats/{kind},
                    GET /players/{id}/stats/{kind}/progress, GET /leaderboards, GET /leaderboards/{board},
                    GET /texts, GET /texts/{id}, GET /openapi.json, GET /openapi.json.yaml""",
            Access.Who.PLAYER, """
                    POST /games, POST /games/{id}/moves, POST /games/{id}/undo, POST /games/{id}/abandon,
                    POST /games/{id}/disputes""",
            Access.Who.REFEREE, """
                    POST /games/{id}/disputes/{dispute}/ruling, POST /games/{id}/void, GET /audits,
                    POST /texts, PUT /texts/{id}, DELETE /texts/{id}""",
            Access.Who.ADMIN, """
                    POST /players, PATCH /players/{id}, DELETE /players/{id}, POST /players/{id}/merge,
                    POST /players/{id}/tokens, DELETE /players/{id}/tokens, POST /admin/rebuild""");

    private final Club club = Club.shared();

    @Test
    void everyRouteHasTheRuleThatIsExpectedOfIt() {
        List<String> expected = EXPECTED.entrySet().stream()
                .flatMap(
                        rule -> Stream.of(rule.getValue().split(",\\s+", -1)).map(route -> route + " " + rule.getKey()))
                .toList();
        assertThat(club.server.part(Routes.class).all())
                .extracting(route -> route.method() + " " + route.path().replace("/api/v1", "") + " " + route.who())
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void everyRouteLetsInThoseRolesAndNoOthers() {
        walk(club, Access.Who.READER);
        try (Club closed = club.secondNode(true)) {
            walk(closed, Access.Who.ANYONE);
        }
    }

    @Test
    void wrongTokensAreSlowedAndTheRightOneStillWorks() {
        try (Club own = club.neighbour()) {
            List<Integer> answers = IntStream.range(0, 22)
                    .mapToObj(guess ->
                            own.send("guess" + guess, "GET", "/games", null).status())
                    .toList();
            assertThat(answers.subList(18, 22)).containsExactly(401, 401, 429, 429);
            assertThat(own.get("/games").status()).isEqualTo(200);
        }
    }

    private void walk(Club node, Access.Who openToAll) {
        Map<Access.Who, String> tokens = new EnumMap<>(Map.of(
                Access.Who.PLAYER,
                club.member("player").token(),
                Access.Who.REFEREE,
                club.member("referee").token(),
                Access.Who.ADMIN,
                club.token));
        tokens.put(openToAll, null);
        for (Routes.Route route : node.server.part(Routes.class).all()) {
            tokens.forEach((who, token) -> {
                int status = node.send(
                                token,
                                route.method(),
                                route.path().replace("/api/v1", "").replaceAll("\\{\\w+}", "none"),
                                route.method().equals("GET") ? null : "{}")
                        .status();
                if (who.compareTo(route.who()) >= 0) {
                    assertThat(status).as("%s as %s", route, who).isIn(200, 400, 404);
                } else {
                    assertThat(status).as("%s as %s", route, who).isEqualTo(token == null ? 401 : 403);
                }
            });
        }
    }
}
