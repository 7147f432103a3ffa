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
    /** Written out here, so that a new route or a changed rule fails until someone has agreed to it twice. ~ marks a page. */
    private static final Map<Access.Who, String> EXPECTED = Map.of(
            Access.Who.ANYONE, """
                    GET /health, GET /health/live, GET /health/ready, GET ~/sign-in, POST ~/sign-in, POST ~/sign-out, GET ~/welcome, GET ~/welcome/{secret},
                    POST ~/welcome/{secret}, POST ~/language, GET /key, GET /openapi.json, GET /openapi.json.yaml, GET ~/robots.txt,
                    GET ~/offline, GET ~/new-address, GET ~/service-worker.js, GET ~/manifest.json,
                    GET ~/welcome/{secret}/restore, POST ~/welcome/{secret}/restore, GET ~/restores/{ticket},
                    GET ~/tv/{token}""",
            Access.Who.READER, """
                    GET /games, GET /games/{id}, GET /games/{id}/replay, GET /games/{id}/events, GET /games/{id}/stream,
                    GET /games/{id}/disputes, GET /games/{id}/audit, GET /games/{id}/receipt,  GET /disputes,
                    GET /players, GET /players/{id}, GET /players/{id}/games, GET /players/{id}/stats/{kind},
                    GET /players/{id}/stats/{kind}/progress, GET /leaderboards, GET /leaderboards/{board},
                    GET ~/groups/{id}/averages, GET ~/groups/{id}/nights, GET ~/groups/{id}/awards, GET ~/groups/{id}/games,
                    GET /exports/groups/{id}/tables/{table},
                    GET /groups/{id}/averages, GET /groups/{id}/nights, GET /groups/{id}/season, GET /groups/{id}/awards,
                    GET /groups/{id}/nights/{date}, GET ~/groups/{id}/nights/{date},
                    GET ~/, GET ~/playing,  GET ~/games/{id}, GET ~/games/{id}/live, GET ~/games/{id}/replay, GET ~/games/{id}/moment,
                    GET ~/games/{id}/news,
                    GET ~/games/{id}/audit, GET ~/games/{id}/receipt, GET ~/disputes, GET ~/players, GET ~/players/{id}, GET ~/leaderboards,
                    GET ~/games/{id}/picture.png, GET ~/competitions/{id}/picture.png, GET ~/leaderboards/{id}/picture.png,
                    GET ~/groups/{id}/picture.png, GET ~/groups/{id}/nights/{date}/picture.png,
                    GET ~/leaderboards/{id}, GET /records, GET ~/records, GET /players/{id}/milestones,
                    GET /groups, GET /groups/{id}, GET /groups/{id}/results, GET /exports/groups/{id}, GET ~/groups, GET ~/groups/{id},
                    GET /events, GET /events/stream, GET /changes, GET /checkpoint, GET /players/{id}/versus/{other},
                    GET /insights/{kind}, GET /players/{id}/insights/{kind}, GET ~/players/{id}/insights,
                    GET /players/{id}/ratings/{kind}, GET ~/players/{id}/versus/{rival},
                    GET /competitions, GET /competitions/{id}, GET /competitions/{id}/standings, GET /competitions/{id}/players,
                    GET /competitions/{id}/audit, GET /competitions/{id}/fixtures, GET /competitions/{id}/fixtures/{fixture},
                    GET /exports/competitions/{id}, GET ~/competitions, GET ~/competitions/{id}, GET ~/competitions/{id}/audit,
                    GET ~/competitions/{id}/fixtures/{fixture},
                     GET /groups/{id}/assignments,
                    GET /exports/games, GET /exports/leaderboards/{board}""",
            Access.Who.PLAYER, """
                    POST /games, POST /games/{id}/moves, POST /games/{id}/undo, POST /games/{id}/abandon,
                    GET /inbox, POST /inbox/read, GET ~/inbox,
                    GET ~/csrf, GET ~/games/{id}/pad, POST /games/{id}/rematch,
                    POST ~/games/{id}/rematch, POST /assignments/{id}/games, GET ~/a/{code}, GET /assignments/{id}/results, GET /exports/groups/{id}/assignments,
                    POST /competitions/{id}/fixtures/{fixture}/games,
                    GET /texts, GET /texts/{id}, GET /exports/texts, GET ~/texts, GET ~/texts/{id}, GET ~/files, GET /settings,
                    POST /competitions/{id}/fixtures/{fixture}/lines, PUT /competitions/{id}/fixtures/{fixture}/lineup,
                    POST /shares, GET /shares, DELETE /shares/{id}, POST ~/shares, GET ~/shares, GET ~/shares/{id},
                    POST /games/{id}/disputes, GET ~/new/{kind}, GET ~/games/{id}/dispute, GET ~/password, POST ~/password""",
            Access.Who.REFEREE, """
                    POST /games/{id}/disputes/{dispute}/ruling, POST /games/{id}/void, GET /audits,
                    POST /texts, PUT /texts/{id}, DELETE /texts/{id}, POST /groups/{id}/assignments, DELETE /assignments/{id},
                    POST /imports, POST /imports/texts, GET /imports/progress,
                    POST /imports/layout, GET /imports, POST /imports/{id}/void, DELETE /groups/{id}, DELETE /groups/{id}/handicap,
                    POST ~/groups/{id}/roster/preview, POST /groups/pasted,
                    PATCH /players/{id}, POST /players/{id}/merge, GET /players/{id}/twins, GET ~/players/{id}/manage,
                    POST /competitions, PATCH /competitions/{id}, POST /competitions/{id}/cancel, POST /competitions/{id}/entrants,
                    PATCH /competitions/{id}/entrants/{entrant}, DELETE /competitions/{id}/entrants/{entrant},
                    PATCH /competitions/{id}/rounds/{round}, POST /competitions/{id}/rounds/{round}/draw, POST /competitions/{id}/rules,
                    POST /competitions/{id}/draw, POST /competitions/{id}/next, PATCH /competitions/{id}/fixtures/{fixture},
                    POST /competitions/{id}/entrants/{entrant}/withdraw, DELETE /competitions/{id}/entrants/{entrant}/withdraw,
                    POST /competitions/{id}/fixtures/{fixture}/forfeit, POST /competitions/{id}/fixtures/{fixture}/settle,
                    GET ~/new/board, GET ~/new/competition, GET ~/competitions/{id}/next, GET ~/competitions/{id}/next-season, GET ~/competitions/{id}/manage,
                    POST /groups, PATCH /groups/{id}, DELETE /groups/{id}/members/{player}, POST /leaderboards, DELETE /leaderboards/{board},
                    GET ~/groups/{id}/roster, POST ~/groups/{id}/roster, GET ~/groups/{id}/assignment,
                    GET ~/groups/{id}/manage, GET ~/groups/{id}/averages/rule,
                    PUT /groups/{id}/averages, DELETE /groups/{id}/averages/{date}/{player},
                    GET ~/groups/{id}/codes, POST ~/groups/{id}/codes,
                    GET ~/games/{id}/disputes/{dispute}, POST ~/games/{id}/disputes/{dispute},
                    POST ~/games/{id}/disputes/{dispute}/preview""",
            Access.Who.ADMIN, """
                    POST /players, DELETE /players/{id},
                    GET ~/admin/phones, POST ~/admin/phones, POST ~/admin/phones/network, POST ~/admin/certificate,
                    POST /players/{id}/tokens, DELETE /players/{id}/tokens, POST /admin/rebuild,
                    POST /admin/backup, GET /admin/backups, POST /admin/backups, POST /admin/backups/{name}, GET /admin/metrics, PATCH /settings, GET ~/settings, POST ~/settings, GET ~/admin,
                    GET ~/admin/restore, POST ~/admin/restore,
                    POST /admin/stop, GET ~/admin/stop, POST /admin/first-run, PUT /admin/second-folder, DELETE /admin/second-folder,
                    POST /players/{id}/invitations, POST ~/players/{id}/invitation,
                    GET ~/players/{id}/invitation""");

    private final Club club = Club.shared();

    @Test
    void everyRouteHasTheRuleThatIsExpectedOfIt() {
        List<String> expected = EXPECTED.entrySet().stream()
                .flatMap(
                        rule -> Stream.of(rule.getValue().split(",\\s+", -1)).map(route -> route + " " + rule.getKey()))
                .toList();
        assertThat(club.server.part(Routes.class).all())
                .extracting(route -> route.method() + " " + address(route) + " " + route.who())
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void everyRouteLetsInThoseRolesAndNoOthers() {
        walk(club, Access.Who.READER);
        walk(club, Access.Who.ANYONE, Club.away());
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

    private static String address(Routes.Route route) {
        return route.path().startsWith("/api/v1") ? route.path().replace("/api/v1", "") : "~" + route.path();
    }

    private void walk(Club node, Access.Who openToAll, String... headers) {
        Map<Access.Who, String> tokens = new EnumMap<>(Map.of(
                Access.Who.PLAYER,
                club.member("player").token(),
                Access.Who.REFEREE,
                club.member("referee").token(),
                Access.Who.ADMIN,
                club.token));
        tokens.put(openToAll, null);
        for (Routes.Route route : node.server.part(Routes.class).all()) {
            // The routes that take a code would together pass the limit on wrong ones.
            node.jdbc().sql("delete from failed_sign_ins").update();
            tokens.forEach((who, token) -> {
                int status = node.send(
                                token,
                                route.method(),
                                // A stream that is let in would never end, unless it is asked for wrongly.
                                address(route).replaceAll("\\{\\w+}", "none").replaceFirst("/stream$", "$0?after=none"),
                                route.method().equals("GET") ? null : "{}",
                                headers)
                        .status();
                boolean page = address(route).startsWith("~");
                if (page && token == null && route.method().equals("POST")) {
                    assertThat(status).as("%s without its form's token", route).isEqualTo(403);
                } else if (who.compareTo(route.who()) >= 0) {
                    assertThat(status).as("%s as %s", route, who).isIn(200, 201, 400, 404, page ? 303 : 200);
                } else {
                    assertThat(status).as("%s as %s", route, who).isEqualTo(token != null ? 403 : page ? 303 : 401);
                }
            });
        }
    }
}
