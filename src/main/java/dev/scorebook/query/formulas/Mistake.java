package dev.scorebook.query.formulas;

import dev.scorebook.rules.Phrase;

/**
 * What is wrong with a formula, which is cut in three at the place.
 *
 * @param word empty where something is missing at the end
 */
public record Mistake(String before, String word, String after, Phrase why) {
    static final class Found extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final transient Mistake mistake;

        Found(String text, int start, int end, Phrase why) {
            super(null, null, false, false);
            mistake = new Mistake(text.substring(0, start), text.substring(start, end), text.substring(end), why);
        }

        Mistake mistake() {
            return mistake;
        }
    }

    public Phrase detail() {
        int place = before.length() + 1;
        return word.isEmpty()
                ? Phrase.of("at character {0}, {1}", "{0}번째 글자: {1}", place, why)
                : Phrase.of("{2} at character {0} {1}", "{0}번째 글자의 {2}: {1}", place, why, Phrase.quote(word));
    }
}
