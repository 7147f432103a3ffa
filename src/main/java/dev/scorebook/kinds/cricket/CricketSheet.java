package dev.scorebook.kinds.cricket;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One player's marks and darts.
 *
 * @param side from 0. Partners share one, with its marks, points and legs
 * @param leg the current or last one, from 1
 * @param legs how many were won, and {@code legsWon} which
 * @param marks 0 to 3 for each number in that leg, with the bull as 25
 * @param mpr the player's own marks that closed or scored, per three darts, over the match
 * @param turns the darts of each, with the one in progress
 * @param rounds the same, each with its place
 */
public record CricketSheet(
        int side,
        int leg,
        int legs,
        List<Integer> legsWon,
        Map<String, Integer> marks,
        @Nullable BigDecimal mpr,
        int darts,
        List<List<String>> turns,
        List<Round> rounds) {
    /** @param move the replay's number for its first dart */
    public record Round(int leg, int move, List<String> thrown) {}

    public int marksOn(int number) {
        return Objects.requireNonNull(marks.get(String.valueOf(number)));
    }

    public List<Round> roundsIn(int wanted) {
        return rounds.stream().filter(round -> round.leg() == wanted).toList();
    }

    /** In this leg. */
    public List<String> lastTurn() {
        List<Round> own = roundsIn(leg);
        return own.isEmpty() ? List.of() : own.get(own.size() - 1).thrown();
    }
}
