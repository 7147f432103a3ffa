package dev.scorebook.store.events;

import dev.scorebook.store.StoredEvent;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.axonframework.eventhandling.GenericEventMessage;
import org.axonframework.eventhandling.GenericTrackedEventMessage;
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

    /**
     * What a processor is handed: all the events that have come since its last batch, up to a limit. With a message for
     * each event, the processors spent longer on messages than on projecting.
     */
    public record Batch(List<Logged> events) {
        private static final int MOST_EVENTS = 5000;

        /** Whether more are likely to be waiting. */
        public boolean isFull() {
            return events.size() == MOST_EVENTS;
        }
    }

    private final GroupCommit writer;
    private final Head head;
    private final EventLog log;

    PostgresEventStore(PostgresEventEngine engine, GroupCommit writer, Head head, EventLog log) {
        super(EmbeddedEventStore.builder().storageEngine(engine));

        this.writer = writer;
        this.head = head;
        this.log = log;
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

    /**
     * Each message is a {@link Batch}, with the token of its last event.
     *
     * @param after a token that a new processor has wrapped for replay stands for the one inside it
     */
    @Override
    public TrackingEventStream openStream(@Nullable TrackingToken after) {
        long seen = after == null
                ? 0
                : WrappedToken.unwrapLowerBound(after).position().orElse(0);
        return new Batches(feed(seen, Batch.MOST_EVENTS));
    }

    private static final class Batches implements TrackingEventStream {
        private final Feed feed;
        private Optional<TrackedEventMessage<?>> fetched = Optional.empty();

        Batches(Feed feed) {
            this.feed = feed;
        }

        /** It fetches nothing: a processor peeks before it works, and would cut its next batch short. */
        @Override
        public Optional<TrackedEventMessage<?>> peek() {
            return fetched;
        }

        @Override
        public boolean hasNextAvailable(int timeout, TimeUnit unit) throws InterruptedException {
            if (fetched.isEmpty()) {
                List<Logged> events = feed.next(unit.toNanos(timeout));
                if (!events.isEmpty()) {
                    fetched = Optional.of(new GenericTrackedEventMessage<>(
                            token(events.get(events.size() - 1).position()),
                            new GenericEventMessage<>(new Batch(events))));
                }
            }
            return fetched.isPresent();
        }

        @Override
        public TrackedEventMessage<?> nextAvailable() throws InterruptedException {
            while (fetched.isEmpty()) {
                hasNextAvailable(1, TimeUnit.SECONDS);
            }
            TrackedEventMessage<?> next = fetched.get();
            fetched = Optional.empty();
            return next;
        }

        @Override
        public void close() {
            fetched = Optional.empty();
        }
    }
}
