package dev.scorebook.imports.layout;

import dev.scorebook.imports.sheet.Sheet;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Scoresheet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the columns under a header hold.
 *
 * @param given those whose role the user has given
 * @param visits null unless a row is one visit to the board
 * @param gameColumns those headed "Game", where a subtotal's row has its label
 * @param numbering the column that numbers the rows
 */
record Columns(
        HeaderRow header,
        Map<Headers.Field, Integer> fields,
        Set<Integer> given,
        Rounds rounds,
        Series series,
        @Nullable VisitColumns visits,
        List<Integer> opponents,
        List<Integer> gameColumns,
        Absences absences,
        @Nullable Integer numbering) {

    /** @param pointsByRound whether the columns of {@code runningTotals} hold each round's own points instead */
    record Rounds(
            SortedMap<Scoresheet.Box, Integer> boxes,
            SortedMap<Scoresheet.Box, Integer> runningTotals,
            boolean pointsByRound) {}

    /** By column, for those that are read. */
    Map<Integer, String> roles() {
        Map<Integer, String> roles = new HashMap<>();
        absences.columns().forEach(column -> roles.put(column, "absent"));
        opponents.forEach(column -> roles.put(column, "opponent"));
        rounds.runningTotals().values().forEach(column -> roles.put(column, "running"));
        moveColumns().forEach(column -> roles.put(column, "move"));
        series.columns().values().forEach(column -> roles.put(column, Headers.SERIES));
        fields.forEach((field, column) -> roles.put(column, field.role()));
        return roles;
    }

    /** The headers of the columns that are not read. */
    List<String> passedOver() {
        Set<Integer> used = roles().keySet();
        return IntStream.range(0, header.row().cells().size())
                .filter(column -> !used.contains(column))
                .mapToObj(header.row()::cell)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    boolean hasMoves() {
        return !moveColumns().isEmpty();
    }

    List<Integer> moveColumns() {
        return Stream.of(
                        rounds.boxes().values().stream(),
                        Stream.ofNullable(fields.get(Headers.Field.NOTATION)),
                        Stream.ofNullable(visits).flatMap(visit -> visit.darts().stream()))
                .flatMap(some -> some)
                .toList();
    }

    /** All that hold moves or totals. */
    List<Integer> scoreColumns() {
        return Stream.of(
                        moveColumns().stream(),
                        rounds.runningTotals().values().stream(),
                        series.columns().values().stream(),
                        Stream.ofNullable(fields.get(Headers.Field.SCORE)))
                .flatMap(some -> some)
                .toList();
    }

    String cell(Sheet.Row row, Headers.Field field) {
        return row.cell(fields.get(field));
    }

    String date(Sheet.Row row) {
        return row.spanning(fields.get(Headers.Field.DATE));
    }

    /** A Korean name has the family's first, and no space. */
    String player(Sheet.Row row) {
        if (fields.containsKey(Headers.Field.PLAYER)) {
            return row.spanning(fields.get(Headers.Field.PLAYER));
        }
        String first = row.spanning(fields.get(Headers.Field.FIRST));
        String last = row.spanning(fields.get(Headers.Field.LAST));
        if (!(last + first).matches("[\\p{IsHangul} ]+")) {
            return (first + " " + last).strip();
        }
        // Some sheets have the whole name beside the family's.
        return first.length() > 2 && first.startsWith(last) ? first : (last + first).replace(" ", "");
    }

    /** @see Draft#givenName */
    String givenName(Sheet.Row row) {
        Integer first = fields.get(Headers.Field.FIRST);
        return first != null && Headers.Field.PLAYER.rank(header.row().cell(first)) >= 0 ? row.cell(first) : "";
    }

    boolean hasPlayers() {
        return Stream.of(Headers.Field.PLAYER, Headers.Field.FIRST, Headers.Field.LAST)
                .anyMatch(fields::containsKey);
    }

    String notation(Sheet.Row row, Scoresheet scoresheet) {
        if (visits != null) {
            return visits.thrown(row, cell(row, Headers.Field.SCORE));
        }
        SortedMap<Scoresheet.Box, String> filled = new TreeMap<>();
        rounds.boxes().forEach((box, column) -> filled.put(box, Draft.moves(row.cell(column))));
        filled.values().removeIf(String::isEmpty);
        boolean onlyFiller = filled.values().stream().allMatch(cell -> cell.matches("[-0]"))
                && !Draft.value(recorded(row)).matches("0?");
        if (!filled.isEmpty() && !onlyFiller) {
            return scoresheet.notation(filled);
        }
        return notationRunsOn()
                ? row.cells().stream()
                        .skip(header.row().cells().size() - 1L)
                        .map(Draft::moves)
                        .collect(Collectors.joining(" "))
                        .strip()
                : Draft.moves(cell(row, Headers.Field.NOTATION));
    }

    String recorded(Sheet.Row row) {
        String score = cell(row, Headers.Field.SCORE);
        if (!score.isEmpty() || rounds.runningTotals().isEmpty()) {
            return score;
        }
        String last = row.cell(rounds.runningTotals().get(rounds.runningTotals().lastKey()));
        return rounds.pointsByRound() && !last.isEmpty()
                ? String.valueOf(rounds.runningTotals().values().stream()
                        .flatMap(column -> Stream.ofNullable(Draft.total(row.cell(column))))
                        .mapToLong(Integer::longValue)
                        .sum())
                : last;
    }

    void requireNoMoreCells(Sheet.Row row) {
        if (row.cells().stream().skip(header.row().cells().size()).anyMatch(cell -> !cell.isEmpty())
                && !notationRunsOn()
                && !rounds.boxes().containsValue(row.cells().size() - 1)) {
            throw Refusal.badNotation(
                    "it has more cells than the header; is there a comma in a cell without quotation marks?",
                    "머리글보다 칸이 많습니다. 따옴표 없이 쉼표가 든 칸이 있나요?");
        }
    }

    /** In the last column, a list of moves can have commas without quotation marks. */
    private boolean notationRunsOn() {
        return Objects.equals(
                fields.get(Headers.Field.NOTATION), header.row().cells().size() - 1);
    }
}
