package dev.scorebook.kinds.typing;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which keys to practise, over many games. {@code keys} has all of them, for a heat map. */
public record KeyReport(List<Key> slowestKeys, List<Key> mostMissedKeys, List<Key> keys) {
    private static final int LISTED = 5;

    /** @param meanMs the time to reach the key from the one before; null if it was never timed */
    public record Key(
            String key, int due, int missed, @Nullable Long meanMs) {}

    static KeyReport of(Stream<TypingTally> games) {
        Map<String, KeyCount> total = new TreeMap<>();
        games.forEach(game -> game.keys().forEach((key, count) -> total.merge(key, count, KeyCount::plus)));
        List<Key> keys = total.entrySet().stream()
                .map(entry -> key(entry.getKey(), entry.getValue()))
                .toList();
        return new KeyReport(
                highest(keys, key -> Objects.requireNonNullElse(key.meanMs(), 0L)), highest(keys, Key::missed), keys);
    }

    private static Key key(String key, KeyCount count) {
        return new Key(
                key, count.due(), count.missed(), count.timed() == 0 ? null : Long.valueOf(count.ms() / count.timed()));
    }

    private static List<Key> highest(List<Key> keys, ToLongFunction<Key> figure) {
        return keys.stream()
                .filter(key -> figure.applyAsLong(key) > 0)
                .sorted(Comparator.comparingLong(figure).reversed())
                .limit(LISTED)
                .toList();
    }
}
