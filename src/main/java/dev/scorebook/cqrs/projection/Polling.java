package dev.scorebook.cqrs.projection;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for progress that another node may be the one to make. */
public final class Polling {
    private static final long LONGEST_NAP_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private Polling() {}

    public static boolean until(BooleanSupplier done, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        for (long nap = TimeUnit.MILLISECONDS.toNanos(1);
                !done.getAsBoolean();
                nap = Math.min(nap * 2, LONGEST_NAP_NANOS)) {
            if (System.nanoTime() - deadline > 0 || Thread.currentThread().isInterrupted()) {
                return false;
            }
            LockSupport.parkNanos(nap);
        }
        return true;
    }
}
