package dev.scorebook.store;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Writes one batch on another thread while the caller makes the next. */
public final class Relay implements AutoCloseable {
    private final ExecutorService writer = Executors.newSingleThreadExecutor();
    private CompletableFuture<?> writing = CompletableFuture.completedFuture(null);

    /** Waits for the write before, and fails as that did. */
    public void hand(Runnable write) {
        finish();
        writing = CompletableFuture.runAsync(write, writer);
    }

    public void finish() {
        try {
            writing.join();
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
