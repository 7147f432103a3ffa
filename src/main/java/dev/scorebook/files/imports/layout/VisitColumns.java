package dev.scorebook.files.imports.layout;

import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.rules.Notation;
import dev.scorebook.rules.VisitNotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a darts log with a row for each visit.
 *
 * @param darts none where the log has only totals
 * @param used the column that says how many darts a visit took
 */
record VisitColumns(
        List<Integer> darts,
        @Nullable Integer used,
        @Nullable Integer leg) {

    static VisitColumns find(List<String> header, Headers headers, List<Sheet.Row> sample) {
        SortedMap<Integer, Integer> darts = new TreeMap<>();
        Integer used = null;
        Integer leg = null;
        for (int column = 0; column < header.size(); column++) {
            int at = column;
            String key = Headers.key(header.get(at));
            if (headers.dartNumber(header.get(at)) > 0) {
                darts.putIfAbsent(headers.dartNumber(header.get(at)), at);
            } else if (key.matches("darts|visit")
                    && sample.stream().anyMatch(row -> row.cell(at).matches("(?i).*[sdt]\\d.*"))) {
                darts.putIfAbsent(1, at);
            } else if (key.matches("darts(used|thrown)?|다트수")) {
                used = at;
            } else if (key.matches("(leg|레그)(no|nr|number|id)?")) {
                leg = at;
            }
        }
        return new VisitColumns(List.copyOf(darts.values()), used, leg);
    }

    /** As notation: the darts, or else the total, with the darts that it took in case it is a finish. */
    String thrown(Sheet.Row row, String total, VisitNotation notation) {
        List<String> words = darts.stream()
                .map(column -> Notation.plain(Draft.value(row.cell(column))))
                .flatMap(cell -> cell.isEmpty() ? Stream.of("-") : Notation.groups(cell).stream())
                .collect(Collectors.toCollection(ArrayList::new));
        while (!words.isEmpty() && words.get(words.size() - 1).equals("-")) {
            words.remove(words.size() - 1);
        }
        if (words.isEmpty()) {
            Integer points = Draft.number(total);
            return points == null
                    ? Notation.plain(Draft.value(total))
                    : notation.visit(points, Objects.requireNonNullElse(Draft.number(row.cell(used)), 0));
        }
        return notation.visit(words);
    }
}
