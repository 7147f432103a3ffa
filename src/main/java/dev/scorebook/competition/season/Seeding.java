package dev.scorebook.competition.season;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;

/** Puts those who go on to a next stage in the order of their seeds. */
final class Seeding {
    private Seeding() {}

    /** @param bracket the seeds from its top to its bottom. With no bye in it, that is how the entrants are named */
    static List<Integer> asNamed(List<Integer> entrants, List<Integer> bracket) {
        return bracket.size() != entrants.size()
                ? entrants
                : IntStream.rangeClosed(1, entrants.size())
                        .mapToObj(seed -> entrants.get(bracket.indexOf(seed)))
                        .toList();
    }

    /**
     * Those of one place go by their points a fixture. Then any two of them change seeds for as long as that keeps those of one
     * pool apart for longer.
     *
     * @param byPlace the winners of all pools, then the second ones, and so on
     */
    static List<Integer> fromPools(Standings standings, List<Integer> byPlace, List<Integer> bracket) {
        CompetitionState state = standings.season().state();
        int pools = state.pools().size();
        Map<Integer, Double> merit = new HashMap<>();
        for (StandingsRow row : standings.of(null, null)) {
            if (row instanceof StandingsRow.LeagueRow own) {
                merit.put(own.entrant(), own.points().doubleValue() / Math.max(1, own.played()));
            }
        }
        List<Integer> seeds = new ArrayList<>(byPlace);
        for (int first = 0; pools > 0 && first < seeds.size(); first += pools) {
            seeds.subList(first, first + pools)
                    .sort(Comparator.comparing(entrant -> -merit.getOrDefault(entrant, 0.0)));
            for (boolean improved = first > 0 && !bracket.isEmpty(); improved; ) {
                improved = false;
                for (int one = first; one < first + pools; one++) {
                    for (int other = one + 1; other < first + pools; other++) {
                        List<Integer> above = seeds.subList(0, first);
                        ToLongBiFunction<Integer, Integer> cost =
                                (entrant, seed) -> nearness(state, above, seeds.get(entrant), seed, bracket);
                        if (cost.applyAsLong(one, other) + cost.applyAsLong(other, one)
                                < cost.applyAsLong(one, one) + cost.applyAsLong(other, other)) {
                            Collections.swap(seeds, one, other);
                            improved = true;
                        }
                    }
                }
            }
        }
        return seeds;
    }

    /** How early an entrant with that seed, counted from 0, could meet those of its pool above it. Nothing for the final. */
    private static long nearness(
            CompetitionState state, List<Integer> above, int entrant, int seed, List<Integer> bracket) {
        long nearness = 0;
        for (int other = 0; other < above.size(); other++) {
            if (Objects.equals(state.poolOf(above.get(other)), state.poolOf(entrant))) {
                int apart = Integer.highestOneBit(bracket.indexOf(seed + 1) ^ bracket.indexOf(other + 1));
                nearness += bracket.size() / 2 / apart - 1;
            }
        }
        return nearness;
    }
}
