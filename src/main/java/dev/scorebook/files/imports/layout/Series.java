package dev.scorebook.files.imports.layout;

import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.rules.Notation;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a night's several games.
 *
 * @param columns by the game's number
 * @param total the column of their sum
 * @param inOneCell whether the one column lists them all, as in {@code 171 180 162}
 */
record Series(SortedMap<Integer, Integer> columns, @Nullable Integer total, boolean inOneCell) {
    static final Series NONE = new Series(new TreeMap<>(), null, false);

    private static final Pattern BETWEEN = Pattern.compile("[\\s,;/|+·]+|(?<=\\d)-(?=\\d)");
    private static final Pattern SEVERAL = Pattern.compile("scores|gamescores|games|series|results|게임점수");

    /** Two numbers under "Score" may be a match's two sides, so there it takes three to make a list of games. */
    static Series listed(Sheet.Row header, @Nullable Integer score, List<Sheet.Row> sample) {
        for (int column = 0; column < header.cells().size(); column++) {
            int at = column;
            boolean plural = Headers.says(SEVERAL, header.cell(at));
            if ((plural || Objects.equals(score, at))
                    && sample.stream().anyMatch(row -> isList(row.cell(at), plural ? 2 : 3))) {
                return new Series(inOrder(List.of(at)), null, true);
            }
        }
        return NONE;
    }

    private static boolean isList(String cell, int fewest) {
        List<String> parts = parts(cell);
        return parts.size() >= (cell.contains("-") ? 3 : fewest)
                && parts.size() < ColumnFinder.FEWEST_BOXES
                && parts.stream().allMatch(part -> part.matches("[1-9]\\d\\d?") || Absences.isMark(part));
    }

    /** The games of a cell that lists them. An error value has a slash of its own. */
    static List<String> parts(String cell) {
        return Draft.isError(cell) ? List.of(cell) : List.of(BETWEEN.split(cell, 0));
    }

    /** The first set of columns like {@code Game 1}. A second one holds something else, such as the games with a handicap. */
    static SortedMap<Integer, Integer> numbered(List<String> header) {
        SortedMap<Integer, Integer> columns = new TreeMap<>();
        int last = 0;
        for (int column = 0; column < header.size(); column++) {
            int number = Headers.gameNumber(header.get(column));
            if (number > 0 && columns.putIfAbsent(number, column) != null && number != last) {
                break;
            }
            last = number > 0 ? number : last;
        }
        return columns;
    }

    static SortedMap<Integer, Integer> inOrder(Collection<Integer> columns) {
        SortedMap<Integer, Integer> numbered = new TreeMap<>();
        columns.forEach(column -> numbered.put(numbered.size() + 1, column));
        return numbered;
    }

    boolean isEmpty() {
        return columns.isEmpty();
    }

    /** @param away whether the row says of the game with this number that it was not bowled */
    Draft.Slot slot(Sheet.Row row, int number, IntPredicate away) {
        int column = Objects.requireNonNull(columns.get(number));
        String cell = row.cell(column);
        int packed = (int) columns.values().stream()
                .filter(other -> other <= column && isFilled(row.cell(other)))
                .count();
        return new Draft.Slot(
                number, columns.lastKey(), packed, isFilled(cell) && !Absences.isMark(cell) && !away.test(number));
    }

    /** A league's total counts blind scores or leaves them out, and either is right. */
    boolean differsFromItsTotal(Sheet.Row row) {
        Integer written = Draft.number(row.cell(total));
        long bowled = 0;
        long blind = 0;
        for (int column : columns.values()) {
            String cell = row.cell(column);
            bowled += Objects.requireNonNullElse(Draft.number(cell), 0);
            blind += Absences.isMark(cell) ? Notation.number(cell.replaceAll("\\D", "")) : 0;
        }
        return written != null && bowled > 0 && written != bowled && written != bowled + blind;
    }

    private static boolean isFilled(String cell) {
        return !Draft.isBlank(cell) && !Objects.equals(Draft.number(cell), 0);
    }
}
