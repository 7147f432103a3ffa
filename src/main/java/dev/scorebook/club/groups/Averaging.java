package dev.scorebook.club.groups;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * All that a group's averages depend on beside its games, as the key to what is worked out from them.
 *
 * @param edition of its averages by hand; null before the first
 */
public record Averaging(
        UUID group, AverageRule rule, @Nullable UUID edition) {}
