package dev.scorebook.rules;

import org.jspecify.annotations.Nullable;

/**
 * A figure over a player's finished games, stated as data so that the database can work it out for any range of games.
 *
 * @param field a numeric field of the kind's tally, or {@link #SCORE}. Games where it is null are passed over
 * @param per for a ratio, the field whose sum divides the sum of {@code field}; null for the number of games
 * @param factor what a ratio is multiplied by
 */
public record Stat(
        String name,
        Phrase title,
        Formula formula,
        String field,
        @Nullable String per,
        int factor) {
    /** The seat's score, which every tally has without naming it. */
    public static final String SCORE = "score";

    public static final Stat GAMES = new Stat("games", Phrase.of("Games", "게임 수"), Formula.COUNT, SCORE, null, 1);
    public static final Stat BEST = highest("best", Phrase.of("Best", "최고 점수"), SCORE);
    public static final Stat AVERAGE = new Stat("average", Phrase.of("Average", "평균"), Formula.AVERAGE, SCORE, null, 1);

    public enum Formula {
        COUNT,
        SUM,
        HIGHEST,
        LOWEST,
        /** The highest, but 0 where there is none. */
        LONGEST,
        AVERAGE,
        /** An average from 0 to 1. */
        RATE;

        /** Whether the figure comes from a single game. */
        public boolean isBestOf() {
            return this == HIGHEST || this == LOWEST || this == LONGEST;
        }
    }

    public static Stat sum(String name, Phrase title, String field) {
        return new Stat(name, title, Formula.SUM, field, null, 1);
    }

    public static Stat highest(String name, Phrase title, String field) {
        return new Stat(name, title, Formula.HIGHEST, field, null, 1);
    }

    public static Stat lowest(String name, Phrase title, String field) {
        return new Stat(name, title, Formula.LOWEST, field, null, 1);
    }

    public static Stat longest(String name, Phrase title, String field) {
        return new Stat(name, title, Formula.LONGEST, field, null, 1);
    }

    public static Stat average(String name, Phrase title, String field, String per) {
        return new Stat(name, title, Formula.AVERAGE, field, per, 1);
    }

    public static Stat rate(String name, Phrase title, String field, String per) {
        return new Stat(name, title, Formula.RATE, field, per, 1);
    }

    public Stat times(int by) {
        return new Stat(name, title, formula, field, per, by);
    }
}
