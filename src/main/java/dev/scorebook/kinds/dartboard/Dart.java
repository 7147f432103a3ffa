package dev.scorebook.kinds.dartboard;

import dev.scorebook.rules.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a dart landed on a standard board.
 *
 * @param number 1 to 20, 25 for the bull, or 0 for a miss
 * @param times 1, 2 or 3 for a single, a double or a treble, and 0 for a miss. The inner bull is a double
 */
public record Dart(int number, int times) {
    public static final int BULL = 25;
    public static final int IN_A_VISIT = 3;
    public static final Dart MISS = new Dart(0, 0);

    /** Clockwise from the top. */
    public static final List<Integer> AROUND_THE_BOARD =
            List.of(20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5);

    private static final String RINGS = "SDT";
    private static final Pattern WRITTEN = Pattern.compile("([SDT])(B|\\d\\d?)");

    public Dart {
        if (!exists(number, times) && (number != 0 || times != 0)) {
            throw new IllegalArgumentException("a board has no " + times + " times " + number);
        }
    }

    /** Every dart that scores, from the bull and then 20 downwards. */
    public static List<Dart> scoring() {
        List<Dart> darts = new ArrayList<>();
        for (int number = BULL; number >= 1; number--) {
            for (int times = 3; times >= 1; times--) {
                if (exists(number, times)) {
                    darts.add(new Dart(number, times));
                }
            }
        }
        return List.copyOf(darts);
    }

    /** @param word in its {@linkplain Notation#plain plain} form */
    public static Optional<Dart> read(String word) {
        if (word.equals("MISS")) {
            return Optional.of(MISS);
        }
        Matcher parts = WRITTEN.matcher(word);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int number = parts.group(2).equals("B") ? BULL : Notation.number(parts.group(2));
        int times = RINGS.indexOf(parts.group(1)) + 1;
        return exists(number, times) ? Optional.of(new Dart(number, times)) : Optional.empty();
    }

    private static boolean exists(int number, int times) {
        return times >= 1 && (number == BULL ? times <= 2 : times <= 3 && number >= 1 && number <= 20);
    }

    public int points() {
        return number * times;
    }

    public String notation() {
        return times == 0 ? "MISS" : RINGS.charAt(times - 1) + (number == BULL ? "B" : String.valueOf(number));
    }
}
