package dev.scorebook.files.imports.sheet;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file as rows of cells, whether it is text or a workbook. */
public interface Sheet {

    int MOST_COLUMNS = 2000;

    /**
     * @param line in the file, from 1
     * @param cells trimmed
     * @param merged by column, the text of each cell that is merged down into this row
     */
    record Row(int line, List<String> cells, Map<Integer, String> merged) {
        public Row(int line, List<String> cells) {
            this(line, cells, Map.of());
        }

        /** Spreadsheets pad rows with empty cells as far as anything was ever formatted, and those do not count. */
        static List<String> withinLimit(int line, List<String> cells) {
            if (cells.stream().skip(MOST_COLUMNS).anyMatch(cell -> !cell.isBlank())) {
                throw tooWide().at(Phrase.of("line {0}", "{0}번째 줄", line));
            }
            return cells.subList(0, Math.min(cells.size(), MOST_COLUMNS));
        }

        /** For what holds for every row beside it, as a date or a name does and a score does not. */
        public String spanning(@Nullable Integer column) {
            return column == null ? "" : merged.getOrDefault(column, cell(column));
        }

        public String cell(@Nullable Integer column) {
            return column == null || column >= cells.size() ? "" : cells.get(column);
        }

        /** Those whose cell passes the test. */
        public List<Integer> columns(Predicate<String> test) {
            return IntStream.range(0, cells.size())
                    .filter(column -> test.test(cells.get(column)))
                    .boxed()
                    .toList();
        }

        public List<String> filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).toList();
        }
    }

    /** Hands over each row that has anything in it, until the reader answers false. */
    void read(Predicate<Row> reader);

    /** Empty for a text file. */
    default String name() {
        return "";
    }

    /** A cell that should hold a date. Only its workbook knows which day a bare number stands for. */
    default String asDate(String cell) {
        return cell;
    }

    static Refusal tooWide() {
        return Refusal.Code.TOO_LARGE.because("a file can have at most {0} columns", "파일의 열은 {0}개까지 됩니다", MOST_COLUMNS);
    }

    default List<Row> firstRows() {
        List<Row> rows = new ArrayList<>();
        read(row -> rows.add(row) && rows.size() < 50);
        return rows;
    }
}
