package dev.scorebook.store.events;

import dev.scorebook.store.StoredEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.axonframework.eventhandling.GlobalSequenceTrackingToken;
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
    private static final int EVENTS_A_FETCH = 1000;
    private static final int MOST_BYTES_A_BATCH = 4 << 20;

    private final PostgresEventEngine engine;
    private final GroupCommit writer;
    private final Head head;
    private final EventLog log;

    PostgresEventStore(PostgresEventEngine engine, GroupCommit writer, Head head, EventLog log) {
        super(EmbeddedEventStore.builder().storageEngine(engine));
        this.engine = engine;
        this.writer = writer;
        this.head = head;
        this.log = log;
    }

    /** The position of the last event that a token has passed. */
    public static long position(@Nullable TrackingToken token) {
        return token == null ? 0 : token.position().orElse(0);
    }

    /** Positions are committed in order, so a missing one will never be filled and a token tracks no gaps. */
    public static TrackingToken token(long position) {
        return new GlobalSequenceTrackingToken(position);
    }

    /** For events that no aggregate is kept for. All are stored, or none. */
    public void append(List<StoredEvent> events) {
        writer.append(events);
    }

    /** The same, as part of the transaction that the caller has open. */
    public void appendInTransaction(List<StoredEvent> events) {
        writer.appendInTransaction(events);
    }

    /** Ends the waits of its readers, so that one that is to stop does so at once. */
    public void wakeReaders() {
        head.wake();
    }

    public Feed feed(long after) {
        return feed(after, EVENTS_A_FETCH);
    }

    public Feed feed(long after, int eventsAtOnce) {
        return new Feed(head, log, after, eventsAtOnce);
    }

    /** @param after a token that a new processor has wrapped for replay stands for the one inside it */
    @Override
    public TrackingEventStream openStream(@Nullable TrackingToken after) {
        return new Messages(feed(position(after == null ? null : WrappedToken.unwrapLowerBound(after))));
    }

    private final class Messages implements TrackingEventStream {
        private final Deque<TrackedEventMessage<?>> fetched = new ArrayDeque<>();
        private final Feed feed;
        private long bytesInBatch;

        Messages(Feed feed) {
            this.feed = feed;
        }

        /** A processor ends its batch where it can peek no further, and begins the next by waiting. */
        @Override
        public Optional<TrackedEventMessage<?>> peek() {
            return bytesInBatch < MOST_BYTES_A_BATCH && hasNextAvailable()
                    ? Optional.ofNullable(fetched.peek())
                    : Optional.empty();
        }

        @Override
        public boolean hasNextAvailable(int timeout, TimeUnit unit) throws InterruptedException {
            bytesInBatch = timeout > 0 ? 0 : bytesInBatch;
            if (fetched.isEmpty()) {
                feed.next(unit.toNanos(timeout)).forEach(logged -> fetched.add(engine.message(logged)));
            }
            return !fetched.isEmpty();
        }

        @Override
        public TrackedEventMessage<?> nextAvailable() throws InterruptedException {
            while (fetched.isEmpty()) {
                hasNextAvailable(1, TimeUnit.SECONDS);
            }
            bytesInBatch += StoredEvent.of(fetched.element()).data().length();
            return fetched.remove();
        }

        @Override
        public void close() {
            fetched.clear();
        }
    }
}
