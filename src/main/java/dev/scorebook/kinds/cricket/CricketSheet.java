package dev.scorebook.kinds.cricket;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One player's marks and darts.
 *
 * @param marks 0 to 3 for each number, with the bull as 25
 * @param mpr marks that closed or scored, per three darts
 * @param turns the darts of each, with the one in progress
 */
public record CricketSheet(
        Map<String, Integer> marks, @Nullable BigDecimal mpr, int darts, List<List<String>> turns) {

    public int marksOn(int number) {
        return Objects.requireNonNull(marks.get(String.valueOf(number)));
    }

    public List<String> lastTurn() {
        return turns.isEmpty() ? List.of() : turns.get(turns.size() - 1);
    }
}
