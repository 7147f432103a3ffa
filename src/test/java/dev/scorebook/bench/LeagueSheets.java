package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A large league's sheet, against a game's page. */
final class LeagueSheets {
    private static final int TEAM_SIZE = 5;

    private LeagueSheets() {}

    static void measure(Report report) {
        try (Club club = new Club(Settings.local(DataFolder.temporary(), null, Map.of()))) {
            String sheet = "~/competitions/" + bowlASeason(club, 32, 36);
            String game = "~" + Club.path(club.play("bowling", "X 7/ 9- X -8 8/ -6 X X X81", null, "Mina"));
            club.server.part(Projections.class).progress(Freshness.patient());
            against(report, "the sheet of 32 teams of five after 36 weeks / a game's page", club, sheet, game);
        }
    }

    static void against(Report report, String what, Club club, String sheet, String game) {
        List<Report.Round> rounds = IntStream.range(-6, Bench.ROUNDS)
                .mapToObj(round -> new Report.Round(millis(club, sheet), millis(club, game)))
                .toList();
        report.atMost(3, what, "ms", rounds.subList(6, rounds.size()));
    }

    /** @return the league's id */
    static String bowlASeason(Club club, int teams, int weeks) {
        Random random = new Random(teams);
        String id = club.post(
                        "/competitions",
                        IntStream.range(0, teams)
                                .mapToObj(team -> IntStream.range(0, TEAM_SIZE)
                                        .mapToObj(place -> "'Bowler " + team + "." + place + "'")
                                        .collect(Collectors.joining(
                                                ", ", "{'name': 'Team " + team + "', 'players': [", "]}")))
                                .collect(Collectors.joining(
                                        ", ",
                                        "{'name': 'Season', 'format': 'league', 'kind': 'bowling', 'startsOn': '2020-01-07', 'rules': {'rounds': "
                                                + weeks
                                                + ", 'firstLane': 1, 'handicap': {'base': 220, 'percent': 90}}, 'entrants': [",
                                        "]}")))
                .ok()
                .get("id")
                .asText();
        for (JsonNode fixture : club.items("/competitions/" + id + "/fixtures")) {
            club.post(
                            "/competitions/" + id + "/fixtures/"
                                    + fixture.get("fixture").asText() + "/lines",
                            IntStream.range(0, 2 * TEAM_SIZE)
                                    .mapToObj(line -> "{'entrant': "
                                            + fixture.at("/sides/" + line / TEAM_SIZE + "/entrant") + ", 'position': "
                                            + (line % TEAM_SIZE + 1) + ", 'scores': "
                                            + random.ints(3, 110, 240).boxed().toList() + "}")
                                    .collect(Collectors.joining(", ", "{'lines': [", "]}")))
                    .ok();
        }
        assertThat(club.items("/competitions/" + id + "/standings").stream()
                        .mapToDouble(row -> row.get("points").asDouble())
                        .sum())
                .isEqualTo(4.0 * weeks * teams / 2);
        return id;
    }

    /** The median, as the admin's browser asks. */
    private static double millis(Club club, String page) {
        return IntStream.range(0, 201)
                .mapToDouble(again -> 1000
                        * Load.seconds(() -> assertThat(Club.send(
                                                club.request(page).header("Authorization", "Bearer " + club.token),
                                                HttpResponse.BodyHandlers.discarding())
                                        .statusCode())
                                .isEqualTo(200)))
                .sorted()
                .toArray()[100];
    }
}
