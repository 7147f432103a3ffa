package dev.scorebook.store;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Writes batches in order on another thread while the caller makes the next. None is written after one has failed. */
public final class Relay implements AutoCloseable {
    private final ExecutorService writer = Executors.newSingleThreadExecutor();
    private final Deque<CompletableFuture<?>> inHand = new ArrayDeque<>();
    private final int room;
    private CompletableFuture<?> writing = CompletableFuture.completedFuture(null);

    public Relay() {
        this(1);
    }

    /** @param room how many batches it holds, so that the caller can work on while one is slow */
    public Relay(int room) {
        this.room = room;
    }

    /** Waits for room, and fails as the write that made it did. */
    public void hand(Runnable write) {
        if (inHand.size() == room) {
            await(inHand.removeFirst());
        }
        writing = writing.thenRunAsync(write, writer);
        inHand.addLast(writing);
    }

    public void finish() {
        await(writing);
    }

    /** Fails as the work did. */
    public static void await(CompletableFuture<?> work) {
        try {
            work.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    @Override
    public void close() {
        writing.exceptionally(reportedByFinish -> null).join();
        writer.shutdown();
    }
}
