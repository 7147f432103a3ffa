package dev.scorebook.kinds.bowling;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The pins left standing, as they are written and as they lie. */
public final class Leave {
    /** By pin, from the left: 7 | 4 | 2, 8 | 1, 5 | 3, 9 | 6 | 10. */
    private static final List<Integer> COLUMNS = List.of(3, 2, 4, 1, 3, 5, 0, 2, 4, 6);

    /** Two pins side by side, and the one just ahead of both. */
    private static final List<List<Integer>> NEIGHBOURS = List.of(
            List.of(2, 3, 1),
            List.of(4, 5, 2),
            List.of(5, 6, 3),
            List.of(7, 8, 4),
            List.of(8, 9, 5),
            List.of(9, 10, 6));

    private Leave() {}

    public static int columnOf(int pin) {
        return COLUMNS.get(pin - 1);
    }

    static boolean isSplit(List<Integer> pins) {
        if (pins.size() < 2 || pins.contains(1)) {
            return false;
        }
        TreeSet<Integer> columns = pins.stream().map(Leave::columnOf).collect(Collectors.toCollection(TreeSet::new));
        return columns.last() - columns.first() >= columns.size()
                || NEIGHBOURS.stream()
                        .anyMatch(three -> pins.containsAll(three.subList(0, 2)) && !pins.contains(three.get(2)));
    }

    public static String named(List<Integer> pins) {
        return pins.stream().map(String::valueOf).collect(Collectors.joining("-"));
    }

    /** @param written such as 3-6-10, in any order */
    public static List<Integer> read(String written) {
        List<String> pins = written.isEmpty() ? List.of() : List.of(written.split("-", -1));
        if (!pins.stream().allMatch(pin -> pin.matches("[1-9]|10"))
                || Set.copyOf(pins).size() < pins.size()) {
            throw Refusal.badNotation(
                    "{0} is not the pins left standing; name each of 1 to 10 once at most, as in [3-6-10]",
                    "{0}은(는) 남은 핀이 아닙니다. [3-6-10]처럼 1~10번을 한 번씩만 적으세요", Phrase.quote("[" + written + "]"));
        }
        return pins.stream().map(Integer::valueOf).sorted().toList();
    }
}
