package dev.scorebook.store;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.axonframework.eventhandling.TrackingEventStream;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.eventhandling.WrappedToken;
import org.axonframework.eventsourcing.eventstore.AbstractEventStore;
import org.axonframework.eventsourcing.eventstore.EmbeddedEventStore;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Axon's event store, with streams that are woken by an append on any node. */
@Component
public final class PostgresEventStore extends AbstractEventStore {
    private static final long POLL_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final PostgresEventEngine engine;
    private final Head head;

    PostgresEventStore(PostgresEventEngine engine, Head head) {
        super(EmbeddedEventStore.builder().storageEngine(engine));
        this.engine = engine;
        this.head = head;
    }

    /** The position of the last event that a token has passed. */
    public static long position(@Nullable TrackingToken token) {
        return token == null ? 0 : token.position().orElse(0);
    }

    /** @param after a token that a new processor has wrapped for replay stands for the one inside it */
    @Override
    public TrackingEventStream openStream(@Nullable TrackingToken after) {
        return new Feed(after == null ? null : WrappedToken.unwrapLowerBound(after));
    }

    private final class Feed implements TrackingEventStream {
        private final Deque<TrackedEventMessage<?>> fetched = new ArrayDeque<>();
        private @Nullable TrackingToken last;
        private long pollAt = System.nanoTime();

        Feed(@Nullable TrackingToken after) {
            this.last = after;
        }

        @Override
        public Optional<TrackedEventMessage<?>> peek() {
            return hasNextAvailable() ? Optional.ofNullable(fetched.peek()) : Optional.empty();
        }

        @Override
        public boolean hasNextAvailable(int timeout, TimeUnit unit) throws InterruptedException {
            if (fetched.isEmpty()
                    && (System.nanoTime() - pollAt >= 0 || head.awaitBeyond(position(last), unit.toNanos(timeout)))) {
                fetched.addAll(engine.readBatch(last));
                if (fetched.isEmpty()) {
                    pollAt = System.nanoTime() + POLL_NANOS;
                } else {
                    last = fetched.getLast().trackingToken();
                }
            }
            return !fetched.isEmpty();
        }

        @Override
        public TrackedEventMessage<?> nextAvailable() throws InterruptedException {
            boolean available = false;
            while (!available) {
                available = hasNextAvailable(1, TimeUnit.SECONDS);
            }
            return fetched.remove();
        }

        @Override
        public void close() {
            fetched.clear();
        }
    }
}
