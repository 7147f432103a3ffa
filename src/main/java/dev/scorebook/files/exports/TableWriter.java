package dev.scorebook.files.exports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.files.imports.sheet.Formulas;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes rows for a spreadsheet as they come. A {@link String} stays text there, whatever it looks like. */
public interface TableWriter {
    void row(List<?> cells) throws IOException;

    /** A title or a header. */
    default void heading(List<?> cells) throws IOException {
        row(cells);
    }

    /** Over a table whose columns of numbers are known, so that a heading stands above its figures. */
    default void heading(List<?> cells, IntPredicate overNumbers) throws IOException {
        heading(cells);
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

    final class Xlsx implements TableWriter {
        private static final int ROWS_A_SHEET = 1_000_000;
        private static final int ROWS_A_FLUSH = 1000;

        private final Workbook book;
        private Worksheet sheet;
        private List<?> header = List.of();
        private int sheets = 1;
        private int row;

        Xlsx(OutputStream out) {
            book = new Workbook(out, "Scorebook", "1.0");
            sheet = newSheet();
        }

        @Override
        public void row(List<?> cells) throws IOException {
            if (row == ROWS_A_SHEET) {
                List<?> repeated = header;
                nextSheet();
                row(repeated);
            }
            header = header.isEmpty() ? cells : header;
            for (int column = 0; column < cells.size(); column++) {
                if (cells.get(column) instanceof Number number) {
                    sheet.value(row, column, number);
                } else {
                    sheet.inlineString(row, column, cells.get(column).toString());
                }
            }
            if (++row % ROWS_A_FLUSH == 0) {
                sheet.flush();
            }
        }

        @Override
        public void heading(List<?> cells) throws IOException {
            sheet.range(row, 0, row, cells.size() - 1).style().bold().set();
            row(cells);
        }

        @Override
        public void heading(List<?> cells, IntPredicate overNumbers) throws IOException {
            IntStream.range(0, cells.size())
                    .forEach(column -> sheet.style(row, column)
                            .bold()
                            .horizontalAlignment(overNumbers.test(column) ? "right" : "left")
                            .set());
            row(cells);
        }

        /** Goes on with another table, on a sheet of its own. */
        void nextSheet() throws IOException {
            sheet.finish();
            sheets++;
            sheet = newSheet();
            header = List.of();
            row = 0;
        }

        private Worksheet newSheet() {
            Worksheet fresh = book.newWorksheet("Scorebook " + sheets);
            IntStream.range(0, 6).forEach(column -> fresh.width(column, 18));
            fresh.setFitToPage(true);
            fresh.fitToHeight((short) 0);
            return fresh;
        }

        @Override
        public void finish() throws IOException {
            book.finish();
        }
    }
}
