package dev.scorebook.kinds.bowling;

import dev.scorebook.rules.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param split whether this first ball was marked as leaving a split
 * @param standing the pins that it left, in rising order; null where they were only counted
 */
public record BallRolled(
        int seat,
        int pins,
        boolean foul,
        boolean split,
        @Nullable List<Integer> standing) implements Move {
    public BallRolled(int seat, int pins, boolean foul, boolean split) {
        this(seat, pins, foul, split, null);
    }

    /** One pin is no split. Games stored with that mark keep it in their events, where it means nothing. */
    boolean markedSplit() {
        return split && pins < Frame.PINS - 1;
    }

    /** Of a first ball at a rack. */
    boolean leftASplit() {
        return markedSplit() || (standing != null && Leave.isSplit(standing));
    }
}
