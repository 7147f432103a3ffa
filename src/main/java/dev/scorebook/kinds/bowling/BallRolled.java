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

    /** Of a first ball at a rack. */
    boolean leftASplit() {
        return split || (standing != null && Leave.isSplit(standing));
    }
}
