package dev.scorebook.query.records;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Stat;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game that its player will remember.
 *
 * @param value what the game came to in the stat, or which game it was by count
 * @param before the personal best that it beat
 * @param facet the game's value of the facet by which its kind's figures are shown apart, such as a language; or empty
 */
public record Milestone(
        Type type,
        String kind,
        Stat stat,
        BigDecimal value,
        @Nullable BigDecimal before,
        Phrase title,
        String facet,
        UUID game,
        Instant playedAt) {
    public enum Type {
        BEST,
        FIRST,
        COUNT
    }
}
