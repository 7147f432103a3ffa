package dev.scorebook.kinds.typing;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The figures are of the submitted lines.
 *
 * @param wpm for English only
 * @param unranked why the game is off the boards: the {@link Unranked#id} of the first reason
 * @param flag why its speed is in doubt, whether or not that is why it is unranked
 * @param focus the keys that a lesson or a drill is on
 * @param launched the addition game that was last started from this one
 * @param lastMs the time of the last input, which the next may not be before
 */
public record TypingSheet(
        List<Line> lines,
        int correct,
        int errors,
        int erased,
        long elapsedMs,
        @Nullable Double kpm,
        @Nullable Double wpm,
        @Nullable Double accuracy,
        boolean ranked,
        @Nullable String unranked,
        @Nullable UUID launched,
        long lastMs,
        @Nullable String flag,
        List<String> focus,
        @Nullable Ghost ghost,
        @Nullable UUID assignment) {

    /**
     * @param lineMs how long each line took in the ghost's game
     * @param won whether this game beat it; null until it is finished
     * @param lowAccuracy whether the ghost was too inaccurate to win
     */
    public record Ghost(
            UUID game, List<Long> lineMs, @Nullable Boolean won, boolean lowAccuracy) {}

    /** To win a race, on either side of it. */
    public boolean accurateEnough() {
        return accuracy != null && accuracy >= Outcome.LEAST_ACCURACY;
    }

    /** @param typed null until the line is submitted */
    public record Line(String target, @Nullable String typed) {}
}
