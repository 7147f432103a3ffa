package dev.scorebook.game;

import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.Map;
import org.axonframework.common.Registration;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The games in play, for commands only. Axon evicts one whose command failed, so the next try reads the store. */
@Component
final class GameCache implements org.axonframework.common.caching.Cache {
    private static final int MOST_GAMES = 5000;

    /**
     * The one longest untouched first. A cache that goes by frequency, as Caffeine does, would keep games that have just
     * finished and turn away those that have just begun.
     */
    private final Map<Object, SoftReference<Object>> games = new LinkedHashMap<>(16, 0.75f, true);

    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public synchronized <K, V> @Nullable V get(K key) {
        SoftReference<Object> game = games.get(key);
        return game == null ? null : (V) game.get();
    }

    @Override
    public synchronized void put(Object key, Object value) {
        games.put(key, new SoftReference<>(value));
        if (games.size() > MOST_GAMES) {
            games.remove(games.keySet().iterator().next());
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
        return games.remove(key) != null;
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
