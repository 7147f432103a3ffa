package dev.scorebook.rules;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Something said to a player, in both languages. The two stand side by side in the code, so that neither can be left
 * out and a kind of game brings its own words with it.
 */
public record Phrase(String en, String ko) {
    /** The length of a slot, such as <code>{0}</code>. */
    static final int SLOT = 3;

    private static final int LONGEST_QUOTE = 40;

    /** Fills the slots {@code {0}} to {@code {9}}. A value that is itself a phrase is said in the same language. */
    public static Phrase of(String en, String ko, @Nullable Object... values) {
        return new Phrase(fill(en, Language.EN, values), fill(ko, Language.KO, values));
    }

    /** Text that reads the same in every language, such as notation. */
    public static Phrase plain(String text) {
        return new Phrase(text, text);
    }

    /** A user's text inside a message: short, and with nothing in it that a terminal would act on. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints()
                .limit(LONGEST_QUOTE)
                .forEach(point ->
                        quoted.append(Text.isUnprintable(point) ? "<" + Text.codeOf(point) + ">" : Text.of(point)));
        return quoted.append(Text.length(text) > LONGEST_QUOTE ? "…\"" : "\"").toString();
    }

    public static Phrase join(String separator, List<Phrase> phrases) {
        return new Phrase(
                phrases.stream().map(Phrase::en).collect(Collectors.joining(separator)),
                phrases.stream().map(Phrase::ko).collect(Collectors.joining(separator)));
    }

    public String in(Language language) {
        return language == Language.KO ? ko : en;
    }

    private static String fill(String template, Language language, @Nullable Object... values) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int at = slotIn(template, 0); at >= 0; at = slotIn(template, from)) {
            Object value = values[template.charAt(at + 1) - '0'];
            Particles.attach(text, template.substring(from, at))
                    .append(value instanceof Phrase phrase ? phrase.in(language) : value);
            from = at + SLOT;
        }
        return from == 0
                ? template
                : Particles.attach(text, template.substring(from)).toString();
    }

    /** Where the next slot begins, or -1. A sheet fills hundreds at each tap, too many for a pattern in a browser. */
    static int slotIn(String template, int from) {
        for (int at = template.indexOf('{', from); at >= 0; at = template.indexOf('{', at + 1)) {
            if (template.startsWith("}", at + 2) && template.charAt(at + 1) >= '0' && template.charAt(at + 1) <= '9') {
                return at;
            }
        }
        return -1;
    }
}
