package dev.scorebook.competition.season;

import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One position's game as it stands.
 *
 * @param entered false where it only follows from the roster: an empty cell of the position's own player, or a position left over
 * @param score for an absentee or a vacancy, what that scores
 */
public record Cell(
        CellAt at,
        @Nullable UUID player,
        CellStatus status,
        boolean entered,
        @Nullable UUID game,
        @Nullable Integer score,
        @Nullable Integer average,
        @Nullable Integer handicap) {
    /** Whether a result can go in without a reason. */
    public boolean isOpen() {
        return status == CellStatus.EMPTY || !entered;
    }

    public boolean isPlayed() {
        return status == CellStatus.PLAYED;
    }

    boolean isEmpty() {
        return status == CellStatus.EMPTY;
    }

    /** Without handicap, and none before it has a score. */
    int pins() {
        return Objects.requireNonNullElse(score, 0);
    }

    /** With handicap. */
    public int total() {
        return score == null ? 0 : score + Objects.requireNonNullElse(handicap, 0);
    }

    boolean isSettled() {
        return status != CellStatus.EMPTY && status != CellStatus.PLAYING;
    }

    Cell scoring(@Nullable Integer pins, @Nullable Integer mean, @Nullable Integer given) {
        return new Cell(at, player, status, entered, game, pins, mean, given);
    }
}
