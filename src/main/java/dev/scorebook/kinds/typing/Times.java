package dev.scorebook.kinds.typing;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The typist's clock, and how it stands to the server's.
 *
 * @param firstMs null until the first input
 * @param zero when the typist's clock began, at the latest: no input is stored before it is typed
 */
record Times(@Nullable Long firstMs, long lastMs, Instant lastStored, Instant zero) {
    static Times from(Instant began) {
        return new Times(null, 0, began, Instant.MAX);
    }

    Times stored(Instant at) {
        return new Times(firstMs, lastMs, at, zero);
    }

    Times input(long ms, Instant at) {
        Instant implied = at.minusMillis(ms);
        return new Times(Objects.requireNonNullElse(firstMs, ms), ms, at, implied.isBefore(zero) ? implied : zero);
    }

    /** What the typist's clock shows at a time of the server's, if it has run on since the first input. */
    long runningAt(Instant now) {
        return Math.max(lastMs, Duration.between(zero, now).toMillis());
    }
}
