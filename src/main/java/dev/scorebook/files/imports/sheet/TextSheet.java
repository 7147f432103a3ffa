package dev.scorebook.files.imports.sheet;

import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.dhatim.fastexcel.reader.Row;

/** CSV, TSV and plain text. */
public record TextSheet(Upload file, Charset charset, char separator) implements Sheet {
    private static final int LONGEST_ROW = 1 << 20;

    /** The separator is the one under which the most headers are known, and failing that the one most used. */
    public static TextSheet of(Upload file, Charset charset, ToIntFunction<Row> knownHeaders) {
        TextSheet best = new TextSheet(file, charset, ',');
        long bestFit = 0;
        Refusal tooLarge = null;
        for (char separator : ",;\t|".toCharArray()) {
            TextSheet sheet = new TextSheet(file, charset, separator);
            try {
                List<Row> rows = sheet.firstRows();
                long fit = 100L * rows.stream().mapToInt(knownHeaders).max().orElse(0)
                        + (separator == '|'
                                ? 0
                                : rows.stream()
                                        .filter(row -> row.cells().size() > 1)
                                        .count());
                // Notation holds commas itself, so a tab or a semicolon on as many lines is the real separator.
                if (fit > bestFit || (fit == bestFit && fit % 100 > 0)) {
                    best = sheet;
                    bestFit = fit;
                }
            } catch (Refusal notThisOne) {
                // If none reads, the comma's refusal is given when the file is read.
                tooLarge = notThisOne.code() == Refusal.Code.TOO_LARGE ? notThisOne : tooLarge;
            }
        }
        if (tooLarge != null && bestFit == 0) {
            throw tooLarge;
        }
        return best;
    }

    /** How the text begins. */
    public String head(int characters) {
        try (Reader text = Encoding.open(file, charset)) {
            char[] head = new char[characters];
            return String.valueOf(head, 0, Math.max(0, text.read(head)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void read(Predicate<Row> reader) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        int line = 1;
        try (Metered text = new Metered(Encoding.open(file, charset));
                CSVParser parser = CSVParser.parse(text, format)) {
            for (Iterator<CSVRecord> records = parser.iterator();
                    records.hasNext();
                    line = (int) parser.getCurrentLineNumber() + 1) {
                Row row = new Row(
                        line,
                        Row.withinLimit(line, records.next().toList()).stream()
                                .map(Text::trim)
                                .map(Formulas::unguard)
                                .toList());
                text.sinceRow = 0;
                text.line = parser.getCurrentLineNumber() + 1;
                boolean excelHint = line == 1 && row.cell(0).startsWith("sep=");
                if (!row.filled().isEmpty() && !excelHint && !reader.test(row)) {
                    return;
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw Refusal.badRequest("line {0}: a quotation mark is never closed", "{0}번째 줄: 따옴표가 닫히지 않았습니다", line);
        }
    }

    /** Keeps one endless row from being gathered in memory. */
    private static final class Metered extends FilterReader {
        private long sinceRow;
        private long line = 1;

        Metered(Reader in) {
            super(in);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int read = super.read(buffer, offset, length);
            sinceRow += read;
            if (sinceRow > LONGEST_ROW) {
                throw Refusal.Code.TOO_LARGE.because(
                        "line {0} is over a million characters long, or has a quotation mark that is never closed",
                        "{0}번째 줄이 백만 자를 넘거나, 닫히지 않은 따옴표가 있습니다", line);
            }
            return read;
        }
    }
}
