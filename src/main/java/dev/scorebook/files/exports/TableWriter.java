package dev.scorebook.files.exports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.files.imports.sheet.Formulas;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes rows for a spreadsheet as they come. A {@link String} stays text there, whatever it looks like. */
public interface TableWriter {
    /** A share of one, which a workbook shows as a percentage. */
    record Rate(Number value) {
        @Override
        public String toString() {
            return value.toString();
        }
    }

    void row(List<?> cells) throws IOException;

    default void header(List<String> titles) throws IOException {
        row(titles);
    }

    default void title(String text) throws IOException {
        note(text);
    }

    /** A line of text that is no part of a table, and widens no column. */
    default void note(String text) throws IOException {
        row(List.of(text));
    }

    /** Goes on with another table, on a sheet of its own where the format has sheets. */
    default void nextSheet(String name) throws IOException {
        note("");
    }

    /** Not a {@code close}: a file that failed half-way must not be given a proper end. */
    void finish() throws IOException;

    final class Csv implements TableWriter {
        private final CSVPrinter printer;

        /** Without the byte order mark, Korean Excel reads UTF-8 as its own code page. */
        public Csv(OutputStream out) throws IOException {
            printer = new CSVPrinter(
                    new BufferedWriter(new OutputStreamWriter(out, UTF_8)).append('\uFEFF'), CSVFormat.RFC4180);
        }

        @Override
        public void row(List<?> cells) throws IOException {
            printer.printRecord(cells.stream()
                    .map(cell -> cell instanceof String text ? Formulas.guard(text) : cell)
                    .toList());
        }

        @Override
        public void finish() throws IOException {
            printer.flush();
        }
    }
}
