package dev.scorebook.rules;

import java.util.Map;

/**
 * Players ranked by one stat. The built-in boards and those that referees make are all of this one kind.
 *
 * @param only the value that a game must have for each of these facets
 */
public record Board(
        String id, Phrase title, Stat stat, int minGames, Map<String, String> only, boolean descending, Scores scores) {

    /** What the stat's scores are. */
    public enum Scores {
        GAMES(false, false),
        /** The total of a player's first three games of one day. */
        SERIES(true, false),
        GAMES_WITH_HANDICAP(false, true),
        SERIES_WITH_HANDICAP(true, true);

        public final boolean series;
        public final boolean handicapped;

        Scores(boolean series, boolean handicapped) {
            this.series = series;
            this.handicapped = handicapped;
        }
    }

    public Board(String id, Phrase title, Stat stat, int minGames) {
        this(id, title, stat, minGames, Map.of());
    }

    public Board(String id, Phrase title, Stat stat, int minGames, Map<String, String> only) {
        this(id, title, stat, minGames, only, true, Scores.GAMES);
    }

    public static Board bestOf(String id, Phrase title, Scores scores) {
        return new Board(id, title, Stat.BEST, 1, Map.of(), true, scores);
    }
}
