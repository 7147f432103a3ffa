package dev.scorebook.files.imports.layout;

import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.rules.Notation;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What surrounds a table of games: the numbers down its side, and the date above it. */
final class TableEdges {
    private static final Pattern NUMBER_HEADER =
            Pattern.compile("|no|nr|num|number|rank|pos|position|place|번호|순번|연번|순서|순|순위|등수");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,7}(?:[.)위등번]|ST|ND|RD|TH)?");
    private static final Pattern LABEL_AND_DATE =
            Pattern.compile("(\\p{L}[\\p{L} ]{0,20}?)\\s*(?:[:：]\\s*|\\s(?=\\d))(.{5,60})");

    private TableEdges() {}

    /** The column that numbers the rows. It stands left of the names, and is headed as such or counts 1, 2, 3. */
    static Optional<Integer> numbering(Sheet.Row header, List<Sheet.Row> sample) {
        int names = Headers.column(Headers.Field.PLAYER, header.cells())
                .or(() -> Headers.column(Headers.Field.FIRST, header.cells()))
                .orElse(1);
        return IntStream.range(0, sample.isEmpty() ? 0 : names)
                .filter(column -> Headers.says(NUMBER_HEADER, header.cell(column))
                        ? isNumber(sample.get(0).cell(column))
                        : !Headers.Field.GAME.isCalled(header.cell(column))
                                && !Headers.key(header.cell(column)).matches("week|round|lane|team|주차?|회차?|레인|팀")
                                && sample.stream()
                                        .limit(3)
                                        .map(row -> row.cell(column))
                                        .toList()
                                        .equals(List.of("1", "2", "3")))
                .boxed()
                .findFirst();
    }

    static boolean isNumber(String cell) {
        return NUMBER.matcher(Notation.plain(Draft.value(cell))).matches();
    }

    /** The one date that these rows label as such: in the label's cell, in the next filled one, or just below. */
    static Optional<String> labelledDate(List<Sheet.Row> rows) {
        Set<String> dates = new HashSet<>();
        for (int index = 0; index < rows.size(); index++) {
            Sheet.Row row = rows.get(index);
            for (int column = 0; column < row.cells().size(); column++) {
                Matcher both = LABEL_AND_DATE.matcher(row.cell(column));
                Stream<String> candidates = Stream.empty();
                if (both.matches() && Headers.Field.DATE.isCalled(both.group(1))) {
                    candidates = Stream.of(both.group(2));
                } else if (Headers.Field.DATE.isCalled(row.cell(column))) {
                    candidates = Stream.concat(
                            row.cells().stream()
                                    .skip(column + 1L)
                                    .filter(cell -> !cell.isEmpty() && !cell.equals(":"))
                                    .limit(1),
                            index + 1 < rows.size()
                                    ? Stream.of(rows.get(index + 1).cell(column))
                                    : Stream.empty());
                }
                candidates
                        .filter(cell -> WrittenDate.of(cell).isPresent())
                        .findFirst()
                        .ifPresent(dates::add);
            }
        }
        return dates.size() == 1 ? dates.stream().findFirst() : Optional.empty();
    }
}
