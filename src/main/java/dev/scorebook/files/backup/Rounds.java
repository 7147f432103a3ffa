package dev.scorebook.files.backup;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** One folder's thread, and when its next look is due. That goes by the wall clock, since Java's timers stand still while a laptop sleeps. */
final class Rounds implements AutoCloseable {
    private static final Duration TICK = Duration.ofSeconds(15);

    private final InstantSource clock;
    private final ScheduledExecutorService thread;
    private volatile Instant last = Instant.EPOCH;
    private volatile Duration rest = Duration.ZERO;

    Rounds(String name, InstantSource clock) {
        this.clock = clock;
        thread = Executors.newSingleThreadScheduledExecutor(work -> {
            Thread made = new Thread(work, name);
            made.setDaemon(true);
            return made;
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A tick throws nothing.
    void start(Runnable tick) {
        thread.scheduleWithFixedDelay(tick, TICK.toSeconds(), TICK.toSeconds(), TimeUnit.SECONDS);
    }

    /** Also after the clock was set back. */
    boolean isDue() {
        return Duration.between(last, clock.instant()).abs().compareTo(rest) >= 0;
    }

    void restFor(Duration time) {
        last = clock.instant();
        rest = time;
    }

    Future<?> submit(Runnable work) {
        return thread.submit(work);
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
