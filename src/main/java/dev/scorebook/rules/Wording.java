package dev.scorebook.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A refusal's cause, in parts. Programs and terminals get the parts' text. A page puts its own label in place of a field,
 * and a player's name in place of a seat, and leaves out the asides. So a {@link Particles particle} after one of
 * those keeps both forms until the parts are joined.
 */
public record Wording(List<Part> en, List<Part> ko) {
    /** @param aside set on what is of use only to someone who writes requests */
    public record Part(
            String text,
            @Nullable String field,
            @Nullable Integer seat,
            @Nullable Boolean aside) {
        static Part plain(String text) {
            return new Part(text, null, null, null);
        }

        public boolean isPlain() {
            return field == null && seat == null && aside == null;
        }
    }

    /** Fills the slots as a {@link Phrase} does. A value that is itself a wording keeps its parts. */
    public static Wording of(String en, String ko, @Nullable Object... values) {
        return new Wording(fill(en, Language.EN, values), fill(ko, Language.KO, values));
    }

    /** A parameter's name, or a field's path in the body. */
    public static Wording field(String name) {
        return field(name, Phrase.plain(name));
    }

    public static Wording field(String name, Phrase called) {
        return one(called, name, null, null);
    }

    public static Wording seat(int seat) {
        return one(Phrase.of("seat {0}", "{0}번 자리", seat), null, seat, null);
    }

    public static Wording aside(String en, String ko, @Nullable Object... values) {
        return one(Phrase.of(en, ko, values), null, null, true);
    }

    public List<Part> in(Language language) {
        return language == Language.KO ? ko : en;
    }

    Phrase phrase() {
        return new Phrase(text(en), text(ko));
    }

    private static String text(List<Part> parts) {
        return Particles.join(parts.stream().map(Part::text).toList());
    }

    private static Wording one(Phrase text, @Nullable String field, @Nullable Integer seat, @Nullable Boolean aside) {
        return new Wording(
                List.of(new Part(text.en(), field, seat, aside)), List.of(new Part(text.ko(), field, seat, aside)));
    }

    private static List<Part> fill(String template, Language language, @Nullable Object... values) {
        List<Part> parts = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int at = Phrase.slotIn(template, 0); at >= 0; at = Phrase.slotIn(template, from)) {
            Object value = values[template.charAt(at + 1) - '0'];
            Particles.attach(text, template.substring(from, at));
            from = at + Phrase.SLOT;
            if (value instanceof Wording wording) {
                parts.add(Part.plain(text.toString()));
                text.setLength(0);
                parts.addAll(wording.in(language));
            } else {
                text.append(value instanceof Phrase phrase ? phrase.in(language) : value);
            }
        }
        parts.add(Part.plain(Particles.attach(text, template.substring(from)).toString()));
        parts.removeIf(part -> part.text().isEmpty());
        return List.copyOf(parts);
    }
}
