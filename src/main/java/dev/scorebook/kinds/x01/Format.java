package dev.scorebook.kinds.x01;

import dev.scorebook.kinds.dartboard.MatchFormat;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Rules;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a match is played to.
 *
 * @param legs to win a set, and {@code sets} to win the match; both 1 where {@code bestOf} decides instead
 * @param playAll true where all of those are played, and otherwise null
 * @param sides 2 for doubles, trebles or fours; null for singles
 * @param alternate {@code sets}, or null where the throw simply moves on with each leg
 */
public record Format(
        int start,
        String in,
        String out,
        int legs,
        int sets,
        @Nullable Integer bestOf,
        @Nullable Boolean playAll,
        @Nullable Integer sides,
        @Nullable String alternate)
        implements Rules.Setup {
    public static final Format USUAL = new Format(501, "single", "double", 1, 1, null, null, null, null);
    public static final int LOWEST_START = 2;
    public static final int HIGHEST_START = 1001;
    public static final int MOST_LEGS = MatchFormat.MOST_LEGS;

    static Format of(Options options) {
        Format format = new Format(
                options.number("start", LOWEST_START, HIGHEST_START).orElse(USUAL.start),
                options.choice("in", List.of("single", "double")).orElse(USUAL.in),
                options.choice("out", List.of("double", "single", "master")).orElse(USUAL.out),
                options.number("legs", 1, MOST_LEGS).orElse(USUAL.legs),
                options.number("sets", 1, MOST_LEGS).orElse(USUAL.sets),
                options.number("bestOf", 1, MOST_LEGS).orElse(null),
                MatchFormat.playAllOf(options),
                MatchFormat.sidesOf(options),
                options.choice("alternate", List.of("legs", "sets"))
                        .filter("sets"::equals)
                        .orElse(null));
        format.match().checked();
        return format;
    }

    MatchFormat match() {
        return new MatchFormat(legs, sets, bestOf, playAll != null, sides != null, alternate != null);
    }

    @Override
    public Play begin(int seats, Instant at) {
        return X01Game.begin(this, seats);
    }

    public boolean severalLegs() {
        return match().severalLegs();
    }

    /** As a caller announces it: "501, double out, first to 3 legs". */
    public Phrase announced() {
        List<Phrase> parts = new ArrayList<>(List.of(Phrase.plain(String.valueOf(start))));
        if (needsDoubleIn(start)) {
            parts.add(Phrase.of("double in", "더블 인"));
        }
        parts.add(outRule().title());
        return match().announced(parts);
    }

    Out outRule() {
        return switch (out) {
            case "single" -> Out.SINGLE;
            case "master" -> Out.MASTER;
            default -> Out.DOUBLE;
        };
    }

    /** A player is in once they have scored, so a bust in the opening visit leaves them out. */
    boolean needsDoubleIn(int remaining) {
        return remaining == start && in.equals("double");
    }

    /** Each option that is not the usual one, as {@code KEY=VALUE}. */
    List<String> unusual() {
        List<String> words = new ArrayList<>(written());
        words.removeAll(USUAL.written());
        return words;
    }

    private List<String> written() {
        return List.of(
                "start=" + start,
                "in=" + in,
                "out=" + out,
                "legs=" + legs,
                "sets=" + sets,
                "bestOf=" + bestOf,
                "playAll=" + playAll,
                "sides=" + sides,
                "alternate=" + (sets > 1 ? alternate : null));
    }
}
