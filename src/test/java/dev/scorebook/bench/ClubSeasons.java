package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Map;
import java.util.Random;
import org.awaitility.Awaitility;

/** A large club's season, against a game's page. */
final class ClubSeasons {
    private static final int MEMBERS = 200;
    private static final int NIGHTS = 150;
    private static final int NIGHTS_A_FILE = 15;

    private ClubSeasons() {}

    static void measure(Report report) {
        try (Club club = new Club(Settings.local(DataFolder.temporary(), null, Map.of()))) {
            String id = club.post(
                            "/groups",
                            "{'name': 'Club', 'handicap': {'base': 200, 'percent': 80}, 'average': {'lastGames': 12}, 'season': {'points': [10, 7, 5], 'attendance': 1}}")
                    .ok()
                    .get("id")
                    .asText();
            for (int first = 0; first < NIGHTS; first += NIGHTS_A_FILE) {
                club.post("/imports?kind=bowling&alike=store&group=" + id, everyoneFrom(first))
                        .ok();
            }
            String game = "~" + Club.path(club.play("bowling", "X 7/ 9- X -8 8/ -6 X X X81", null, "Mina"));
            club.server.part(Projections.class).progress(Freshness.patient());
            Awaitility.await()
                    .atMost(Duration.ofMinutes(5))
                    .untilAsserted(() -> assertThat(club.items("/groups/" + id + "/season?fresh=true"))
                            .hasSize(MEMBERS)
                            .allMatch(row -> row.get("games").asInt() == 3 * NIGHTS));
            LeagueSheets.against(
                    report, "the season of 200 members after 150 nights / a game's page", club, "~/groups/" + id, game);
        }
    }

    private static String everyoneFrom(int first) {
        Random random = new Random(first);
        StringBuilder file = new StringBuilder("player,date,game 1,game 2,game 3\n");
        for (int night = first; night < first + NIGHTS_A_FILE; night++) {
            for (int member = 0; member < MEMBERS; member++) {
                file.append("Bowler " + member + "," + LocalDate.of(2020, 1, 1).plusDays(2L * night));
                random.ints(3, 110, 240).forEach(pins -> file.append(',').append(pins));
                file.append('\n');
            }
        }
        return file.toString();
    }
}
