package dev.scorebook.imports.sheet;

import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;

/** One sheet of an xlsx workbook. A cell that is formatted as a date is read as an ISO date. */
public record WorkbookSheet(Upload file, List<String> names, int index) implements Sheet {
    private static final ReadingOptions WITH_FORMATS = new ReadingOptions(true, true);

    /** @param wanted a sheet's name; otherwise the first that has known headers, or else the first that has anything */
    public static WorkbookSheet of(Upload file, @Nullable String wanted, ToIntFunction<Row> knownHeaders) {
        List<String> names;
        try {
            requireSmallWhenUnpacked(file);
            try (ReadableWorkbook book = new ReadableWorkbook(file.path().toFile())) {
                names = book.getSheets().map(sheet -> sheet.getName()).toList();
            }
        } catch (IOException | RuntimeException e) {
            throw unreadable(e);
        }
        if (wanted != null) {
            return new WorkbookSheet(file, names, names.indexOf(Options.oneOf("sheet", wanted, names)));
        }
        List<WorkbookSheet> sheets = IntStream.range(0, names.size())
                .mapToObj(index -> new WorkbookSheet(file, names, index))
                .toList();
        return sheets.stream()
                .filter(sheet ->
                        sheet.firstRows().stream().mapToInt(knownHeaders).anyMatch(known -> known > 0))
                .findFirst()
                .or(() -> sheets.stream()
                        .filter(sheet -> !sheet.firstRows().isEmpty())
                        .findFirst())
                .orElse(new WorkbookSheet(file, names, 0));
    }

    /** By unpacking it, because the sizes that a zip file declares can be false. */
    private static void requireSmallWhenUnpacked(Upload file) throws IOException {
        try (ZipFile zip = new ZipFile(file.path().toFile())) {
            long total = 0;
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream in = zip.getInputStream(entry)) {
                    total = Upload.copy(in, OutputStream.nullOutputStream(), total);
                }
            }
        }
    }

    @Override
    public void read(Predicate<Row> reader) {
        try (ReadableWorkbook book = new ReadableWorkbook(file.path().toFile(), WITH_FORMATS);
                var rows = book.getSheet(index).orElseThrow().openStream()) {
            for (var each = rows.iterator(); each.hasNext(); ) {
                var cells = each.next();
                Row row = new Row(
                        cells.getRowNum(),
                        cells.stream().map(WorkbookSheet::text).toList());
                if (!row.filled().isEmpty() && !reader.test(row)) {
                    return;
                }
            }
        } catch (IOException | RuntimeException e) {
            throw unreadable(e);
        }
    }

    @Override
    public List<Phrase> notes() {
        return names.size() < 2
                ? List.of()
                : List.of(Phrase.of(
                        "only the sheet {0} was read, of {1}; --sheet picks another",
                        "시트 {1}개 중 {0}만 읽었습니다. 다른 시트는 --sheet로 고르세요", Phrase.quote(names.get(index)), names.size()));
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null || cell.getValue() == null) {
            return "";
        }
        if (!(cell.getValue() instanceof BigDecimal number)) {
            return Text.trim(cell.getText());
        }
        if (cell.getType() == CellType.NUMBER && isDate(cell)) {
            LocalDateTime date = cell.asDate();
            return date.toLocalTime().equals(LocalTime.MIDNIGHT)
                    ? date.toLocalDate().toString()
                    : date.toString();
        }
        return Math.abs(number.scale()) > 30
                ? number.toString()
                : number.stripTrailingZeros().toPlainString();
    }

    /** Excel's built-in date formats, East Asian ones included, and any other with a day, month or year in it. */
    private static boolean isDate(Cell cell) {
        int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        String format =
                Objects.requireNonNullElse(cell.getDataFormatString(), "").replaceAll("\"[^\"]*\"|\\[[^]]*]|\\\\.", "");
        return (id >= 14 && id <= 17)
                || id == 22
                || (id >= 27 && id <= 36)
                || (id >= 50 && id <= 58)
                || format.matches("(?i).*[dmy].*");
    }

    private static Refusal unreadable(Exception failure) {
        return failure instanceof Refusal refusal
                ? refusal
                : Refusal.badRequest(
                        "this is a zip file, but not an .xlsx workbook that can be read; save it again as .xlsx or CSV",
                        "압축 파일이지만 읽을 수 있는 .xlsx가 아닙니다. .xlsx나 CSV로 다시 저장하세요");
    }
}
