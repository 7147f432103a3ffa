package dev.scorebook.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How a log with a row for each visit to the board becomes notation. The defaults write darts as T20, and visits as 60 or 40@2. */
public interface VisitNotation {

    /** @param words a visit's darts as a log has them, in plain form, with a dash for an empty cell */
    default String visit(List<String> words) {
        // Points alone do not say which bed was hit: 18 is a single, a double or a treble.
        if (words.stream().allMatch(word -> word.matches("\\d\\d?|-"))) {
            List<Integer> points = words.stream()
                    .map(word -> word.equals("-") ? 0 : Integer.parseInt(word))
                    .toList();
            int last = IntStream.range(0, points.size())
                    .filter(dart -> points.get(dart) > 0)
                    .max()
                    .orElse(-1);
            return visit(points.stream().mapToInt(Integer::intValue).sum(), last + 1);
        }
        return words.stream().map(VisitNotation::dart).collect(Collectors.joining(" "));
    }

    /** @param darts how many it took, in case it is a finish; 0 if that is not known */
    default String visit(int points, int darts) {
        return points + (darts >= 1 && darts <= 3 ? "@" + darts : "");
    }

    /** A word for each move of such a visit, with the darts that the log left out. */
    default List<String> movesOf(String visit, int remaining) {
        List<String> words = new ArrayList<>(Notation.groups(visit));
        if (words.get(0).matches("\\d+@\\d") && Notation.number(words.get(0).replaceFirst("@.*", "")) != remaining) {
            words.set(0, words.get(0).replaceFirst("@.*", ""));
        }
        if (words.size() > 3) {
            throw Refusal.illegalMove("a visit has at most three darts", "한 라운드의 다트는 세 개까지입니다");
        }
        if (!words.get(0).matches("[\\d@]+|BUST")) {
            words.addAll(Collections.nCopies(3 - words.size(), "MISS"));
        }
        return words;
    }

    private static String dart(String word) {
        return switch (word) {
            case "0", "-", "M", "OUT", "S0" -> "MISS";
            case "25", "OB", "SBULL" -> "SB";
            case "50", "DBULL", "BULLSEYE" -> "DB";
            default -> word.matches("\\d\\d?") ? "S" + word : word;
        };
    }
}
