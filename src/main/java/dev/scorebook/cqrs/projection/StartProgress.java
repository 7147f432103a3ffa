package dev.scorebook.cqrs.projection;

import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.slf4j.LoggerFactory;

/** Tells whoever waits for a start how far a rebuild has come. One that is over in a moment says nothing. */
final class StartProgress implements LongConsumer {
    private static final long EVERY_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final String projection;
    private final long head;
    private final LongSupplier nanos;
    private final Consumer<String> out;
    private long lastTold;
    private boolean told;

    StartProgress(String projection, long head) {
        this(projection, head, System::nanoTime, LoggerFactory.getLogger(StartProgress.class)::info);
    }

    StartProgress(String projection, long head, LongSupplier nanos, Consumer<String> out) {
        this.projection = projection;
        this.head = head;
        this.nanos = nanos;
        this.out = out;
        lastTold = nanos.getAsLong();
    }

    /** @param position that of the event just read */
    @Override
    public void accept(long position) {
        if (nanos.getAsLong() - lastTold >= EVERY_NANOS) {
            lastTold = nanos.getAsLong();
            told = true;
            tell(String.format(
                    Locale.ROOT, "%d%% of %,d events", Math.min(100, 100 * position / Math.max(1, head)), head));
        }
    }

    void done() {
        if (told) {
            tell("done");
        }
    }

    private void tell(String state) {
        out.accept("Working out the " + projection + " for this release: " + state);
    }
}
