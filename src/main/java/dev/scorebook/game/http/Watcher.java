package dev.scorebook.game.http;

import dev.scorebook.api.ServerEvents;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.store.MemoryBudget;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.EventLog;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** One open stream. If it falls behind it reads on from the store, so it misses no version and holds up nobody. */
final class Watcher {
    private static final int MOST_HANDED = 16;

    private final UUID game;

    private final SseEmitter emitter;
    private final BooleanSupplier allowed;
    private final EventLog log;
    private final Games games;
    private final Executor threads;
    private final Queue<StoredEvent> handed = new ArrayBlockingQueue<>(MOST_HANDED);
    private final AtomicInteger wakes = new AtomicInteger();
    private final AtomicBoolean behind = new AtomicBoolean(true);
    private final AtomicBoolean heartbeatDue = new AtomicBoolean(true);
    /** Soft, because a thousand readers of a long game must not each keep it. It can be folded again. */
    private SoftReference<Scorecard> folded = new SoftReference<>(null);

    private int sent;

    /** @param allowed asked at each heartbeat, so that a stream does not long outlive its sign-in */
    Watcher(
            UUID game,
            int lastSeen,
            SseEmitter emitter,
            BooleanSupplier allowed,
            EventLog log,
            Games games,
            Executor threads) {
        this.game = game;
        this.sent = lastSeen;
        this.emitter = emitter;
        this.allowed = allowed;
        this.log = log;
        this.games = games;
        this.threads = threads;
    }

    void hand(StoredEvent event) {
        if (!handed.offer(event)) {
            behind.set(true);
        }
        catchUp();
    }

    /** A comment keeps proxies from closing the stream, and finds readers who have left. */
    void beat() {
        heartbeatDue.set(true);
        catchUp();
    }

    void catchUp() {
        if (wakes.getAndIncrement() == 0) {
            threads.execute(this::drain);
        }
    }

    void end() {
        ServerEvents.end(emitter);
    }

    private void drain() {
        MemoryBudget budget = MemoryBudget.open();
        try (budget) {
            for (int served = wakes.get(); served > 0; served = wakes.addAndGet(-served)) {
                sendNewVersions();
                if (heartbeatDue.getAndSet(false)) {
                    if (!allowed.getAsBoolean()) {
                        end();
                        return;
                    }
                    emitter.send(SseEmitter.event().comment(""));
                }
            }
        } catch (IOException | RuntimeException e) {
            // The reader resumes with Last-Event-ID.
            end();
        }
    }

    private void sendNewVersions() throws IOException {
        Scorecard card = folded.get();
        for (StoredEvent event = handed.poll(); event != null; event = handed.poll()) {
            if (card != null && event.seq() == card.version() + 1) {
                card = send(card, event);
            } else if (card == null || event.seq() > card.version()) {
                behind.set(true);
            }
        }
        if (behind.getAndSet(false)) {
            for (StoredEvent event : log.of(game, card == null ? 0 : card.version(), Integer.MAX_VALUE)) {
                card = send(card, event);
            }
        }
        folded = new SoftReference<>(card);
    }

    private Scorecard send(@Nullable Scorecard before, StoredEvent event) throws IOException {
        Scorecard card = Scorecard.fold(before, event);
        if (card.version() > sent) {
            sent = card.version();
            ServerEvents.send(emitter, card.version(), games.liveView(card));
        }
        return card;
    }
}
