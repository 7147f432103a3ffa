package dev.scorebook.projection;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Between the projector and those who wait for it. A batch costs much the same for one move in a game as for ten, so
 * the projector rests between batches: for longer the busier it is, and less while someone is waiting.
 */
final class BatchThrottle {
    private static final long LONGEST_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int RESTS_A_BATCH = 10;
    /** The projector may be on another node, and then nothing here is told of its batches. */
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private long batches;
    private int waiting;

    /** Called by the projector, which rests here. {@code took} is 0 where there is more to do at once. */
    synchronized void batchEnded(long took) {
        batches++;
        notifyAll();
        long began = System.nanoTime();
        long left;
        do {
            left = began + Math.min(LONGEST_REST_NANOS, waiting > 0 ? took : RESTS_A_BATCH * took) - System.nanoTime();
        } while (left > 0 && nap(left));
    }

    boolean until(BooleanSupplier done, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        for (long seen = batches(); !done.getAsBoolean(); seen = awaitBatchAfter(seen)) {
            if (System.nanoTime() - deadline > 0 || Thread.currentThread().isInterrupted()) {
                return false;
            }
        }
        return true;
    }

    private synchronized long batches() {
        return batches;
    }

    private synchronized long awaitBatchAfter(long seen) {
        if (waiting++ == 0) {
            notifyAll();
        }
        long end = System.nanoTime() + POLL_NANOS;
        long left = POLL_NANOS;
        while (batches == seen && left > 0 && nap(left)) {
            left = end - System.nanoTime();
        }
        waiting--;
        return batches;
    }

    private boolean nap(long nanos) {
        try {
            TimeUnit.NANOSECONDS.timedWait(this, nanos);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
