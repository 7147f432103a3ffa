package dev.scorebook.competition.season;

import dev.scorebook.competition.season.CompetitionEvent.Pairing;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Spreads teams over the pairs of lanes, by letting two fixtures of a round exchange theirs. It leaves nothing to chance:
 * the same rounds always get the same lanes.
 */
final class Lanes {
    /** A cycle has about twice as many rounds as there are pairs of lanes. */
    private static final int FAIR_VISITS = 2;

    /** Staying where one was is worse than coming back, and far better than a third visit. */
    private static final int STAYING = 3;

    private static final int TRIES_AN_EXCHANGE = 2000;
    private static final int NOWHERE = -1;

    private final List<List<Pairing>> rounds;
    private final int[] free;

    /** By round and entrant. */
    private final int[][] lanes;

    /** By entrant and pair of lanes. */
    private final int[][] visits;

    private long step;
    private long cost;
    private int unfair;

    private Lanes(List<List<Pairing>> rounds, IntStream free) {
        this.rounds = rounds;
        this.free = free.filter(round -> rounds.get(round).size() > 1).toArray();
        List<Pairing> all = rounds.stream().flatMap(List::stream).toList();
        int entrants = 1
                + all.stream()
                        .mapToInt(one -> Math.max(one.first(), one.second() == null ? 0 : one.second()))
                        .max()
                        .orElse(0);
        lanes = new int[rounds.size()][entrants];
        visits = new int[entrants]
                [1 + all.stream().mapToInt(Pairing::lanes).max().orElse(0)];
        Arrays.stream(lanes).forEach(round -> Arrays.fill(round, NOWHERE));
        for (int round = 0; round < rounds.size(); round++) {
            for (Pairing pairing : rounds.get(round)) {
                move(round, pairing, pairing.lanes());
            }
        }
    }

    /** A cycle's rounds, on lanes that are no worse than they came with. */
    static List<List<Pairing>> spread(List<List<Pairing>> cycle, int mostTries) {
        Lanes search = new Lanes(cycle, IntStream.range(0, cycle.size()));
        Lanes best = new Lanes(search.wander(mostTries), IntStream.range(0, cycle.size()));
        best.descend(mostTries / 4);
        return best.placed();
    }

    /** One round, with the others left where they are. */
    static List<Pairing> spreadRound(List<List<Pairing>> season, int round) {
        Lanes search = new Lanes(season, IntStream.of(round));
        search.descend(Integer.MAX_VALUE);
        return search.placed().get(round);
    }

    /** The best that it passes. It now and then takes a step for the worse, since the last third visits go no other way. */
    private List<List<Pairing>> wander(int mostTries) {
        List<List<Pairing>> best = rounds;
        int least = unfair;
        double heat = visit(FAIR_VISITS) / Math.log(2.0 + exchanges());
        for (long tries = Math.min(mostTries, TRIES_AN_EXCHANGE * exchanges()); tries > 0 && least > 0; tries--) {
            tryExchange(-heat * Math.log(1 - next()));
            if (unfair < least) {
                least = unfair;
                best = placed();
            }
        }
        return best;
    }

    private void descend(int mostTries) {
        for (long tries = Math.min(mostTries, 50 * exchanges()); tries > 0; tries--) {
            tryExchange(0);
        }
    }

    private long exchanges() {
        return Arrays.stream(free)
                .mapToLong(round -> rounds.get(round).size())
                .map(fixtures -> fixtures * (fixtures - 1) / 2)
                .sum();
    }

    private void tryExchange(double mostLost) {
        int round = free[(int) (next() * free.length)];
        List<Pairing> fixtures = rounds.get(round);
        Pairing one = fixtures.get((int) (next() * fixtures.size()));
        Pairing other = fixtures.get((int) (next() * fixtures.size()));
        long before = cost;
        exchange(round, one, other);
        if (cost - before > mostLost) {
            exchange(round, one, other);
        }
    }

    /** From 0 up to 1, in a fixed order that has no pattern. The constants are those of Knuth's MMIX. */
    private double next() {
        step = step * 6364136223846793005L + 1442695040888963407L;
        return (step >>> 11) * 0x1p-53;
    }

    private void exchange(int round, Pairing one, Pairing other) {
        int left = lanes[round][one.first()];
        move(round, one, lanes[round][other.first()]);
        move(round, other, left);
    }

    private void move(int round, Pairing pairing, int to) {
        move(round, pairing.first(), to);
        if (pairing.second() != null) {
            move(round, pairing.second(), to);
        }
    }

    private void move(int round, int entrant, int to) {
        int from = lanes[round][entrant];
        if (from != NOWHERE) {
            int others = --visits[entrant][from];
            cost -= visit(others) + staying(round, entrant, from);
            unfair -= Math.max(0, others + 1 - FAIR_VISITS);
        }
        lanes[round][entrant] = to;
        int others = visits[entrant][to]++;
        cost += visit(others) + staying(round, entrant, to);
        unfair += Math.max(0, others + 1 - FAIR_VISITS);
    }

    /** So steep that no saving on second visits and on staying pays for a third. */
    private static long visit(long others) {
        long cube = others * others * others;
        return cube * cube;
    }

    private int staying(int round, int entrant, int on) {
        return (round > 0 && lanes[round - 1][entrant] == on ? STAYING : 0)
                + (round + 1 < lanes.length && lanes[round + 1][entrant] == on ? STAYING : 0);
    }

    private List<List<Pairing>> placed() {
        return IntStream.range(0, rounds.size())
                .mapToObj(round -> rounds.get(round).stream()
                        .map(one -> new Pairing(one.first(), one.second(), lanes[round][one.first()]))
                        .toList())
                .toList();
    }
}
