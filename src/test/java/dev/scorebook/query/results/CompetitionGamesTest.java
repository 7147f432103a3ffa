package dev.scorebook.query.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class CompetitionGamesTest {
    private final Club club = Club.shared();

    @Test
    void boardsHistoryAndStatsCountOnlyTheGamesThatTheCompetitionHadThen() {
        String mina = Club.unique("Mina");
        String group = id(
                "/groups", "{'name': '%s', 'handicap': {'base': 200, 'percent': 100}}".formatted(Club.unique("Club")));
        String practice =
                "{'kind': 'bowling', 'players': ['%s'], 'group': '%s', 'playedAt': '%s', 'notation': 'total:%d'}";
        id("/games", practice.formatted(mina, group, "1871-01-01", 180));
        String late = id("/games", practice.formatted(mina, group, "1871-01-08", 250));
        String night = id(
                "/competitions",
                "{'name': 'Night', 'format': 'meet', 'kind': 'bowling', 'group': '%s', 'startsOn': '1871-01-08', 'entrants': [{'players': ['%s']}]}"
                        .formatted(group, mina));
        String fixture = "/competitions/" + night + "/fixtures/1.1";
        club.post(fixture + "/lines", "{'lines': [{'entrant': 1, 'scores': [150, 140]}]}")
                .ok();
        String only = "?competition=" + night;
        String hers = "/players/"
                + club.items("/players?name=" + mina.replace(" ", "%20"))
                        .get(0)
                        .get("id")
                        .asText();

        assertThat(club.board("bowling-high" + only)).containsExactly("1 " + mina + " 150");
        assertThat(club.board("bowling-series" + only)).isEmpty();
        assertThat(club.board("bowling-handicap" + only + "&group=" + group)).containsExactly("1 " + mina + " 170");
        assertThat(club.items(hers + "/games" + only)).hasSize(2);
        assertThat(club.items("/games" + only)).hasSize(2);
        assertThat(club.get(hers + "/stats/bowling" + only).ok().get("best").asInt())
                .isEqualTo(150);

        long before = club.get("/checkpoint").ok().get("position").asLong();
        club.post(fixture + "/games", "{'slot': 3, 'game': '" + late + "'}").ok();
        assertThat(club.board("bowling-high" + only)).containsExactly("1 " + mina + " 250");
        assertThat(club.board("bowling-high" + only + "&asOf=" + before)).containsExactly("1 " + mina + " 150");
        assertThat(club.get("/leaderboards/bowling-rating" + only).problem()).contains("competition");
        assertThat(club.get("/leaderboards/bowling-high?competition=" + UUID.randomUUID())
                        .status())
                .isEqualTo(404);
    }

    private String id(String path, String body) {
        return club.post(path, body).ok().get("id").asText();
    }
}
