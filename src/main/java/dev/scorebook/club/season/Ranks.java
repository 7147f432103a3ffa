package dev.scorebook.club.season;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a night's table and a season's have in common. */
final class Ranks {
    private Ranks() {}

    /** In order, with equals sharing a rank: 1, 1, 3. Those who get none come last. */
    static <T> List<T> of(
            Stream<T> rows, Predicate<T> ranked, Comparator<T> order, BiFunction<T, @Nullable Integer, T> withRank) {
        List<T> sorted = rows.sorted(Comparator.<T, Boolean>comparing(row -> !ranked.test(row))
                        .thenComparing(order))
                .toList();
        List<T> table = new ArrayList<>();
        int rank = 1;
        for (int index = 0; index < sorted.size(); index++) {
            T row = sorted.get(index);
            if (index > 0 && order.compare(sorted.get(index - 1), row) != 0) {
                rank = index + 1;
            }
            table.add(withRank.apply(row, ranked.test(row) ? Integer.valueOf(rank) : null));
        }
        return Collections.unmodifiableList(table);
    }
}
