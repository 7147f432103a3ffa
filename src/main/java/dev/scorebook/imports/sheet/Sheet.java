package dev.scorebook.imports.sheet;

import dev.scorebook.rules.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A file as rows of cells, whether it is text or a workbook. */
public interface Sheet {

    /**
     * @param line in the file, from 1
     * @param cells trimmed
     */
    record Row(int line, List<String> cells) {
        public String cell(@Nullable Integer column) {
            return column == null || column >= cells.size() ? "" : cells.get(column);
        }

        public List<String> filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).toList();
        }
    }

    /** Hands over each row that has anything in it, until the reader answers false. */
    void read(Predicate<Row> reader);

    /** What whoever imports the file should know of how it was read. */
    default List<Phrase> notes() {
        return List.of();
    }

    default List<Row> firstRows() {
        List<Row> rows = new ArrayList<>();
        read(row -> rows.add(row) && rows.size() < 50);
        return rows;
    }
}
