package dev.scorebook.rules;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Something said to a player, in both languages. The two stand side by side in the code, so that neither can be left
 * out and a kind of game brings its own words with it.
 */
public record Phrase(String en, String ko) {
    static final Pattern SLOT = Pattern.compile("\\{(\\d)}");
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
                .forEach(point -> quoted.append(
                        Text.isUnprintable(point)
                                ? String.format(Locale.ROOT, "<U+%04X>", point)
                                : Character.toString(point)));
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
        return SLOT.matcher(template).replaceAll(slot -> {
            Object value = values[Integer.parseInt(slot.group(1))];
            return Matcher.quoteReplacement(
                    value instanceof Phrase phrase ? phrase.in(language) : String.valueOf(value));
        });
    }
}
