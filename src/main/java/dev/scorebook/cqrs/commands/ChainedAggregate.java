package dev.scorebook.cqrs.commands;

import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.StreamType;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.messaging.MetaData;
import org.axonframework.messaging.annotation.MetaDataValue;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.jspecify.annotations.Nullable;

/**
 * What every aggregate shares: idempotency and the chain. A subclass has a {@code @CommandHandler} for each
 * command, which may ask for any bean, and which says only what the command leads to.
 *
 * @param <S> the stream's state
 */
public abstract class ChainedAggregate<S> {
    private record Answer<S>(@Nullable String digest, S state) {}

    @AggregateIdentifier
    @SuppressWarnings("UnusedVariable") // Axon reads it.
    private UUID id;

    private @Nullable S state;
    private String head = "";
    private final Map<UUID, Answer<S>> answers = new HashMap<>();

    protected abstract StreamType<S> type();

    protected final S state() {
        return Objects.requireNonNull(state);
    }

    /** For the command that begins a stream. In a constructor, Axon applies the events only once that has returned. */
    protected final void begin(StreamCommand<S> command, ChainWriter chain, Function<Instant, List<?>> decide) {
        Instant now = chain.now();
        append(command, 0, chain, now, decide.apply(now));
    }

    /** @param decide checks the request's version. A repeat never gets there, because its own first try made that version stale */
    protected final S once(StreamCommand<S> command, ChainWriter chain, BiFunction<S, Instant, List<?>> decide) {
        Request request = command.request();
        Answer<S> first = answers.get(request.id());
        if (first != null) {
            request.requireSameAs(first.digest());
            return first.state();
        }
        Instant now = chain.now();
        append(command, type().version(state()), chain, now, decide.apply(state(), now));
        return state();
    }

    private void append(StreamCommand<S> command, int version, ChainWriter chain, Instant now, List<?> events) {
        List<StoredEvent> linked = chain.link(command, version, head, now, events);
        for (int index = 0; index < events.size(); index++) {
            AggregateLifecycle.apply(events.get(index), MetaData.with(StoredEvent.KEY, linked.get(index)));
        }
    }

    @EventSourcingHandler
    void on(Object payload, @MetaDataValue(StoredEvent.KEY) StoredEvent event) {
        id = event.game();
        head = event.hash();
        state = type().after(state, event, payload);
        StoredEvent.Closing closing = event.closing();
        if (closing != null && closing.request() != null && closing.digest() != null) {
            answers.put(closing.request(), new Answer<>(closing.digest(), state));
        }
    }
}
