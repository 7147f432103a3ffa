package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws a league's rounds. */
final class Schedule {
    /** A team would rather go to lanes that it has had more often than stay where it was. */
    private static final int STAYING = 1000;

    private record Visited(int entrant, int lanes) {}

    private final Map<Visited, Integer> visits = new HashMap<>();
    private final Map<Integer, Integer> lastLanes = new HashMap<>();

    private Schedule() {}

    static List<List<CompetitionEvent.Pairing>> draw(List<Integer> entrants, Terms terms) {
        List<List<List<@Nullable Integer>>> own = terms.schedule();
        int rounds = Objects.requireNonNull(terms.rounds());
        if (own != null && own.size() != rounds) {
            throw Refusal.badRequest(
                            "the schedule has {0} rounds, and rounds says {1}",
                            "일정은 {0}라운드인데 rounds는 {1}입니다", own.size(), rounds)
                    .about("rules.schedule");
        }
        Schedule lanes = new Schedule();
        List<List<CompetitionEvent.Pairing>> drawn = new ArrayList<>();
        for (int round = 1, turn = 0; round <= rounds; round++) {
            boolean later = Objects.requireNonNull(terms.positionRounds()).contains(round);
            drawn.add(lanes.place(
                    own != null
                            ? checked(own.get(round - 1), round, later, entrants)
                            : later ? List.of() : circle(entrants, turn++)));
        }
        return drawn;
    }

    /** First with second, third with fourth, and so on. */
    static List<CompetitionEvent.Pairing> byPosition(List<Integer> table) {
        return IntStream.range(0, (table.size() + 1) / 2)
                .mapToObj(pair -> new CompetitionEvent.Pairing(
                        table.get(2 * pair), 2 * pair + 1 < table.size() ? table.get(2 * pair + 1) : null, pair))
                .toList();
    }

    /** One entrant, or the bye, stays where it is, and the others go round it. The next cycle swaps the sides. */
    private static List<CompetitionEvent.Pairing> circle(List<Integer> entrants, int turn) {
        int moving = entrants.size() - 1 + entrants.size() % 2;
        int step = turn % moving;
        List<CompetitionEvent.Pairing> pairings = new ArrayList<>();
        for (int pair = 0; pair <= moving / 2; pair++) {
            int one = entrants.get((step + pair) % moving);
            if (pair == 0 && moving == entrants.size()) {
                continue;
            }
            int other = entrants.get(pair == 0 ? moving : (step + moving - pair) % moving);
            boolean swapped = ((pair == 0 ? step : pair) + turn / moving) % 2 == 1;
            pairings.add(new CompetitionEvent.Pairing(swapped ? other : one, swapped ? one : other, 0));
        }
        if (moving == entrants.size()) {
            pairings.add(new CompetitionEvent.Pairing(entrants.get(step), null, 0));
        }
        return pairings;
    }

    private static List<CompetitionEvent.Pairing> checked(
            @Nullable List<List<@Nullable Integer>> pairs, int round, boolean positionRound, List<Integer> entrants) {
        Set<Integer> free = new HashSet<>(positionRound ? List.of() : entrants);
        List<CompetitionEvent.Pairing> pairings = new ArrayList<>();
        for (List<@Nullable Integer> pair : Objects.requireNonNullElse(pairs, List.<List<@Nullable Integer>>of())) {
            if (pair == null
                    || pair.size() != 2
                    || !free.remove(pair.get(0))
                    || (pair.get(1) != null && !free.remove(pair.get(1)))) {
                throw Refusal.badRequest(
                                "round {0} of the schedule cannot have {1}: a pair is two entrants, or one and then null, each plays once a round, and a position round is empty",
                                "일정의 {0}라운드에 {1}은(는) 넣을 수 없습니다. 참가자 둘, 또는 하나와 null을 적고, 라운드마다 한 번씩만 나오며, 포지션 라운드는 비워 둡니다",
                                round,
                                Phrase.quote(String.valueOf(pair)))
                        .about("rules.schedule");
            }
            pairings.add(new CompetitionEvent.Pairing(Objects.requireNonNull(pair.get(0)), pair.get(1), 0));
        }
        return pairings;
    }

    /** Any two fixtures exchange their lanes for as long as that spreads their teams better. */
    private List<CompetitionEvent.Pairing> place(List<CompetitionEvent.Pairing> round) {
        List<Integer> lanes =
                new ArrayList<>(IntStream.range(0, round.size()).boxed().toList());
        for (boolean improved = true; improved; ) {
            improved = false;
            for (int one = 0; one < round.size(); one++) {
                for (int other = one + 1; other < round.size(); other++) {
                    if (cost(round.get(one), lanes.get(other)) + cost(round.get(other), lanes.get(one))
                            < cost(round.get(one), lanes.get(one)) + cost(round.get(other), lanes.get(other))) {
                        Collections.swap(lanes, one, other);
                        improved = true;
                    }
                }
            }
        }
        List<CompetitionEvent.Pairing> placed = IntStream.range(0, round.size())
                .mapToObj(index -> new CompetitionEvent.Pairing(
                        round.get(index).first(), round.get(index).second(), lanes.get(index)))
                .toList();
        for (CompetitionEvent.Pairing pairing : placed) {
            visit(pairing.first(), pairing.lanes());
            if (pairing.second() != null) {
                visit(pairing.second(), pairing.lanes());
            }
        }
        return placed;
    }

    private void visit(int entrant, int lanes) {
        visits.merge(new Visited(entrant, lanes), 1, Integer::sum);
        lastLanes.put(entrant, lanes);
    }

    private int cost(CompetitionEvent.Pairing pairing, int lanes) {
        return cost(pairing.first(), lanes) + (pairing.second() == null ? 0 : cost(pairing.second(), lanes));
    }

    private int cost(int entrant, int lanes) {
        int before = visits.getOrDefault(new Visited(entrant, lanes), 0);
        return before * before + (lastLanes.getOrDefault(entrant, -1) == lanes ? STAYING : 0);
    }
}
