package dev.scorebook.store.events;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.StoredEvent;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One kind of stream in the log, such as games. Each is listed in {@code META-INF/services}, and so gets chaining,
 * idempotency, audits, backups and projections. An event's name tells whose it is, so no column has to.
 *
 * @param <S> what a stream's events fold to. It is immutable
 */
public interface StreamType<S> {

    /** What one such stream is called, in messages and in the audit's list. */
    Phrase noun();

    /** Each event's record under its stored name, which no other type of stream may use. */
    Map<String, Class<?>> events();

    /** The aggregate that decides its commands. */
    Class<?> aggregate();

    Class<S> stateType();

    /** @param before null for the first event */
    S after(@Nullable S before, StoredEvent event, Object payload);

    /** The number of events that the state was folded from. */
    int version(S state);

    /** Roughly what the state holds in memory, counted in small events. */
    default int weight(S state) {
        return version(state);
    }

    /** Whether more events are expected soon, so that the state is worth keeping in memory. */
    boolean isActive(S state);

    /** Whether a read model that answers about the past needs a state, now that the next one has replaced it. */
    default boolean isMilestone(S state, S next) {
        return !isActive(state);
    }

    /** Also true of an event whose name nobody knows, so that a tampered one is reported and not passed over. */
    default boolean mayOwn(StoredEvent event) {
        return StreamTypes.of(event).map(this::equals).orElse(true);
    }

    /** Refuses an event that cannot follow, which only a change behind the server's back can bring about. */
    default S fold(@Nullable S before, StoredEvent event) {
        int due = before == null ? 1 : version(before) + 1;
        if (event.seq() != due) {
            throw Chain.Break.missing(due).refusal(noun(), event.game());
        }
        try {
            return after(before, event, StreamTypes.FORMAT.read(event.type(), event.data()));
        } catch (RuntimeException e) {
            Phrase cause = e instanceof Refusal refusal
                    ? refusal.detail()
                    : Phrase.of("it cannot be read as an event of this {0}", "이 {0}의 기록으로 읽을 수 없습니다", noun());
            throw new Chain.Break(due, cause).refusal(noun(), event.game());
        }
    }

    /** @param events a stream's first events, in order, and at least one */
    default S fold(Iterable<StoredEvent> events) {
        S state = null;
        for (StoredEvent event : events) {
            state = fold(state, event);
        }
        return Objects.requireNonNull(state);
    }
}
