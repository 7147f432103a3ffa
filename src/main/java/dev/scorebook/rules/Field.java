package dev.scorebook.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A number of one seat in one finished game.
 *
 * @param toldBy a field of the tally that is 0 where the game cannot tell this one, as a bare total has no frames to
 *     count strikes in. This one is then null, whatever the tally says
 */
public record Field(String id, Phrase title, @Nullable String toldBy) {
    public static final Field SCORE = of(Stat.SCORE, "Score", "점수");
    public static final Field RESULT = of("result", "Result", "결과");

    public static Field of(String id, String en, String ko) {
        return new Field(id, Phrase.of(en, ko), null);
    }

    public Field toldBy(String other) {
        return new Field(id, title, other);
    }

    /** Those that every game has, and then the kind's own. */
    public static List<Field> allOf(Rules rules) {
        Map<String, Field> all = new LinkedHashMap<>();
        Stream.concat(Stream.of(SCORE, RESULT), rules.fields().stream()).forEach(field -> all.put(field.id, field));
        rules.stats().stream().flatMap(Field::countedBy).forEach(id -> all.putIfAbsent(id, of(id, id, id)));
        return List.copyOf(all.values());
    }

    /** The ids of a stat's one or two fields. */
    public static Stream<String> countedBy(Stat stat) {
        return Stream.concat(Stream.of(stat.field()), Stream.ofNullable(stat.per()));
    }

    public static Field named(Rules rules, String id) {
        return allOf(rules).stream()
                .filter(field -> field.id.equals(id))
                .findFirst()
                .orElseThrow();
    }
}
