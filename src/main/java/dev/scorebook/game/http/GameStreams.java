package dev.scorebook.game.http;

import dev.scorebook.club.players.StreamPlaces;
import dev.scorebook.club.players.Viewer;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.Feed;
import dev.scorebook.store.events.Logged;
import dev.scorebook.store.events.PostgresEventStore;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** Follows the event store, and wakes whoever is watching the game that an event belongs to. */
@Component
final class GameStreams {
    private static final Logger LOG = LoggerFactory.getLogger(GameStreams.class);
    private static final long HEARTBEAT_NANOS = TimeUnit.SECONDS.toNanos(10);
    /** Nearly all of it is the web server's buffers. */
    private static final int BYTES_A_STREAM = 120_000;

    private static final int MOST_WATCHERS =
            (int) Math.min(5000, Runtime.getRuntime().maxMemory() / 3 / BYTES_A_STREAM);

    private final EventLog log;
    private final Games games;
    private final Map<UUID, Set<Watcher>> watching = new ConcurrentHashMap<>();
    private final StreamPlaces places = new StreamPlaces(MOST_WATCHERS);
    private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "game-stream");
        thread.setDaemon(true);
        return thread;
    });

    GameStreams(PostgresEventStore store, EventLog log, Games games, MeterRegistry meters) {
        this.log = log;
        this.games = games;
        Gauge.builder("scorebook.streams.open", places, StreamPlaces::taken)
                .description("Open game streams")
                .register(meters);
        Feed feed = store.feed(log.head());
        threads.execute(() -> follow(store, feed));
        threads.execute(this::beat);
    }

    SseEmitter open(Scorecard now, @Nullable Integer lastSeen, Viewer viewer) {
        if (lastSeen != null && (lastSeen < 0 || lastSeen > now.version())) {
            throw Refusal.badRequest(
                    "Last-Event-ID must be a version from 0 to {0}",
                    "Last-Event-ID는 0부터 {0}까지의 버전이어야 합니다", now.version());
        }
        places.take(viewer);
        UUID game = now.id();
        SseEmitter emitter = new SseEmitter(0L);
        Watcher watcher = new Watcher(
                game,
                Objects.requireNonNullElse(lastSeen, now.version() - 1),
                emitter,
                viewer.stillAllowed(),
                log,
                games,
                threads);
        watching.compute(game, (key, others) -> {
            Set<Watcher> all = others == null ? ConcurrentHashMap.newKeySet() : others;
            all.add(watcher);
            return all;
        });
        emitter.onCompletion(() -> watching.computeIfPresent(game, (key, all) -> {
            if (all.remove(watcher)) {
                places.release(viewer);
            }
            return all.isEmpty() ? null : all;
        }));
        watcher.catchUp();
        return emitter;
    }

    private void follow(PostgresEventStore store, Feed first) {
        for (Feed feed = first; !threads.isShutdown(); ) {
            try {
                if (feed.isCutOff()) {
                    feed = store.feed(log.head());
                    // What they have folded may be lost. Their readers come back.
                    everyone().forEach(Watcher::end);
                }
                for (Logged logged : feed.next(TimeUnit.SECONDS.toNanos(1))) {
                    watching.getOrDefault(logged.event().game(), Set.of())
                            .forEach(watcher -> watcher.hand(logged.event()));
                }
            } catch (InterruptedException closing) {
                return;
            } catch (RuntimeException e) {
                LOG.debug("Following the event store again in a second", e);
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            }
        }
    }

    /** Spread over the interval, because each heartbeat takes a thread. */
    private void beat() {
        while (!threads.isShutdown()) {
            List<Watcher> all = everyone();
            for (int next = 0; next <= all.size() && !threads.isShutdown(); next++) {
                LockSupport.parkNanos(HEARTBEAT_NANOS / (all.size() + 1));
                if (next < all.size() && !threads.isShutdown()) {
                    all.get(next).beat();
                }
            }
        }
    }

    private List<Watcher> everyone() {
        return watching.values().stream().flatMap(Set::stream).toList();
    }

    /** Before the web server stops, since it waits for open requests and a stream never ends by itself. */
    @EventListener(ContextClosedEvent.class)
    void close() {
        everyone().forEach(Watcher::end);
        threads.shutdownNow();
    }
}
