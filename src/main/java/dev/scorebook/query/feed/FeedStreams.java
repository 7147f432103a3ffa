package dev.scorebook.query.feed;

import dev.scorebook.api.ServerEvents;
import dev.scorebook.club.players.StreamPlaces;
import dev.scorebook.club.players.Viewer;
import dev.scorebook.store.MemoryBudget;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.Feed;
import dev.scorebook.store.events.PostgresEventStore;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** Streams of the whole book. Each reads the log by itself, so a slow one misses nothing and holds up nobody. */
@Component
final class FeedStreams {
    /** Each has a thread. They are programs, and few beside the watchers of games. */
    private static final int MOST_FOLLOWERS = 100;

    private static final int EVENTS_AT_ONCE = 200;
    private static final long HEARTBEAT_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final PostgresEventStore store;
    private final EventLog log;
    private final Book book;
    private final StreamPlaces places = new StreamPlaces(MOST_FOLLOWERS);
    private final Set<Thread> followers = ConcurrentHashMap.newKeySet();
    private volatile boolean closing;

    FeedStreams(PostgresEventStore store, EventLog log, Book book) {
        this.book = book;
        this.store = store;
        this.log = log;
    }

    /** @param after null for the end */
    SseEmitter open(@Nullable Long after, Viewer viewer) {
        Feed feed = store.feed(after != null ? after : log.head(), EVENTS_AT_ONCE);
        places.take(viewer);
        SseEmitter emitter = new SseEmitter(0L);

        Thread follower = new Thread(() -> follow(feed, emitter, viewer), "feed-stream");
        follower.setDaemon(true);
        followers.add(follower);
        follower.start();
        return emitter;
    }

    private void follow(Feed feed, SseEmitter emitter, Viewer viewer) {
        try {
            for (long beatAt = System.nanoTime(); !closing; ) {
                if (System.nanoTime() - beatAt >= 0) {
                    if (!viewer.stillAllowed().getAsBoolean()) {
                        return;
                    }
                    emitter.send(SseEmitter.event().comment(""));
                    beatAt = System.nanoTime() + HEARTBEAT_NANOS;
                }
                sendNext(feed, emitter, viewer);
            }
        } catch (InterruptedException | IOException | RuntimeException e) {
            // The reader resumes with Last-Event-ID.
        } finally {
            followers.remove(Thread.currentThread());
            places.release(viewer);
            ServerEvents.end(emitter);
        }
    }

    private void sendNext(Feed feed, SseEmitter emitter, Viewer viewer) throws InterruptedException, IOException {
        MemoryBudget budget = MemoryBudget.open();
        try (budget) {
            for (FeedEvent event : book.shown(feed.next(TimeUnit.SECONDS.toNanos(1)), viewer.caller())) {
                ServerEvents.send(emitter, event.position(), event);
            }
        }
    }

    /** Before the web server stops, since it waits for open requests and a stream never ends by itself. */
    @EventListener(ContextClosedEvent.class)
    void close() {
        closing = true;
        followers.forEach(Thread::interrupt);
    }
}
