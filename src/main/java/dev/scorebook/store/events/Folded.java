package dev.scorebook.store.events;

import org.jspecify.annotations.Nullable;

/**
 * A stream's state, and where its events lie in the log.
 *
 * @param started the position of its first event
 * @param last that of the last event in the state
 */
public record Folded<S>(S state, long started, long last) {
    /** @param before null for the first event */
    public static <S> Folded<S> after(StreamType<S> type, @Nullable Folded<S> before, Logged next) {
        return before == null
                ? new Folded<>(type.fold(null, next.event()), next.position(), next.position())
                : new Folded<>(type.fold(before.state(), next.event()), before.started(), next.position());
    }

    /** Null if the stream had not begun by the position. */
    public static <S> @Nullable Folded<S> upTo(long position, StreamType<S> type, Iterable<Logged> events) {
        Folded<S> folded = null;
        for (Logged logged : events) {
            if (logged.position() > position) {
                break;
            }
            folded = after(type, folded, logged);
        }
        return folded;
    }
}
