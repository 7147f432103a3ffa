package dev.scorebook.files.backup;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/** @param cause can name a path, so it is for admins alone */
public record BackupFailure(Instant at, Phrase cause) {
    /** A backup is tried again every few minutes, so only a new cause is logged. */
    static BackupFailure after(@Nullable BackupFailure last, Instant at, RuntimeException thrown) {
        Phrase cause = causeOf(thrown);
        if (!Thread.currentThread().isInterrupted() && (last == null || !last.cause.equals(cause))) {
            LoggerFactory.getLogger(BackupFailure.class).error("The automatic backup failed: {}", cause.en());
        }
        return new BackupFailure(at, cause);
    }

    static Phrase causeOf(RuntimeException thrown) {
        return thrown instanceof Refusal refusal
                ? refusal.detail()
                : Phrase.plain(String.valueOf(
                        NestedExceptionUtils.getMostSpecificCause(thrown).getMessage()));
    }
}
