package dev.scorebook.cqrs.commands;

import dev.scorebook.store.Database;
import dev.scorebook.store.Remembered;
import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.Map;
import org.axonframework.common.Registration;
import org.jspecify.annotations.Nullable;

/** The active streams of one type, for commands only. Axon evicts one whose command failed, so the next try reads the store. */
final class AggregateCache implements org.axonframework.common.caching.Cache {
    private static final int MOST = 5000;

    /**
     * The one longest untouched first. A cache that goes by frequency, as Caffeine does, would keep streams that have just
     * finished and turn away those that have just begun.
     */
    private final Remembered<Map<Object, SoftReference<Object>>> aggregates;

    AggregateCache(Database database) {
        aggregates = new Remembered<>(database, () -> new LinkedHashMap<>(16, 0.75f, true));
    }

    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public synchronized <K, V> @Nullable V get(K key) {
        SoftReference<Object> held = aggregates.get().get(key);
        return held == null ? null : (V) held.get();
    }

    @Override
    public synchronized void put(Object key, Object value) {
        Map<Object, SoftReference<Object>> held = aggregates.get();
        held.put(key, new SoftReference<>(value));
        if (held.size() > MOST) {
            held.remove(held.keySet().iterator().next());
        }
    }

    @Override
    public synchronized boolean putIfAbsent(Object key, Object value) {
        boolean absent = !containsKey(key);
        if (absent) {
            put(key, value);
        }
        return absent;
    }

    @Override
    public synchronized boolean remove(Object key) {
        return aggregates.get().remove(key) != null;
    }

    @Override
    public synchronized void removeAll() {
        aggregates.get().clear();
    }

    @Override
    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    @Override
    public Registration registerCacheEntryListener(EntryListener listener) {
        throw new UnsupportedOperationException("nothing listens to this cache");
    }
}
