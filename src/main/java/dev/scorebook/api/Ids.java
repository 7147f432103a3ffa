package dev.scorebook.api;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Ids as they appear in addresses. */
public final class Ids {
    private static final Pattern SHAPE = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private Ids() {}

    public static Optional<UUID> parse(String text) {
        return SHAPE.matcher(text).matches() ? Optional.of(UUID.fromString(text)) : Optional.empty();
    }

    /** Text that is no id at all is as absent as an unknown one. */
    public static UUID of(Phrase what, String text) {
        return parse(text).orElseThrow(() -> notFound(what, text));
    }

    public static Refusal notFound(Phrase what, Object id) {
        String quoted = Phrase.quote(id.toString());
        // A name tells a reader what is missing, and an id does not.
        Object which = parse(id.toString()).isPresent() ? Wording.aside(" {0}", " {0}", quoted) : " " + quoted;
        return Refusal.Code.NOT_FOUND.because("there is no {0}{1}", "{0}{1}을(를) 찾을 수 없습니다", what, which);
    }
}
