package dev.scorebook.kinds.darts;

import dev.scorebook.rules.Move;

/**
 * @param power 1, 2 or 3, for the single, double or triple area
 * @param star doubles this throw and the same player's previous one
 * @param miss negates this throw
 */
public record DartThrown(int seat, int number, int power, boolean star, boolean miss) implements Move {
    static final String AREAS = "SDT";

    /** What the throw is worth before the next one's star. */
    int points() {
        return (int) Math.pow(number, power) * (star ? 2 : 1) * (miss ? -1 : 1);
    }

    String notation() {
        return String.valueOf(number) + AREAS.charAt(power - 1) + (star ? "*" : "") + (miss ? "#" : "");
    }
}
