package dev.scorebook.imports.layout;

import dev.scorebook.imports.sheet.Sheet;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Scoresheet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The layout of a file with a header.
 *
 * @param pointsByRound whether the columns of {@code runningTotals} hold each round's own points instead
 * @param series the columns of a night's several games
 * @param gameColumns those headed "Game", where a subtotal's row has its label
 */
record Columns(
        ImportOptions options,
        Sheet.Row header,
        Map<Headers.Field, Integer> fields,
        SortedMap<Scoresheet.Box, Integer> boxes,
        SortedMap<Scoresheet.Box, Integer> runningTotals,
        boolean pointsByRound,
        List<Integer> series,
        List<Integer> opponents,
        List<Integer> gameColumns)
        implements Draft.Layout {
    @Override
    public List<String> passedOver() {
        Set<Integer> used = Stream.of(fields.values(), boxes.values(), runningTotals.values(), series, opponents)
                .flatMap(Collection::stream)
                .collect(Collectors.toSet());
        return IntStream.range(0, header.cells().size())
                .filter(column -> !used.contains(column))
                .mapToObj(header::cell)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    @Override
    public List<Draft> games(Sheet.Row row) {
        String kind = cell(row, Headers.Field.KIND);
        boolean otherKind =
                Kinds.all().stream().anyMatch(rules -> rules.kind().equals(kind)) && !kind.equals(options.kind());
        boolean summary = Draft.isSummary(cell(row, Headers.Field.PLAYER))
                || (Draft.isSummary(row.filled().get(0))
                        && WrittenDate.of(cell(row, Headers.Field.DATE)).isEmpty());
        if (row.line() <= header.line()
                || row.filled().equals(header.filled())
                || otherKind
                || summary
                || isSubtotal(row)
                || isSecondLine(row)) {
            return List.of();
        }
        if (series.isEmpty()) {
            return List.of(draft(row, () -> notation(row), () -> recorded(row)));
        }
        return series.stream()
                .map(row::cell)
                .filter(cell -> !Draft.value(cell).matches("[-0]?"))
                .map(cell -> draft(row, () -> Draft.moves(cell), () -> ""))
                .toList();
    }

    private boolean isSubtotal(Sheet.Row row) {
        return gameColumns.stream().anyMatch(column -> Draft.isSummary(row.cell(column)));
    }

    /** Sheets copied from paper have a line of ball numbers under the header, or of running totals under the marks. */
    private boolean isSecondLine(Sheet.Row row) {
        List<String> cells = row.filled();
        return fields.containsKey(Headers.Field.PLAYER)
                && cell(row, Headers.Field.PLAYER).isEmpty()
                && cells.size() >= ColumnFinder.FEWEST_BOXES
                && (ColumnFinder.grows(cells) || String.join("", cells).matches("(12)+3?"));
    }

    private Draft draft(Sheet.Row row, Supplier<String> moves, Supplier<String> total) {
        String notation = "";
        Integer recorded = null;
        Refusal fault = null;
        try {
            notation = moves.get();
            recorded = Draft.total(total.get());
            if (row.cells().stream().skip(header.cells().size()).anyMatch(cell -> !cell.isEmpty())
                    && !notationRunsOn()
                    && !boxes.containsValue(row.cells().size() - 1)) {
                throw Refusal.badNotation(
                        "it has more cells than the header; is there a comma in a cell without quotation marks?",
                        "머리글보다 칸이 많습니다. 따옴표 없이 쉼표가 든 칸이 있나요?");
            }
        } catch (Refusal refusal) {
            fault = refusal;
        }
        return new Draft(
                row.line(),
                cell(row, Headers.Field.PLAYER).replaceAll("\\s+", " "),
                opponents.stream()
                        .map(row::cell)
                        .filter(name -> !name.isEmpty())
                        .map(name -> name.replaceAll("\\s+", " "))
                        .toList(),
                cell(row, Headers.Field.DATE),
                cell(row, Headers.Field.GAME),
                notation,
                recorded,
                fault);
    }

    private String notation(Sheet.Row row) {
        SortedMap<Scoresheet.Box, String> filled = new TreeMap<>();
        boxes.forEach((box, column) -> filled.put(box, Draft.moves(row.cell(column))));
        filled.values().removeIf(String::isEmpty);
        boolean onlyFiller = filled.values().stream().allMatch(cell -> cell.matches("[-0]"))
                && !Draft.value(recorded(row)).matches("0?");
        if (!filled.isEmpty() && !onlyFiller) {
            return options.scoresheet().notation(filled);
        }
        return notationRunsOn()
                ? row.cells().stream()
                        .skip(header.cells().size() - 1L)
                        .map(Draft::moves)
                        .collect(Collectors.joining(" "))
                        .strip()
                : Draft.moves(cell(row, Headers.Field.NOTATION));
    }

    /** In the last column, a list of moves can have commas without quotation marks. */
    private boolean notationRunsOn() {
        return Objects.equals(fields.get(Headers.Field.NOTATION), header.cells().size() - 1);
    }

    private String recorded(Sheet.Row row) {
        String score = cell(row, Headers.Field.SCORE);
        if (!score.isEmpty() || runningTotals.isEmpty()) {
            return score;
        }
        String last = row.cell(runningTotals.get(runningTotals.lastKey()));
        return pointsByRound && !last.isEmpty()
                ? String.valueOf(runningTotals.values().stream()
                        .flatMap(column -> Stream.ofNullable(Draft.total(row.cell(column))))
                        .mapToLong(Integer::longValue)
                        .sum())
                : last;
    }

    private String cell(Sheet.Row row, Headers.Field field) {
        return row.cell(fields.get(field));
    }
}
