package dev.scorebook.kinds.dartboard;

import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a match is played to, and by whom.
 *
 * @param legs to win a set, and {@code sets} to win the match; both 1 where {@code bestOf} decides instead
 * @param teams whether the even seats are one side and the odd seats the other
 * @param setsAlternate whether a set is begun by the seat after the one that began the set before
 */
public record MatchFormat(int legs, int sets, @Nullable Integer bestOf, boolean teams, boolean setsAlternate) {
    public static final int MOST_LEGS = 99;

    /** Null for singles. */
    public static @Nullable Integer sidesOf(Options options) {
        return options.number("sides", 2, 2).orElse(null);
    }

    public MatchFormat checked() {
        if (bestOf != null && (legs > 1 || sets > 1)) {
            throw Refusal.badRequest(
                            "a match is either the best of some legs{0} or the first to some{1}, not both",
                            "총 레그 수{0}와 선승 수{1}는 함께 정할 수 없습니다",
                            Wording.aside(" (bestOf)", "(bestOf)"),
                            Wording.aside(" (legs, sets)", "(legs, sets)"))
                    .about("options.bestOf");
        }
        return this;
    }

    public boolean severalLegs() {
        return legs > 1 || sets > 1 || (bestOf != null && bestOf > 1);
    }

    /** As a caller announces it, after what the game itself is. */
    public Phrase announced(List<Phrase> game) {
        List<Phrase> parts = new ArrayList<>(game);
        if (sets > 1) {
            parts.add(Phrase.of("first to {0} sets", "{0}세트 선승", sets));
        }
        if (legs > 1) {
            parts.add(
                    sets > 1
                            ? Phrase.of("{0} legs win a set", "세트당 {0}레그 선승", legs)
                            : Phrase.of("first to {0} legs", "{0}레그 선승", legs));
        }
        if (bestOf != null && bestOf > 1) {
            parts.add(Phrase.of("best of {0} legs", "총 {0}레그", bestOf));
        }
        if (teams) {
            parts.add(Phrase.of("two sides", "팀전"));
        }
        return Phrase.join(", ", parts);
    }
}
