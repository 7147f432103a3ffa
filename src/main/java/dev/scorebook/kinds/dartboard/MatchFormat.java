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
 * @param playAll whether all of the {@code bestOf} legs are played, also once the match is decided
 * @param teams whether the even seats are one side and the odd seats the other
 * @param setsAlternate whether a set is begun by the seat after the one that began the set before
 */
public record MatchFormat(
        int legs, int sets, @Nullable Integer bestOf, boolean playAll, boolean teams, boolean setsAlternate) {
    public static final int MOST_LEGS = 99;

    /** Null for singles. */
    public static @Nullable Integer sidesOf(Options options) {
        return options.number("sides", 2, 2).orElse(null);
    }

    /** Null unless it is asked for, so that it is not among every game's stored options. */
    public static @Nullable Boolean playAllOf(Options options) {
        return options.flag("playAll").filter(Boolean::booleanValue).orElse(null);
    }

    public MatchFormat checked() {
        if (playAll && bestOf == null) {
            throw Refusal.badRequest(
                            "to play all legs{0}, say how many the match is the best of{1}",
                            "모든 레그를 치려면{0} 총 레그 수{1}를 정하세요",
                            Wording.aside(" (playAll)", "(playAll)"),
                            Wording.aside(" (bestOf)", "(bestOf)"))
                    .about("options.playAll");
        }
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
            parts.add(
                    playAll
                            ? Phrase.of("all {0} legs played", "{0}레그 모두 진행", bestOf)
                            : Phrase.of("best of {0} legs", "총 {0}레그", bestOf));
        }
        if (teams) {
            parts.add(Phrase.of("two sides", "팀전"));
        }
        return Phrase.join(", ", parts);
    }
}
