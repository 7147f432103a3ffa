package dev.scorebook.competition.season;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.competition.season.CompetitionEvent.Pairing;
import dev.scorebook.store.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanesTest {

    @ParameterizedTest
    @CsvSource({"3,2", "4,3", "5,2", "6,2", "7,2", "8,2", "9,2", "10,2", "12,2", "14,2", "16,3", "22,3", "24,2", "128,2"
    })
    void nobodyIsOnOnePairOfLanesMoreThanTwiceInACycleOrAsNearAsItGets(int teams, int most) {
        int cycle = teams - 1 + teams % 2;
        List<List<Pairing>> season = draw(teams, Math.min(100, 2 * cycle + 3), "[]");
        assertThat(season)
                .allSatisfy(round -> assertThat(round)
                        .map(Pairing::lanes)
                        .containsExactlyInAnyOrderElementsOf(upTo(0, (teams - 1) / 2)));
        for (int from = 0; from < season.size(); from += cycle) {
            assertThat(mostVisits(season.subList(from, Math.min(season.size(), from + cycle))))
                    .isLessThanOrEqualTo(most);
        }
    }

    @Test
    void theLeadersDoNotHaveTheFirstPairInEveryPositionRound() {
        List<List<Pairing>> season = new ArrayList<>(draw(8, 11, "[8, 9, 10, 11]"));
        for (int round = 8; round <= 11; round++) {
            season.set(round - 1, Schedule.byPosition(upTo(1, 8), season, round));
        }
        assertThat(mostVisits(season)).isLessThanOrEqualTo(4);
        assertThat(season.subList(7, 11).stream()
                        .map(round -> round.get(0).lanes())
                        .distinct())
                .hasSizeGreaterThan(2);
    }

    private static List<List<Pairing>> draw(int teams, int rounds, String positionRounds) {
        String rules = "{\"firstLane\": 1, \"rounds\": %d, \"positionRounds\": %s}".formatted(rounds, positionRounds);
        return Schedule.draw(List.of(upTo(1, teams)), Json.read(rules, Terms.class));
    }

    private static List<Integer> upTo(int first, int last) {
        return IntStream.rangeClosed(first, last).boxed().toList();
    }

    private static long mostVisits(List<List<Pairing>> rounds) {
        return Collections.max(rounds.stream()
                .flatMap(List::stream)
                .flatMap(one -> Stream.of(one.first(), one.second())
                        .filter(Objects::nonNull)
                        .map(team -> List.of(team, one.lanes())))
                .collect(Collectors.groupingBy(visit -> visit, Collectors.counting()))
                .values());
    }
}
