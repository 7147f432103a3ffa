package dev.scorebook.kinds.x01;

import dev.scorebook.kinds.dartboard.Dart;
import java.util.BitSet;
import java.util.List;

/** The totals that three darts can make. */
final class Totals {
    private static final List<Dart> DARTS = Dart.scoring();
    private static final BitSet ANY = startingWith(DARTS);
    private static final BitSet DOUBLE_FIRST =
            startingWith(DARTS.stream().filter(dart -> dart.times() == 2).toList());

    private Totals() {}

    static boolean canBeMade(int points, boolean doubleIn) {
        return points == 0 || (points > 0 && (doubleIn ? DOUBLE_FIRST : ANY).get(points));
    }

    private static BitSet startingWith(List<Dart> first) {
        BitSet totals = new BitSet();
        first.forEach(dart -> totals.set(dart.points()));
        for (int thrown = 1; thrown < Dart.IN_A_VISIT; thrown++) {
            for (int total : totals.stream().toArray()) {
                DARTS.forEach(dart -> totals.set(total + dart.points()));
            }
        }
        return totals;
    }
}
