package dev.scorebook.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What competitions and imports ask a kind about the options of a match. The defaults suit a kind that calls them
 * {@code legs}, {@code sets}, {@code bestOf}, {@code playAll} and {@code sides}, and one that has none of them.
 */
public interface MatchOptions {

    /** The names of all of its options. */
    Set<String> optionNames();

    /** The option that makes a match longer, as for a final. */
    default Optional<String> lengthOption() {
        return Optional.of("legs").filter(optionNames()::contains);
    }

    /** The option that seats the players as partners, and gives the number of sides. */
    default String sidesOption() {
        return "sides";
    }

    /** A game's own options over those that it inherits. Two ways to give its length replace each other. */
    default Map<String, Object> optionsOver(Map<String, Object> inherited, Map<String, Object> own) {
        Map<String, Object> options = new TreeMap<>(inherited);
        if (own.containsKey("legs") || own.containsKey("bestOf")) {
            options.keySet().removeAll(List.of("legs", "bestOf"));
        }
        if (own.containsKey("legs")) {
            options.remove("playAll");
        }
        options.putAll(own);
        return options;
    }

    default Map<String, Object> inTwoSides(Map<String, Object> options) {
        return optionsOver(options, Map.of(sidesOption(), 2));
    }

    /** What a result on paper has to add up to. Empty for a single leg. */
    default Optional<Phrase> lengthOf(Map<String, Object> options) {
        if (options.containsKey("bestOf")) {
            return Optional.of(
                    Boolean.parseBoolean(String.valueOf(options.get("playAll")))
                            ? Phrase.of("all {0} legs played", "{0}레그 모두 진행", options.get("bestOf"))
                            : Phrase.of("best of {0} legs", "총 {0}레그", options.get("bestOf")));
        }
        if (!String.valueOf(options.getOrDefault("sets", 1)).equals("1")) {
            return Optional.of(Phrase.of(
                    "first to {0} sets, each to {1} legs",
                    "{0}세트 선승, 세트당 {1}레그 선승", options.get("sets"), options.getOrDefault("legs", 1)));
        }
        return Optional.of(String.valueOf(options.getOrDefault("legs", 1)))
                .filter(legs -> !legs.equals("1"))
                .map(legs -> Phrase.of("first to {0} legs", "{0}레그 선승", legs));
    }

    /** How many sets a result on paper can list. A match that is played in legs alone is one. */
    default int mostSets(Map<String, Object> options) {
        return 2 * Integer.parseInt(String.valueOf(options.getOrDefault("sets", 1))) - 1;
    }

    /** The figures beside each player's matches on a league's sheet, under titles that fit its columns. */
    default List<Stat> onSheet() {
        return List.of();
    }

    /** Whether the first finish ends the game. */
    default boolean isOneLeg(Map<String, String> options) {
        return Stream.of("legs", "sets", "bestOf")
                .allMatch(option -> options.getOrDefault(option, "1").equals("1"));
    }
}
