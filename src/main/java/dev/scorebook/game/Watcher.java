package dev.scorebook.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.store.EventLog;
import dev.scorebook.store.Json;
import dev.scorebook.store.StoredEvent;
import java.io.IOException;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** One open stream. It reads on from the store at its own pace, so it misses no version and holds up nobody. */
final class Watcher {
    private final UUID game;
    private final int lastSeen;
    private final SseEmitter emitter;
    private final EventLog log;
    private final Games games;
    private final Executor threads;
    private final AtomicInteger wakes = new AtomicInteger();
    private final AtomicBoolean heartbeatDue = new AtomicBoolean();
    private @Nullable Scorecard card;

    Watcher(UUID game, int lastSeen, SseEmitter emitter, EventLog log, Games games, Executor threads) {
        this.game = game;
        this.lastSeen = lastSeen;
        this.emitter = emitter;
        this.log = log;
        this.games = games;
        this.threads = threads;
    }

    /** @param heartbeat also send a comment, which keeps proxies from closing the stream and finds readers who left */
    void wake(boolean heartbeat) {
        heartbeatDue.compareAndSet(false, heartbeat);
        if (wakes.getAndIncrement() == 0) {
            threads.execute(this::drain);
        }
    }

    void end() {
        emitter.complete();
    }

    private void drain() {
        try {
            for (int served = wakes.get(); served > 0; served = wakes.addAndGet(-served)) {
                sendNewVersions();
                if (heartbeatDue.getAndSet(false)) {
                    emitter.send(SseEmitter.event().comment(""));
                }
            }
        } catch (IOException | RuntimeException e) {
            // The reader resumes with Last-Event-ID.
            end();
        }
    }

    private void sendNewVersions() throws IOException {
        for (StoredEvent event : log.of(game, card == null ? 0 : card.version(), Integer.MAX_VALUE)) {
            card = Scorecard.fold(card, event);
            if (card.version() > lastSeen) {
                emitter.send(SseEmitter.event()
                        .id(String.valueOf(card.version()))
                        .data(Json.write(games.view(card)).getBytes(UTF_8), MediaType.APPLICATION_JSON));
            }
        }
    }
}
