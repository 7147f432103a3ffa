package dev.scorebook.competition.season;

import dev.scorebook.rules.Options;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Deals a league's entrants into its pools. */
public final class Pools {
    private static final int MOST = 26;

    private Pools() {}

    /** @param index from 0 */
    public static String letter(int index) {
        return String.valueOf((char) ('A' + index));
    }

    /** The entrants of each pool, or all of them as one where there are none. */
    static List<List<Integer>> deal(CompetitionState state, Terms given) {
        List<CompetitionState.Entrant> entrants = List.copyOf(state.entrants());
        Integer count = state.format().rules(state.kind()).contains("pools") ? given.pools() : null;
        if (count == null) {
            if (entrants.stream().anyMatch(entrant -> entrant.pool() != null)) {
                throw Refusal.badRequest(
                                "an entrant has a pool, and the rules have none", "조를 나누지 않는 대회인데 조가 적힌 참가자가 있습니다")
                        .about("rules.pools");
            }
            return List.of(state.numbers());
        }
        Refusal.reading("rules.pools", () -> Defaults.within("pools", count, 2, MOST));
        if (given.positionRounds() != null && !given.positionRounds().isEmpty()) {
            throw Refusal.badRequest("a league with pools has no position rounds", "조별 리그에는 포지션 라운드를 둘 수 없습니다")
                    .about("rules.positionRounds");
        }
        List<String> letters = IntStream.range(0, count).mapToObj(Pools::letter).toList();
        List<List<Integer>> pools =
                letters.stream().<List<Integer>>map(letter -> new ArrayList<>()).toList();
        boolean chosen = entrants.stream().allMatch(entrant -> entrant.pool() != null);
        for (int seed = 0; seed < entrants.size(); seed++) {
            String own = entrants.get(seed).pool();
            int named = own == null ? -1 : letters.indexOf(Options.oneOf("pool", own, letters));
            int dealt = seed / count % 2 == 0 ? seed % count : count - 1 - seed % count;
            pools.get(chosen ? named : dealt).add(entrants.get(seed).number());
        }
        for (int index = 0; index < count; index++) {
            if (pools.get(index).size() < 2) {
                throw Refusal.badRequest(
                                "a pool takes at least 2 entrants, and pool {0} would have {1}",
                                "한 조에는 둘 이상이 있어야 하는데 {0}조는 {1}팀입니다",
                                letter(index),
                                pools.get(index).size())
                        .about("rules.pools");
            }
        }
        return pools;
    }
}
