package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What leagues of the largest size cost while they are empty, against ordinary ones. */
final class LeagueSizes {
    private static final int LISTED = 5;

    /** @param leagues their paths */
    private record Group(Club club, String id, List<String> leagues, Iterator<Score> due) {}

    private record Score(String fixture, String line) {}

    private LeagueSizes() {}

    static void measure(Report report) {
        try (Club club = new Club(Settings.local(DataFolder.temporary(), null, Map.of()))) {
            Group large = group(club, 128, 100);
            Group small = group(club, 12, 11);
            inTurns(
                    report,
                    "a typed score in 128 teams of eight over 100 rounds / in 12 over 11",
                    large,
                    small,
                    LeagueSizes::type);
            inTurns(
                    report,
                    "the page that lists five such leagues / the same",
                    large,
                    small,
                    group -> read(group, "~/groups/" + group.id));
        }
    }

    private static void inTurns(Report report, String what, Group large, Group small, Consumer<Group> act) {
        List<Report.Round> rounds = IntStream.range(-Bench.ROUNDS, Bench.ROUNDS)
                .mapToObj(round -> new Report.Round(millis(large, act), millis(small, act)))
                .toList();
        report.atMost(3, what, "ms", rounds.subList(Bench.ROUNDS, rounds.size()));
    }

    /** The mean, until the projections have it all. */
    private static double millis(Group group, Consumer<Group> act) {
        int times = 50;
        return 1000
                * Load.seconds(() -> {
                    IntStream.range(0, times).forEach(again -> act.accept(group));
                    group.club.server.part(Projections.class).progress(Freshness.patient());
                })
                / times;
    }

    private static void type(Group group) {
        Score score = group.due.next();
        JsonNode typed = group.club.post(score.fixture + "/lines", score.line).ok();
        assertThat(typed.get("status").asText()).isEqualTo("playing");
    }

    private static void read(Group group, String page) {
        assertThat(group.club.get(page).text()).contains(group.leagues.get(0));
    }

    private static Group group(Club club, int teams, int rounds) {
        String id = club.post("/groups", "{'name': 'Of " + teams + "'}")
                .ok()
                .get("id")
                .asText();
        String body = IntStream.range(0, teams)
                .mapToObj(team -> IntStream.range(0, 8)
                        .mapToObj(place -> "'Bowler " + team + "." + place + "'")
                        .collect(Collectors.joining(", ", "{'name': 'Team " + team + "', 'players': [", "]}")))
                .collect(Collectors.joining(
                        ", ",
                        "{'name': 'Season', 'format': 'league', 'kind': 'bowling', 'group': '" + id
                                + "', 'startsOn': '2020-01-07', 'rules': {'games': 12, 'rounds': " + rounds
                                + ", 'handicap': {'base': 220, 'percent': 90}}, 'entrants': [",
                        "]}"));
        List<String> leagues = Stream.generate(() -> "/competitions/"
                        + club.post("/competitions", body).ok().get("id").asText())
                .limit(LISTED)
                .toList();
        // The same cells in both: those of the first side of the first six fixtures.
        List<Score> due = club.items(leagues.get(0) + "/fixtures?round=1").stream()
                .limit(6)
                .flatMap(fixture -> IntStream.range(0, 8 * 12)
                        .mapToObj(cell -> new Score(
                                leagues.get(0) + "/fixtures/"
                                        + fixture.get("fixture").asText(),
                                "{'lines': [{'entrant': " + fixture.at("/sides/0/entrant") + ", 'position': "
                                        + (cell / 12 + 1) + ", 'scores': [" + "null, ".repeat(cell % 12) + "150]}]}")))
                .toList();
        return new Group(club, id, leagues, due.iterator());
    }
}
