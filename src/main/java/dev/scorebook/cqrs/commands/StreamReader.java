package dev.scorebook.cqrs.commands;

import dev.scorebook.api.Ids;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.SigningKey;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.Chain;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.StreamType;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Reads one stream from the log, so never behind a write. The id of another type's stream is not found. */
@Component
public final class StreamReader {
    private final EventLog log;
    private final SigningKey key;

    StreamReader(EventLog log, SigningKey key) {
        this.log = log;
        this.key = key;
    }

    public <S> S read(StreamType<S> type, UUID id) {
        return type.fold(events(type, id));
    }

    public <S> S read(StreamType<S> type, UUID id, int version) {
        S state = type.fold(events(type, id, 0, version < 1 ? Integer.MAX_VALUE : version));
        if (type.version(state) != version) {
            throw Refusal.badRequest(
                            "this {0} has versions 1 to {1}, and no {2}",
                            "이 {0}의 버전은 1부터 {1}까지입니다. 받은 값: {2}", type.noun(), type.version(state), version)
                    .about("at");
        }
        return state;
    }

    public Iterable<StoredEvent> events(StreamType<?> type, UUID id) {
        return events(type, id, 0, Integer.MAX_VALUE);
    }

    /** At most {@code limit} of them. */
    public Iterable<StoredEvent> events(StreamType<?> type, UUID id, int afterSeq, int limit) {
        Iterable<StoredEvent> events = log.of(id, afterSeq, limit);
        Iterator<StoredEvent> some =
                (afterSeq > 0 && !events.iterator().hasNext() ? log.of(id, 0, 1) : events).iterator();
        if (!some.hasNext() || !type.mayOwn(some.next())) {
            throw Ids.notFound(type.noun(), id);
        }
        return events;
    }

    /** For whatever the server is about to vouch for. */
    public Iterable<StoredEvent> intactEvents(StreamType<?> type, UUID id) {
        Iterable<StoredEvent> events = events(type, id);
        Chain.firstBreak(events, key).ifPresent(broken -> {
            throw broken.refusal(type.noun(), id);
        });
        return events;
    }

    /** A stream's state, and the hash that its next event links to. */
    public record Tip<S>(S state, String head) {}

    /** For a write that does not go through the aggregate. */
    public <S> Tip<S> intactTip(StreamType<S> type, UUID id) {
        S state = null;
        String head = "";
        for (StoredEvent event : intactEvents(type, id)) {
            state = type.fold(state, event);
            head = event.hash();
        }
        return new Tip<>(Objects.requireNonNull(state), head);
    }

    /** What an earlier request with the same idempotency key led to. */
    public <S> Optional<S> firstAnswer(StreamType<S> type, Request request) {
        if (request.digest() == null) {
            return Optional.empty();
        }
        return log.closing(request.id()).map(event -> {
            request.requireSameAs(Objects.requireNonNull(event.closing()).digest());
            return read(type, event.game(), event.seq());
        });
    }
}
