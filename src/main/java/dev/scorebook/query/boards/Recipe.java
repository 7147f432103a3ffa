package dev.scorebook.query.boards;

import dev.scorebook.query.formulas.Formula;
import dev.scorebook.query.results.Latest;
import org.jspecify.annotations.Nullable;

/**
 * What a club's own board can have beyond a built-in one.
 *
 * @param formula stands in for the board's stat
 * @param last of the games that {@code where} leaves
 */
public record Recipe(
        @Nullable Formula formula,
        @Nullable Formula where,
        @Nullable Latest last) {
    static final Recipe NONE = new Recipe(null, null, null);

    /** A request's own {@code last} comes before the board's. */
    Recipe orLast(@Nullable Latest asked) {
        return asked == null ? this : new Recipe(formula, where, asked);
    }
}
