package dev.scorebook.kinds.typing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which keys to practise, over many games. {@code keys} has all of them, for a heat map.
 *
 * @param nextLesson the first still to pass after the one passed last, and then from the start; null once all are
 * @param drilled the keys of the latest drill
 */
public record KeyReport(
        List<Key> slowestKeys,
        List<Key> mostMissedKeys,
        List<Key> keys,
        List<Integer> lessonsPassed,
        @Nullable Integer nextLesson,
        List<Drilled> drilled) {
    private static final int LISTED = 5;

    /** @param meanMs the time to reach the key from the one before; null if it was never timed */
    public record Key(
            String key, int due, int missed, @Nullable Long meanMs) {
        public @Nullable Double missRate() {
            return due == 0 ? null : Double.valueOf((double) missed / due);
        }
    }

    /** A key in the games before a drill, and in that drill and those since. */
    public record Drilled(Key before, Key since) {}

    /** @param played oldest first */
    static KeyReport of(Stream<TypingTally> played) {
        Map<String, KeyCount> total = new TreeMap<>();
        List<Integer> passed = new ArrayList<>();
        Map<String, KeyCount> before = new LinkedHashMap<>();
        Map<String, KeyCount> since = new HashMap<>();
        played.forEachOrdered(game -> {
            if (!game.drilled().isEmpty()) {
                before.clear();
                since.clear();
                game.drilled().forEach(key -> before.put(key, total.getOrDefault(key, KeyCount.NONE)));
            }
            game.keys().forEach((key, count) -> {
                total.merge(key, count, KeyCount::plus);
                since.merge(key, count, KeyCount::plus);
            });
            Optional.ofNullable(game.passed()).ifPresent(passed::add);
        });
        List<Key> keys = total.entrySet().stream()
                .map(entry -> key(entry.getKey(), entry.getValue()))
                .toList();
        return new KeyReport(
                highest(keys, KeyReport::slowness, LISTED),
                highest(keys, Key::missed, LISTED),
                keys,
                List.copyOf(new TreeSet<>(passed)),
                lessonAfter(passed),
                before.entrySet().stream()
                        .map(was -> new Drilled(
                                key(was.getKey(), was.getValue()),
                                key(was.getKey(), since.getOrDefault(was.getKey(), KeyCount.NONE))))
                        .toList());
    }

    /** The most missed of those that can be practised, or else the slowest. */
    List<String> weakest(Predicate<String> usable, int most) {
        List<Key> those = keys.stream().filter(key -> usable.test(key.key())).toList();
        List<Key> missed = highest(those, Key::missed, most);
        return (missed.isEmpty() ? highest(those, KeyReport::slowness, most) : missed)
                .stream().map(Key::key).toList();
    }

    private static @Nullable Integer lessonAfter(List<Integer> passed) {
        int latest = passed.isEmpty() ? 0 : passed.get(passed.size() - 1);
        return IntStream.range(latest, latest + KeyLessons.LAST)
                .mapToObj(place -> place % KeyLessons.LAST + 1)
                .filter(lesson -> !passed.contains(lesson))
                .findFirst()
                .orElse(null);
    }

    private static long slowness(Key key) {
        return Objects.requireNonNullElse(key.meanMs(), 0L);
    }

    private static Key key(String key, KeyCount count) {
        return new Key(
                key, count.due(), count.missed(), count.timed() == 0 ? null : Long.valueOf(count.ms() / count.timed()));
    }

    private static List<Key> highest(List<Key> keys, ToLongFunction<Key> figure, int most) {
        return keys.stream()
                .filter(key -> figure.applyAsLong(key) > 0)
                .sorted(Comparator.comparingLong(figure).reversed())
                .limit(most)
                .toList();
    }
}
