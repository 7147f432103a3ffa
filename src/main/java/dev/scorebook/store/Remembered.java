package dev.scorebook.store;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Holds a cache of what the database had. A failover can lose commits and then give their numbers again, so each
 * {@linkplain Database#era era} begins with an empty one.
 */
public final class Remembered<T> {
    private record Held<T>(int era, T cache) {}

    private final Database database;
    private final Supplier<T> empty;
    private final AtomicReference<Held<T>> held;

    public Remembered(Database database, Supplier<T> empty) {
        this.database = database;
        this.empty = empty;
        held = new AtomicReference<>(new Held<>(database.era(), empty.get()));
    }

    /** Take it before reading what is to be put into it, so that a late answer goes into the cache of its own era. */
    public T get() {
        int era = database.era();
        return held.updateAndGet(known -> known.era() >= era ? known : new Held<>(era, empty.get()))
                .cache();
    }

    /** For work that adds the database's answers to the cache's. It is done again if another server gave them. */
    public <R> R read(Function<T, R> work) {
        int era = database.era();
        R result = work.apply(get());
        return database.era() == era ? result : read(work);
    }
}
