package dev.scorebook.rules;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A game's options as they were given, in JSON or as {@code KEY=VALUE}. A kind asks for those it knows. */
public final class Options {
    private final Map<String, ?> given;
    private final Set<String> known = new LinkedHashSet<>();

    public Options(Map<String, ?> given) {
        this.given = given;
    }

    /** For a field or a parameter that has a few fixed values. */
    public static String oneOf(String field, String value, List<String> choices) {
        if (!choices.contains(value)) {
            throw Refusal.badRequest(
                    "{0} must be one of {1}, not {2}",
                    "{0}은(는) {1} 중 하나여야 합니다. 받은 값: {2}",
                    Wording.field(field),
                    String.join(", ", choices),
                    Phrase.quote(value));
        }
        return value;
    }

    public Optional<String> choice(String name, List<String> choices) {
        return take(name).map(value -> {
            if (value instanceof String text && choices.contains(text.toLowerCase(Locale.ROOT))) {
                return text.toLowerCase(Locale.ROOT);
            }
            throw wrong(name, value, Phrase.of("one of {0}", "{0} 중 하나", String.join(", ", choices)));
        });
    }

    public Optional<Integer> number(String name, int least, int most) {
        return take(name).map(value -> {
            String digits = value.toString();
            if (digits.matches("\\d+") && Notation.number(digits) >= least && Notation.number(digits) <= most) {
                return Notation.number(digits);
            }
            throw wrong(name, value, Phrase.of("a whole number from {0} to {1}", "{0}부터 {1}까지의 정수", least, most));
        });
    }

    /** A JSON boolean, or the word for one. */
    public Optional<Boolean> flag(String name) {
        return take(name).map(value -> switch (value.toString().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw wrong(name, value, Phrase.of("true or false", "true 또는 false"));
        });
    }

    /** A JSON array of strings, or one string with commas in it. */
    public Optional<List<String>> list(String name, int longest) {
        return take(name).map(value -> {
            List<?> items = value instanceof List<?> list
                    ? list
                    : List.of(value.toString().split(",", -1));
            if (!items.isEmpty() && items.size() <= longest && items.stream().allMatch(String.class::isInstance)) {
                return items.stream().map(String.class::cast).toList();
            }
            throw wrong(name, value, Phrase.of("a list of 1 to {0} strings", "문자열 1~{0}개의 목록", longest));
        });
    }

    /** The names of a kind's options. */
    public static Set<String> of(Rules rules) {
        Options none = new Options(Map.of());
        rules.setUp(none);
        return none.known;
    }

    /** Call once the kind has asked for all of its options. */
    void refuseUnknown(String kind) {
        for (String name : given.keySet()) {
            if (!known.contains(name)) {
                Phrase offered = known.isEmpty() ? Phrase.of("none", "없음") : Phrase.plain(String.join(", ", known));
                throw Refusal.badRequest(
                                "{0} has no option {1} (it has: {2})",
                                "{0}에는 {1} 옵션이 없습니다 (가능한 옵션: {2})", kind, Phrase.quote(name), offered)
                        .about("options." + name);
            }
        }
    }

    /** An option, as a refusal names it. */
    public static Wording field(String name) {
        return Wording.field("options." + name, Phrase.of("option {0}", "{0} 옵션", name));
    }

    private Optional<Object> take(String name) {
        known.add(name);
        return Optional.ofNullable(given.get(name));
    }

    private static Refusal wrong(String name, Object value, Phrase expected) {
        return Refusal.badRequest(
                "{0} must be {1}, not {2}",
                "{0}은(는) {1}여야 합니다. 받은 값: {2}", field(name), expected, Phrase.quote(value.toString()));
    }
}
