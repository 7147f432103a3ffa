package dev.scorebook.files.imports.layout;

import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Scoresheet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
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
            boolean pointsByRound,
            UnaryOperator<String> reader) {}

    /** By column, for those that are read. */
    Map<Integer, String> roles() {
        Map<Integer, String> roles = new HashMap<>();
        absences.columns().forEach(column -> roles.put(column, "absent"));
        opponents.forEach(column -> roles.put(column, "opponent"));
        rounds.runningTotals().values().forEach(column -> roles.put(column, "running"));
        moveColumns().forEach(column -> roles.put(column, "move"));
        series.columns().values().forEach(column -> roles.put(column, Headers.SERIES));
        fields.forEach((field, column) -> {
            if (field != Headers.Field.HANDICAP || withHandicap()) {
                roles.put(column, field.role());
            }
        });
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

    boolean withHandicap() {
        return fields.containsKey(Headers.Field.WITH_HANDICAP) && series.isEmpty();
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
        return first != null && Headers.Field.PLAYER.isCalled(header.row().cell(first)) ? row.cell(first) : "";
    }

    boolean hasPlayers() {
        return Stream.of(Headers.Field.PLAYER, Headers.Field.FIRST, Headers.Field.LAST)
                .anyMatch(fields::containsKey);
    }

    /** The cell that holds a row's whole game: its notation, or else its total. */
    @Nullable
    Cell source(Sheet.Row row) {
        return visits != null
                        || !rounds.boxes().isEmpty()
                        || !row.cell(header.row().cells().size()).isEmpty()
                ? null
                : Stream.of(Headers.Field.NOTATION, Headers.Field.SCORE)
                        .filter(field -> !cell(row, field).isEmpty())
                        .map(field -> at(row, Objects.requireNonNull(fields.get(field))))
                        .findFirst()
                        .orElse(null);
    }

    Cell at(Sheet.Row row, int column) {
        return Cell.of(header.row(), row, column);
    }

    /** An error value would otherwise pass for a name. */
    void requireNoErrors(Sheet.Row row) {
        Stream.of(Headers.Field.PLAYER, Headers.Field.FIRST, Headers.Field.LAST, Headers.Field.DATE)
                .flatMap(field -> Stream.ofNullable(fields.get(field)))
                .forEach(column -> at(row, column).requireNoError());
        Stream.concat(opponents.stream(), (series.isEmpty() ? scoreColumns() : List.<Integer>of()).stream())
                .filter(column -> !rounds.runningTotals().containsValue(column))
                .forEach(column -> at(row, column).requireNoError());
    }

    String notation(Sheet.Row row, Scoresheet scoresheet) {
        if (visits != null) {
            return visits.thrown(row, cell(row, Headers.Field.SCORE), scoresheet);
        }
        SortedMap<Scoresheet.Box, String> filled = new TreeMap<>();
        rounds.boxes().forEach((box, column) -> filled.put(box, rounds.reader().apply(moves(row, column))));
        filled.values().removeIf(String::isEmpty);
        boolean onlyFiller = filled.values().stream().allMatch(cell -> cell.matches("[-0]"))
                && !Draft.value(recorded(row)).matches("0?");
        if (!filled.isEmpty() && !onlyFiller) {
            try {
                return scoresheet.notation(filled);
            } catch (Refusal refusal) {
                throw culprit(row, filled, scoresheet, refusal)
                        .map(cell -> cell.blamed(refusal))
                        .orElse(refusal);
            }
        }
        Integer column = fields.get(Headers.Field.NOTATION);
        if (column == null) {
            return "";
        }
        return IntStream.range(column, notationRunsOn() ? row.cells().size() : column + 1)
                .mapToObj(each -> moves(row, each))
                .map(scoresheet::notation)
                .collect(Collectors.joining(" "))
                .strip();
    }

    private String moves(Sheet.Row row, int column) {
        return new Cell(column, header.row().cell(column), row.cell(column)).reading(Draft::moves);
    }

    /** The first box with which the game meets this very refusal. */
    private Optional<Cell> culprit(
            Sheet.Row row, SortedMap<Scoresheet.Box, String> filled, Scoresheet scoresheet, Refusal refusal) {
        SortedMap<Scoresheet.Box, String> soFar = new TreeMap<>();
        for (Map.Entry<Scoresheet.Box, String> box : filled.entrySet()) {
            soFar.put(box.getKey(), box.getValue());
            try {
                scoresheet.notation(soFar);
            } catch (Refusal met) {
                if (met.detail().equals(refusal.detail())) {
                    // After a round that is empty, the fault is the gap's.
                    int round = box.getKey().round();
                    return round > 1 && soFar.keySet().stream().noneMatch(other -> other.round() == round - 1)
                            ? Optional.empty()
                            : Optional.of(at(
                                    row, Objects.requireNonNull(rounds.boxes().get(box.getKey()))));
                }
            }
        }
        return Optional.empty();
    }

    /** The game's total as the row gives it, without any handicap. Null where it gives none. */
    @Nullable
    Integer total(Sheet.Row row) {
        Integer score = fields.get(Headers.Field.SCORE);
        if (visits != null) {
            return Draft.number(recorded(row));
        }
        if (row.cell(score).isEmpty() && !rounds.runningTotals().isEmpty()) {
            List<Integer> parts = List.copyOf(rounds.runningTotals().values());
            Integer last = number(row, parts.get(parts.size() - 1));
            return last == null || !rounds.pointsByRound()
                    ? last
                    : Integer.valueOf(parts.stream()
                            .flatMap(column -> Stream.ofNullable(number(row, column)))
                            .reduce(0, Integer::sum));
        }
        Integer total = number(row, score);
        return total == null || total == 0 || !withHandicap()
                ? total
                : Integer.valueOf(
                        total - Objects.requireNonNullElse(number(row, fields.get(Headers.Field.HANDICAP)), 0));
    }

    private @Nullable Integer number(Sheet.Row row, @Nullable Integer column) {
        Integer number = Draft.number(row.cell(column));
        if (column != null && number == null && !Draft.isBlank(row.cell(column))) {
            at(row, column).requireNoError();
            throw at(row, column).isNoScore();
        }
        return number;
    }

    private String recorded(Sheet.Row row) {
        String score = cell(row, Headers.Field.SCORE);
        return !score.isEmpty() || rounds.runningTotals().isEmpty()
                ? score
                : row.cell(rounds.runningTotals().get(rounds.runningTotals().lastKey()));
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
