package dev.scorebook.game;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Map;
import org.axonframework.common.Registration;
import org.jspecify.annotations.Nullable;

/** The games in play, for commands only. Axon evicts one whose command failed, so the next try reads the store. */
final class GameCache implements org.axonframework.common.caching.Cache {
    private static final int MOST_GAMES = 5000;

    private final Map<Object, Object> games = Caffeine.newBuilder()
            .maximumSize(MOST_GAMES)
            .expireAfterAccess(Duration.ofMinutes(10))
            .softValues()
            .executor(Runnable::run)
            .build()
            .asMap();

    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public <K, V> @Nullable V get(K key) {
        return (V) games.get(key);
    }

    @Override
    public void put(Object key, Object value) {
        games.put(key, value);
    }

    @Override
    public boolean putIfAbsent(Object key, Object value) {
        return games.putIfAbsent(key, value) == null;
    }

    @Override
    public boolean remove(Object key) {
        return games.remove(key) != null;
    }

    @Override
    public boolean containsKey(Object key) {
        return games.containsKey(key);
    }

    @Override
    public Registration registerCacheEntryListener(EntryListener listener) {
        throw new UnsupportedOperationException("nothing listens to this cache");
    }
}
