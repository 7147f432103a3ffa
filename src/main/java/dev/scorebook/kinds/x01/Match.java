package dev.scorebook.kinds.x01;

import dev.scorebook.rules.Trail;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The legs and sets won so far.
 *
 * @param legWinners the seat that won each leg
 * @param legs by seat, in the current or last set
 * @param winners empty until the match is over
 */
record Match(Trail<Integer> legWinners, List<Integer> legs, List<Integer> sets, List<Integer> winners) {

    static Match between(int seats) {
        return new Match(Trail.empty(), Collections.nCopies(seats, 0), Collections.nCopies(seats, 0), List.of());
    }

    boolean isOver() {
        return !winners.isEmpty();
    }

    /** The current or last leg, from 1 and counted through the sets. */
    int leg() {
        return legWinners.size() + (isOver() ? 0 : 1);
    }

    int firstToThrow() {
        return legWinners.size() % legs.size();
    }

    Match legWonBy(int seat, Format format) {
        Trail<Integer> played = legWinners.with(seat);
        List<Integer> won = oneMore(legs, seat);
        if (format.bestOf() != null) {
            List<Integer> decided = winnersWith(format.bestOf() - played.size(), won);
            return new Match(played, won, decided.size() == 1 ? oneMore(sets, decided.get(0)) : sets, decided);
        }
        if (won.get(seat) < format.legs()) {
            return new Match(played, won, sets, List.of());
        }
        List<Integer> setsWon = oneMore(sets, seat);
        return setsWon.get(seat) == format.sets()
                ? new Match(played, won, setsWon, List.of(seat))
                : new Match(played, Collections.nCopies(legs.size(), 0), setsWon, List.of());
    }

    /** The leaders, once nobody can draw level with them or no leg is left. */
    private static List<Integer> winnersWith(int legsLeft, List<Integer> won) {
        int most = Collections.max(won);
        int second = won.stream()
                .sorted(Collections.reverseOrder())
                .skip(1)
                .findFirst()
                .orElse(0);
        return legsLeft > 0 && second + legsLeft >= most
                ? List.of()
                : IntStream.range(0, won.size())
                        .filter(seat -> won.get(seat) == most)
                        .boxed()
                        .toList();
    }

    private static List<Integer> oneMore(List<Integer> counts, int seat) {
        List<Integer> after = new ArrayList<>(counts);
        after.set(seat, counts.get(seat) + 1);
        return after;
    }
}
