package dev.scorebook.kinds.addition;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param numbers those of the open round; null at the end
 * @param rounds those that have been answered
 */
public record AdditionSheet(
        int level, int lives, int intervalMs, @Nullable List<Integer> numbers, List<Round> rounds, boolean ranked) {

    public record Round(int level, List<Integer> numbers, long answer, boolean right) {}
}
