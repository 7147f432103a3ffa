package dev.scorebook.cqrs.projection;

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
    /** So that a projection which passes over most events does not commit a dozen times a second under load. */
    private static final long REST_AN_EVENT_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    /** The projector may be on another node, and then nothing here is told of its batches. */
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
    /** Each look is a query, and many readers' looks would slow the batch that they are waiting for. */
    private static final long POLL_WHILE_BUSY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private long batches;
    private int waiting;
    private boolean busy;

    synchronized void batchBegan() {
        busy = true;
    }

    /** Called by the projector, which rests here unless there is more to do at once. */
    synchronized void batchEnded(long took, int events, boolean more) {
        batches++;
        notifyAll();
        long began = System.nanoTime();
        long unwatched = Math.max(RESTS_A_BATCH * took, REST_AN_EVENT_NANOS * events);
        long left;
        do {
            left = began + Math.min(LONGEST_REST_NANOS, waiting > 0 ? took : unwatched) - System.nanoTime();
        } while (!more && left > 0 && nap(left));
        busy = false;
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

    synchronized boolean isAwaited() {
        return waiting > 0;
    }

    private synchronized long batches() {
        return batches;
    }

    private synchronized long awaitBatchAfter(long seen) {
        if (waiting++ == 0) {
            notifyAll();
        }
        long began = System.nanoTime();
        long left = POLL_NANOS;
        while (batches == seen && left > 0 && nap(Math.min(left, POLL_NANOS))) {
            left = began + (busy ? POLL_WHILE_BUSY_NANOS : POLL_NANOS) - System.nanoTime();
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
