package dev.scorebook.rules;

import java.util.Map;

/**
 * Players ranked by one stat, highest first.
 *
 * @param only the value that a game must have for each of these facets
 */
public record Board(String id, Phrase title, Stat stat, int minGames, Map<String, String> only) {

    public Board(String id, Phrase title, Stat stat, int minGames) {
        this(id, title, stat, minGames, Map.of());
    }
}
