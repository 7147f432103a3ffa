package dev.scorebook.web;

import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import org.jspecify.annotations.Nullable;

/** The language that a template speaks. It is all that one compiled for the browser knows of a {@link Visit}. */
public interface Voice {
    Language language();

    /** Short, because templates say it on nearly every line. */
    default String t(String en, String ko, @Nullable Object... values) {
        return Phrase.of(en, ko, values).in(language());
    }

    default String t(Phrase phrase) {
        return phrase.in(language());
    }
}
