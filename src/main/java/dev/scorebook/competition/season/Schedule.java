package dev.scorebook.competition.season;

import dev.scorebook.competition.season.CompetitionEvent.Pairing;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws a league's rounds. */
final class Schedule {
    /** For a whole season's lanes. */
    private static final int MOST_TRIES = 1_000_000;

    private Schedule() {}

    /** The rounds in which this many all meet once. */
    static int cycle(int entrants) {
        return entrants - 1 + entrants % 2;
    }

    /** @param pools the entrants of each, or all of them as one */
    static List<List<Pairing>> draw(List<List<Integer>> pools, Terms terms) {
        int cycle = cycle(pools.stream().mapToInt(List::size).max().orElseThrow());
        List<List<List<@Nullable Integer>>> own = terms.schedule();
        int rounds = Objects.requireNonNull(terms.rounds());
        if (own != null && own.size() != rounds) {
            throw Refusal.badRequest(
                            "the schedule has {0} rounds, and rounds says {1}",
                            "일정은 {0}라운드인데 rounds는 {1}입니다", own.size(), rounds)
                    .about("rules.schedule");
        }
        List<List<Pairing>> drawn = new ArrayList<>();
        for (int round = 1, turn = 0; round <= rounds; round++) {
            boolean later = Objects.requireNonNull(terms.positionRounds()).contains(round);
            drawn.add(
                    own != null
                            ? checked(own.get(round - 1), round, later, pools)
                            : later ? List.of() : sideBySide(pools, turn++, cycle));
        }
        return terms.firstLane() == null ? drawn : onFairLanes(drawn, cycle);
    }

    /** A smaller pool rests once its own cycle is over, until the next one begins for all. */
    private static List<Pairing> sideBySide(List<List<Integer>> pools, int turn, int cycle) {
        List<Pairing> round = new ArrayList<>();
        for (List<Integer> pool : pools) {
            int own = cycle(pool.size());
            int taken = round.size();
            if (turn % cycle < own) {
                circle(pool, turn / cycle * own + turn % cycle)
                        .forEach(one -> round.add(new Pairing(one.first(), one.second(), taken + one.lanes())));
            }
        }
        return round;
    }

    /** Each cycle begins a pair further on, so that what is uneven in one evens out over several. */
    private static List<List<Pairing>> onFairLanes(List<List<Pairing>> drawn, int cycle) {
        List<Integer> played = IntStream.range(0, drawn.size())
                .filter(round -> !drawn.get(round).isEmpty())
                .boxed()
                .toList();
        List<List<Pairing>> placed = new ArrayList<>(drawn);
        for (int from = 0; from < played.size(); from += cycle) {
            List<Integer> rounds = played.subList(from, Math.min(played.size(), from + cycle));
            List<List<Pairing>> spread =
                    Lanes.spread(rounds.stream().map(drawn::get).toList(), MOST_TRIES / played.size() * rounds.size());
            int on = from / cycle;
            for (int index = 0; index < rounds.size(); index++) {
                List<Pairing> round = spread.get(index);
                placed.set(
                        rounds.get(index),
                        round.stream()
                                .map(one -> new Pairing(one.first(), one.second(), (one.lanes() + on) % round.size()))
                                .toList());
            }
        }
        return placed;
    }

    /** A position round, on the lanes that its teams have least in the rest of the season. */
    static List<Pairing> byPosition(List<Integer> table, List<List<Pairing>> season, int round) {
        List<List<Pairing>> rounds = new ArrayList<>(season);
        rounds.set(round - 1, byPosition(table));
        return Lanes.spreadRound(rounds, round - 1);
    }

    /** First with second, third with fourth, and so on. */
    static List<Pairing> byPosition(List<Integer> table) {
        return IntStream.range(0, (table.size() + 1) / 2)
                .mapToObj(pair -> new Pairing(
                        table.get(2 * pair), 2 * pair + 1 < table.size() ? table.get(2 * pair + 1) : null, pair))
                .toList();
    }

    /**
     * One entrant, or the bye, stays where it is, and the others go round it. The next cycle swaps the sides.
     *
     * <p>Those who go round are on each pair of lanes twice. The one who stays would never leave the first, so its fixture
     * changes places with the one that is twice the step away. That leaves nobody on a pair more than twice, unless the
     * number of those who go round divides by three.
     */
    private static List<Pairing> circle(List<Integer> entrants, int turn) {
        int moving = cycle(entrants.size());
        int step = turn % moving;
        int visited = moving == entrants.size() ? 0 : Math.min(2 * step % moving, moving - 2 * step % moving);
        List<Pairing> pairings = new ArrayList<>();
        for (int pair = 0; pair <= moving / 2; pair++) {
            int one = entrants.get((step + pair) % moving);
            if (pair == 0 && moving == entrants.size()) {
                continue;
            }
            int other = entrants.get(pair == 0 ? moving : (step + moving - pair) % moving);
            boolean swapped = ((pair == 0 ? step : pair) + turn / moving) % 2 == 1;
            int lanes = pair == 0 ? visited : pair == visited ? 0 : pair;
            pairings.add(new Pairing(swapped ? other : one, swapped ? one : other, lanes));
        }
        if (moving == entrants.size()) {
            pairings.add(new Pairing(entrants.get(step), null, 0));
        }
        return pairings;
    }

    private static List<Pairing> checked(
            @Nullable List<List<@Nullable Integer>> pairs,
            int round,
            boolean positionRound,
            List<List<Integer>> pools) {
        Set<Integer> free = new HashSet<>();
        pools.forEach(pool -> free.addAll(positionRound ? List.of() : pool));
        List<Pairing> pairings = new ArrayList<>();
        for (List<@Nullable Integer> pair : Objects.requireNonNullElse(pairs, List.<List<@Nullable Integer>>of())) {
            if (pair == null
                    || pair.size() != 2
                    || !free.remove(pair.get(0))
                    || (pair.get(1) != null && !free.remove(pair.get(1)))
                    || (pair.get(1) != null && pools.stream().noneMatch(pool -> pool.containsAll(pair)))) {
                throw Refusal.badRequest(
                                "round {0} of the schedule cannot have {1}: a pair is two entrants (of one pool), or one and then null, each plays once a round, and a position round is empty",
                                "일정의 {0}라운드에 {1}은(는) 넣을 수 없습니다. (같은 조의) 참가자 둘, 또는 하나와 null을 적고, 라운드마다 한 번씩만 나오며, 포지션 라운드는 비워 둡니다",
                                round,
                                Phrase.quote(String.valueOf(pair)))
                        .about("rules.schedule");
            }
            pairings.add(new Pairing(Objects.requireNonNull(pair.get(0)), pair.get(1), pairings.size()));
        }
        return pairings;
    }
}
