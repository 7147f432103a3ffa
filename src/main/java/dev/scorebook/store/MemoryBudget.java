package dev.scorebook.store;

import dev.scorebook.rules.Refusal;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the bytes that requests hold at once. Work on a few is free. Work on more takes one of a limited number of
 * places, sized for the heap, and waits its turn. Bytes take several times their size once they are parsed.
 */
public final class MemoryBudget implements AutoCloseable {
    /** What any request may hold without a place. */
    public static final int FREE = 64 << 10;

    /** The largest body, and its hashes. */
    private static final int MEDIUM = 5 << 18;

    private static final Semaphore MEDIUM_PLACES = places(32 << 20);
    private static final Semaphore LARGE_PLACES = places(160 << 20);
    private static final int MOST_WAITING = 100;
    private static final ThreadLocal<MemoryBudget> OPEN = new ThreadLocal<>();

    private @Nullable Semaphore place;

    private MemoryBudget() {}

    /** For this thread, until it is closed. Threads that have none, such as a projection's, are few and never wait. */
    public static MemoryBudget open() {
        MemoryBudget budget = new MemoryBudget();
        OPEN.set(budget);
        return budget;
    }

    /** Call before holding that many bytes. */
    public static void need(long bytes) {
        MemoryBudget budget = bytes <= FREE ? null : OPEN.get();
        if (budget != null) {
            budget.take(bytes <= MEDIUM ? MEDIUM_PLACES : LARGE_PLACES);
        }
    }

    /** A smaller place is kept while waiting for a larger, because its bytes are still held. */
    private void take(Semaphore places) {
        if (places.equals(place) || LARGE_PLACES.equals(place)) {
            return;
        }
        try {
            if (places.getQueueLength() < MOST_WAITING && places.tryAcquire(5, TimeUnit.SECONDS)) {
                release();
                place = places;
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw Refusal.Code.TOO_MANY.because(
                "the server is busy with other large requests; try again shortly",
                "서버가 다른 큰 요청을 처리하고 있습니다. 잠시 뒤에 다시 시도하세요");
    }

    private void release() {
        if (place != null) {
            place.release();
            place = null;
        }
    }

    private static Semaphore places(int heapForEach) {
        return new Semaphore((int) Math.max(1, Runtime.getRuntime().maxMemory() / heapForEach), true);
    }

    @Override
    public void close() {
        release();
        OPEN.remove();
    }
}
