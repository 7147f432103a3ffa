package dev.scorebook.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable list that grows and shrinks at its end in constant time, so that every state of a game can be kept. */
public final class Trail<T> {
    private record Link<T>(T value, Trail<T> earlier) {}

    private final @Nullable Link<T> end;
    private final int size;

    private Trail(@Nullable Link<T> end, int size) {
        this.end = end;
        this.size = size;
    }

    public static <T> Trail<T> empty() {
        return new Trail<>(null, 0);
    }

    public Trail<T> with(T value) {
        return new Trail<>(new Link<>(value, this), size + 1);
    }

    public Trail<T> withoutLast() {
        return end == null ? this : end.earlier();
    }

    public Optional<T> last() {
        return end == null ? Optional.empty() : Optional.of(end.value());
    }

    public int size() {
        return size;
    }

    /** Oldest first. */
    public List<T> toList() {
        List<T> values = new ArrayList<>(size);
        for (Link<T> link = end; link != null; link = link.earlier().end) {
            values.add(link.value());
        }
        Collections.reverse(values);
        return Collections.unmodifiableList(values);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Trail<?> trail && size == trail.size && toList().equals(trail.toList());
    }

    @Override
    public int hashCode() {
        return toList().hashCode();
    }
}
