package dev.scorebook.files.imports.sheet;

import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellRangeAddress;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;

/** One sheet of an xlsx workbook. A cell that is formatted as a date is read as an ISO date. */
record WorkbookSheet(org.dhatim.fastexcel.reader.Sheet part, LocalDate dayZero, List<CellRangeAddress> mergedDown)
        implements Sheet {
    static final int LONGEST_CELL = 100_000;
    private static final int LAST_SERIAL = 2_958_465;
    private static final Pattern SERIAL = Pattern.compile("[2-7]\\d{4}(\\.\\d+)?");

    private record Merged(int lastLine, String text) {}

    @Override
    public String name() {
        return part.getName();
    }

    @Override
    public void read(Predicate<Row> reader) {
        Map<Integer, List<CellRangeAddress>> beginning =
                mergedDown.stream().collect(Collectors.groupingBy(range -> range.getFirstRow() + 1));
        Map<Integer, Merged> open = new HashMap<>();
        try (var rows = part.openStream()) {
            for (var each = rows.iterator(); each.hasNext(); ) {
                var cells = each.next();
                int line = cells.getRowNum();
                open.values().removeIf(merged -> merged.lastLine() < line);
                Row row = new Row(
                        line,
                        Row.withinLimit(line, cells.stream().map(this::text).toList()),
                        open.entrySet().stream()
                                .collect(Collectors.toMap(
                                        Map.Entry::getKey,
                                        merged -> merged.getValue().text())));
                beginning
                        .getOrDefault(line, List.of())
                        .forEach(range -> open.put(
                                range.getFirstColumn(),
                                new Merged(range.getLastRow() + 1, row.cell(range.getFirstColumn()))));
                if (!row.filled().isEmpty() && !reader.test(row)) {
                    return;
                }
            }
        } catch (IOException | RuntimeException e) {
            throw unreadable(e);
        }
    }

    @Override
    public String asDate(String cell) {
        return SERIAL.matcher(cell).matches() ? date(Double.parseDouble(cell)) : cell;
    }

    private String text(@Nullable Cell cell) {
        if (cell == null || cell.getValue() == null) {
            return "";
        }
        if (!(cell.getValue() instanceof BigDecimal number)) {
            if (cell.getText().length() > LONGEST_CELL) {
                throw WorkbookParts.cellTooLong();
            }
            return Text.trim(cell.getText());
        }
        // A formula that refers to an empty cell gives 0.
        if (isDate(cell) && number.signum() > 0 && number.doubleValue() <= LAST_SERIAL) {
            return date(number.doubleValue());
        }
        return Math.abs(number.scale()) > 30
                ? number.toString()
                : number.stripTrailingZeros().toPlainString();
    }

    private String date(double serial) {
        LocalDateTime date = dayZero.atStartOfDay().plusSeconds(Math.round(serial * 86_400));
        return date.toLocalTime().equals(LocalTime.MIDNIGHT)
                ? date.toLocalDate().toString()
                : date.toString();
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

    static Refusal unreadable(Exception failure) {
        return failure instanceof Refusal refusal
                ? refusal
                : Refusal.badRequest(
                        "this is a zip file, but not an .xlsx workbook that can be read; save it again as .xlsx or CSV",
                        "압축 파일이지만 읽을 수 있는 .xlsx가 아닙니다. .xlsx나 CSV로 다시 저장하세요");
    }
}
