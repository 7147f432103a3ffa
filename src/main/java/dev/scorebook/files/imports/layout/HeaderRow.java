package dev.scorebook.files.imports.layout;

import dev.scorebook.files.imports.sheet.Sheet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A table's header.
 *
 * @param row on line 0 where the file has none, and the user has named its columns by number
 * @param written the one or two rows that it was written on
 */
record HeaderRow(Sheet.Row row, List<List<String>> written) {

    /** Empty for a file of bare lines. */
    static Optional<HeaderRow> find(List<Sheet.Row> first, Headers headers, ImportOptions options) {
        HeaderRow best = null;
        int most = 0;
        for (int index = 0; index < first.size(); index++) {
            HeaderRow candidate = at(first, index);
            int known = isSummary(candidate.row) ? 0 : headers.known(candidate.row);
            if (known > most) {
                best = candidate;
                most = known;
            } else if (best != null
                    && most > 1
                    && known == 0
                    && TableEdges.numbering(best.row, List.of(first.get(index))).isPresent()
                    && first.get(index).line() > best.row.line()) {
                // A numbered table has begun, and any other header belongs to what follows it.
                break;
            }
        }
        if (best != null || !headers.givesAny()) {
            return Optional.ofNullable(best);
        }
        int width = first.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        return Optional.of(of(
                new BareLines(options).unknownHeader(first).orElse(new Sheet.Row(0, Collections.nCopies(width, "")))));
    }

    boolean isRepeatedBy(Sheet.Row other) {
        return written.contains(other.filled());
    }

    private static HeaderRow of(Sheet.Row row) {
        return new HeaderRow(row, List.of(row.filled()));
    }

    /** Sheets for printing have "Name" and "Score" on one row, and the games' numbers under "Score" on the next. */
    private static HeaderRow at(List<Sheet.Row> rows, int index) {
        Sheet.Row upper = rows.get(index);
        Sheet.Row lower = rows.get(Math.min(index + 1, rows.size() - 1));
        if (lower.line() != upper.line() + 1
                || lower.filled().stream()
                                .filter(cell -> Headers.gameNumber(cell) > 0)
                                .count()
                        < 2
                || Headers.column(Headers.Field.PLAYER, upper.cells())
                        .filter(name -> lower.cell(name).isEmpty())
                        .isEmpty()
                || Headers.column(Headers.Field.PLAYER, lower.cells()).isPresent()) {
            return of(upper);
        }
        List<String> both = IntStream.range(
                        0, Math.max(upper.cells().size(), lower.cells().size()))
                .mapToObj(column -> lower.cell(column).isEmpty() ? upper.cell(column) : lower.cell(column))
                .toList();
        return new HeaderRow(new Sheet.Row(lower.line(), both), List.of(upper.filled(), lower.filled()));
    }

    private static boolean isSummary(Sheet.Row row) {
        return row.line() > 1
                && Draft.isSummary(row.filled().get(0))
                && row.filled().stream().anyMatch(cell -> cell.matches("[\\d.,]+"));
    }
}
