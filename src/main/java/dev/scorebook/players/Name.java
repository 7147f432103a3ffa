package dev.scorebook.players;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Text;
import java.text.Normalizer;
import java.util.Locale;

/**
 * A player's name.
 *
 * @param key what two spellings of one name share, whatever their case, spacing and Unicode form
 */
public record Name(String shown, String key) {
    private static final int LONGEST = 100;

    public static Name of(String written) {
        String shown = Text.line(Phrase.of("a name", "이름"), written, LONGEST);
        return new Name(shown, fold(shown));
    }

    static String fold(String text) {
        String folded = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
        return Normalizer.normalize(folded, Normalizer.Form.NFKC);
    }
}
