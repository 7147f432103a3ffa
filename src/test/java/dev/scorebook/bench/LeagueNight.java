package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.Wire;
import dev.scorebook.store.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/**
 * An evening in about a minute. Each bowler scores three games on a phone, a ball a second, with the game's stream open.
 * After each game they look at its picture, the table, a board and their own page. A TV keeps asking for the table.
 */
record LeagueNight(Launched server, String league) {
    private static final int TEAMS = 8;
    private static final int TEAM_SIZE = 3;
    private static final int PHONES = TEAMS * TEAM_SIZE;
    private static final int SERIES = 3;

    static void bowl(Launched server) {
        try (Wire admin = server.asAdmin()) {
            String league = "/competitions/"
                    + admin.post("/competitions", teams()).ok().get("id").asText();
            JsonNode fixtures = admin.get(league + "/fixtures?round=1").ok().get("items");
            LeagueNight night = new LeagueNight(server, league);
            CountDownLatch bowling = new CountDownLatch(PHONES);
            Club.atOnce(PHONES + 1, phone -> {
                if (phone == PHONES) {
                    night.showOnTv(bowling);
                    return phone;
                }
                try {
                    JsonNode fixture = fixtures.get(phone / TEAM_SIZE / 2);
                    int team = fixture.at("/sides/" + phone / TEAM_SIZE % 2 + "/entrant")
                            .asInt();
                    night.bowlASeries(fixture.get("fixture").asText(), (team - 1) * TEAM_SIZE + phone % TEAM_SIZE);
                    return phone;
                } finally {
                    bowling.countDown();
                }
            });
            night.check();
        }
    }

    private void check() {
        try (Wire admin = server.asAdmin()) {
            assertThat(admin.get(league + "/fixtures?round=1").ok().get("items"))
                    .hasSize(TEAMS / 2)
                    .allMatch(fixture -> fixture.get("status").asText().equals("finished"));
        }
    }

    private static String teams() {
        List<Map<String, Object>> teams = IntStream.range(0, TEAMS)
                .mapToObj(team -> Map.of(
                        "name",
                        "Team " + team,
                        "players",
                        IntStream.range(0, TEAM_SIZE)
                                .mapToObj(place -> "Bowler " + (team * TEAM_SIZE + place))
                                .toList()))
                .toList();
        return Json.write(Map.of("name", "Tuesdays", "format", "league", "kind", "bowling", "entrants", teams));
    }

    private void bowlASeries(String fixture, int bowler) {
        Random random = new Random(bowler);
        try (Wire wire = server.asAdmin()) {
            for (int slot = 1; slot <= SERIES; slot++) {
                JsonNode started = wire.post(
                                league + "/fixtures/" + fixture + "/games",
                                Json.write(Map.of("slot", slot, "players", List.of("Bowler " + bowler))))
                        .ok();
                String id = started.get("id").asText();
                look("/games/" + id);
                bowlAGame(wire, id, Bowled.by(random));
                look("/games/" + id + "/picture.png");
                look(league);
                look(league + "/picture.png");
                look("/leaderboards/bowling-high");
                look("/players/" + started.at("/seats/0/player/id").asText());
            }
        }
    }

    private void bowlAGame(Wire wire, String id, Bowled game) {
        try (Audience stream = new Audience(server.port, server.token(), List.of(id), (place, version) -> {})) {
            for (int ball = 0; ball < game.balls().size(); ball++) {
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
                wire.send("POST", "/games/" + id + "/moves", game.move(ball), id + ball)
                        .require();
                look("/games/" + id + "/live");
            }
            assertThat(stream.seen()).isPositive();
            assertThat(wire.get("/games/" + id).ok().at("/seats/0/score").asInt())
                    .isEqualTo(game.score());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void showOnTv(CountDownLatch bowling) {
        while (bowling.getCount() > 0) {
            look(league + "?tv=true");
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(2));
        }
    }

    private void look(String page) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port + page))
                .header("Authorization", "Bearer " + server.token());
        assertThat(Club.send(request, HttpResponse.BodyHandlers.discarding()).statusCode())
                .as(page)
                .isEqualTo(200);
    }
}
