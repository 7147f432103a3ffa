package dev.scorebook.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;

/**
 * Ends the process once it has run out of memory, so that a supervisor starts it again. It would otherwise stay alive
 * with some of its threads dead. Java's own option for this cannot be set from inside a jar, so this goes by where such
 * an error ends up: uncaught, or in the log of whichever library caught it.
 */
public final class OutOfMemoryExit extends TurboFilter {
    /** As with -XX:+ExitOnOutOfMemoryError. */
    public static final int STATUS = 3;

    private static final byte[] LAST_WORDS =
            "scorebook: out of memory; give Java a larger heap with -Xmx\n".getBytes(UTF_8);

    private OutOfMemoryExit() {}

    public static void install() {
        ((LoggerContext) LoggerFactory.getILoggerFactory()).addTurboFilter(new OutOfMemoryExit());
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            exitIfCausedBy(failure);
            LoggerFactory.getLogger(OutOfMemoryExit.class).error("{} has died", thread.getName(), failure);
        });
    }

    @Override
    public FilterReply decide(
            Marker marker,
            Logger logger,
            Level level,
            String format,
            Object @Nullable [] values,
            @Nullable Throwable failure) {
        exitIfCausedBy(failure);
        if (values != null && values.length > 0 && values[values.length - 1] instanceof Throwable last) {
            exitIfCausedBy(last);
        }
        return FilterReply.NEUTRAL;
    }

    /** It halts, because a clean stop needs memory. The next start recovers a PostgreSQL that is left behind. */
    private static void exitIfCausedBy(@Nullable Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                System.err.write(LAST_WORDS, 0, LAST_WORDS.length);
                Runtime.getRuntime().halt(STATUS);
            }
        }
    }
}
