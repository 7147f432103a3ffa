package dev.scorebook.server;

import static dev.scorebook.Club.path;
import static dev.scorebook.Club.unique;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.api.Access;
import dev.scorebook.game.GameView;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhoMayReadTest {
    private final Club club = Club.shared();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HTTP/1.1 | Host: 127.0.0.1:8080          |                            | 200
            HTTP/1.1 | Host: LOCALHOST               |                            | 200
            HTTP/1.1 | Host: [::1]:8080              |                            | 200
            HTTP/1.0 | Host: localhost               |                            | 401
            HTTP/1.1 | Host: club.example            |                            | 401
            HTTP/1.1 | Host: 127.0.0.1.club.example  |                            | 401
            HTTP/1.1 | Host: localhost               | X-Forwarded-For: 127.0.0.1 | 401
            HTTP/1.1 | Host: localhost               | x-forwarded-port: 443      | 401
            HTTP/1.1 | Host: localhost               | Forwarded: for=127.0.0.1   | 401
            HTTP/1.1 | Host: localhost               | X-Real-IP: 127.0.0.1       | 401
            HTTP/1.1 | Host: localhost               | Via: 1.1 gate              | 401
            """)
    void onlyTheServersOwnMachineReadsSignedOut(String protocol, String host, String header, int status)
            throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(club.server.url()).getPort())) {
            String headers = host + "\r\n" + (header == null ? "" : header + "\r\n");
            socket.getOutputStream()
                    .write(("GET /api/v1/players " + protocol + "\r\n" + headers + "\r\n").getBytes(UTF_8));
            assertThat(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine())
                    .startsWith("HTTP/1.1 " + status);
        }
    }

    @Test
    void theSettingOpensTheClubAndClosesItOnEveryNodeAtOnce() {
        try (Club own = club.neighbour()) {
            assertThat(own.asStranger("~/sign-in").headers().firstValue("X-Robots-Tag"))
                    .hasValue("noindex, nofollow");
            own.send(own.token, "PATCH", "/settings", "{'public': true}").ok();
            assertThat(Stream.of("/players", "/events", "~/", "/texts", "/settings")
                            .map(path -> own.asStranger(path).status()))
                    .containsExactly(200, 200, 200, 401, 401);
            assertThat(own.asStranger("~/").headers().firstValue("X-Robots-Tag"))
                    .isEmpty();

            own.jdbc().sql("update settings set public = false").update();
            assertThat(own.asStranger("/players").status()).isEqualTo(401);
        }
    }

    @Test
    void aSignedOutReaderIsSentToSignInWithTheWayBack() {
        assertThat(club.asStranger("~/leaderboards/darts-high?period=2026")
                        .headers()
                        .firstValue("Location"))
                .hasValue("/sign-in?next=%2Fleaderboards%2Fdarts-high%3Fperiod%3D2026");
    }

    @Test
    void httpsIsNotClaimedForTheClubsOtherHosts() {
        assertThat(club.send(null, "GET", "/health", null, "X-Forwarded-Proto", "https")
                        .headers()
                        .firstValue("Strict-Transport-Security"))
                .hasValue("max-age=31536000");
    }

    /** Every route is asked with real ids, so a later one that a share would open fails here. */
    @Test
    void ofEveryRouteAndPageAShareOpensOnlyThese() {
        String name = unique("Orla");
        String group = club.post("/groups", "{'name': '" + unique("Club") + "'}")
                .ok()
                .get("id")
                .asText();
        String meet = club.post(
                        "/competitions",
                        "{'name': 'Night', 'format': 'meet', 'kind': 'bowling', 'startsOn': '1931-03-05', 'group': '"
                                + group + "', 'entrants': [{'players': ['" + name + "']}]}")
                .ok()
                .get("id")
                .asText();
        GameView game = Club.view(club.post(
                "/competitions/" + meet + "/fixtures/1.1/games",
                "{'players': ['" + name + "'], 'notation': 'total:150'}"));
        String day =
                game.playedAt().atZone(ZoneId.of("Asia/Seoul")).toLocalDate().toString();
        assertThat(club.board("bowling-high?group=" + group)).containsExactly("1 " + name + " 150");
        Ids ids = new Ids(game, meet, group, day);
        List<String> ofTheGame = List.of(
                "/api/v1/games/{id}",
                "/api/v1/games/{id}/replay",
                "/api/v1/games/{id}/stream",
                "/games/{id}",
                "/games/{id}/live",
                "/games/{id}/moment",
                "/games/{id}/news",
                "/games/{id}/picture.png",
                "/games/{id}/replay");

        assertThat(opened(ids, "")).isEmpty();
        assertThat(opened(ids, club.share(path(game)))).containsExactlyInAnyOrderElementsOf(ofTheGame);
        assertThat(opened(ids, club.share("/competitions/" + meet)))
                .containsAll(ofTheGame)
                .filteredOn(route -> !ofTheGame.contains(route))
                .containsExactlyInAnyOrder(
                        "/api/v1/competitions/{id}",
                        "/api/v1/competitions/{id}/standings",
                        "/api/v1/competitions/{id}/players",
                        "/api/v1/competitions/{id}/fixtures",
                        "/api/v1/competitions/{id}/fixtures/{fixture}",
                        "/competitions/{id}",
                        "/competitions/{id}/picture.png",
                        "/competitions/{id}/fixtures/{fixture}");
        assertThat(opened(ids, club.share("/groups/" + group + "/nights/" + day)))
                .containsAll(ofTheGame)
                .filteredOn(route -> !ofTheGame.contains(route))
                .containsExactlyInAnyOrder(
                        "/api/v1/groups/{id}/nights/{date}",
                        "/groups/{id}/nights/{date}",
                        "/groups/{id}/nights/{date}/picture.png");
        assertThat(opened(ids, club.share("/leaderboards/bowling-high?group=" + group)))
                .containsAll(ofTheGame)
                .filteredOn(route -> !ofTheGame.contains(route))
                .containsExactlyInAnyOrder(
                        "/api/v1/leaderboards/{board}", "/leaderboards/{id}", "/leaderboards/{id}/picture.png");
    }

    private record Ids(GameView game, String meet, String group, String day) {
        String fill(String route) {
            return route.replace("/games/{id}", path(game))
                    .replace("/players/{id}", Club.player(game))
                    .replace("/competitions/{id}", "/competitions/" + meet)
                    .replace("/groups/{id}", "/groups/" + group)
                    .replaceFirst("/leaderboards/\\{\\w+}", "/leaderboards/bowling-high")
                    .replace("{fixture}", "1.1")
                    .replace("{date}", day)
                    .replace("{kind}", "bowling")
                    .replaceAll("\\{\\w+}", "none");
        }
    }

    /** The routes that ask for a sign-in, and yet let this token in. None of the others may tell the player's name. */
    private Set<String> opened(Ids ids, String token) {
        Set<String> opened = new TreeSet<>();
        for (Routes.Route route : club.server.part(Routes.class).all()) {
            String address = ids.fill(
                    route.path().startsWith("/api/v1")
                            ? route.path().substring("/api/v1".length())
                            : "~" + route.path());
            // A stream that is let in would never end, unless it is asked for wrongly.
            Club.Reply reply = club.send(
                    null,
                    route.method(),
                    address + "?group=" + ids.group() + "&share=" + token,
                    route.method().equals("GET") ? null : "{}",
                    "X-Forwarded-For",
                    "192.0.2.7",
                    "Last-Event-ID",
                    "-1");
            if (route.who() != Access.Who.ANYONE && !List.of(303, 401, 403).contains(reply.status())) {
                assertThat(reply.status()).as(address).isEqualTo(address.endsWith("/stream") ? 400 : 200);
                opened.add(route.path());
            } else {
                assertThat(reply.text())
                        .as(address)
                        .doesNotContain(ids.game().seats().get(0).player().name());
            }
        }
        return opened;
    }
}
