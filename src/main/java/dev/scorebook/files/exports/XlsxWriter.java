package dev.scorebook.files.exports;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** A workbook that is fit to hand on. A sheet's widths are stored before its rows, so they go by its first thousand. */
final class XlsxWriter implements TableWriter {
    private static final int ROWS_A_SHEET = 1_000_000;
    private static final int ROWS_A_FLUSH = 1000;
    private static final int NARROWEST = 7;
    private static final int WIDEST = 44;

    /** A longer header is wrapped. */
    private static final int WIDEST_HEADER = 18;

    private static final int PORTRAIT = 90;

    /** What has been seen of one column. */
    private static final class Column {
        int width = NARROWEST;
        int decimals;
        boolean rate;
        boolean figures;
        boolean dates;

        String format() {
            return dates ? "yyyy-mm-dd" : rate ? "0.0%" : "#,##0" + (decimals == 0 ? "" : "." + "0".repeat(decimals));
        }
    }

    private final Workbook book;
    private final List<Column> columns = new ArrayList<>();
    private final List<Integer> headerRows = new ArrayList<>();
    private Worksheet sheet;
    private String name;
    private List<String> header = List.of();
    private int row;
    private int flushed;

    XlsxWriter(OutputStream out, String name) {
        this.book = new Workbook(out, "Scorebook", "1.0");
        this.name = name;
        this.sheet = book.newWorksheet(name);
    }

    @Override
    public void title(String text) {
        sheet.inlineString(row, 0, text);
        sheet.style(row, 0).bold().fontSize(row == 0 ? 14 : 11).set();
        row++;
    }

    @Override
    public void note(String text) {
        sheet.inlineString(row++, 0, text);
    }

    @Override
    public void header(List<String> titles) {
        header = titles;
        headerRows.add(row);
        for (int at = 0; at < titles.size(); at++) {
            sheet.inlineString(row, at, titles.get(at));
            column(at).width = Math.max(column(at).width, Math.min(WIDEST_HEADER, widthOf(titles.get(at))));
        }
        row++;
    }

    @Override
    public void row(List<?> cells) throws IOException {
        if (row == ROWS_A_SHEET) {
            nextSheet(name);
            header(header);
        }
        for (int at = 0; at < cells.size(); at++) {
            put(at, cells.get(at));
        }
        if (++row - flushed >= ROWS_A_FLUSH) {
            dress();
            sheet.flush();
            flushed = row;
        }
    }

    private void put(int at, Object cell) {
        Column column = column(at);
        String shown = cell.toString();
        if (cell instanceof Rate rate) {
            column.rate = true;
            put(at, rate.value());
            return;
        } else if (cell instanceof Number number) {
            BigDecimal figure = new BigDecimal(shown).stripTrailingZeros();
            column.figures = true;
            column.decimals = Math.max(column.decimals, Math.min(2, figure.scale()));
            shown = figure.toBigInteger() + ",.00";
            sheet.value(row, at, number);
        } else if (cell instanceof LocalDate day && day.getYear() > 1900) {
            // Excel counts no earlier day rightly.
            column.dates = true;
            sheet.value(row, at, day);
        } else if (!shown.isEmpty()) {
            sheet.inlineString(row, at, shown);
        }
        column.width = Math.max(column.width, Math.min(WIDEST, widthOf(shown)));
    }

    @Override
    public void nextSheet(String called) throws IOException {
        dress();
        sheet.finish();
        name = called;
        sheet = book.newWorksheet(called);
        columns.clear();
        headerRows.clear();
        row = 0;
        flushed = 0;
    }

    @Override
    public void finish() throws IOException {
        dress();
        book.finish();
    }

    /** Styles the rows that are about to be written. */
    private void dress() {
        for (int at = 0; at < columns.size() && row > flushed; at++) {
            Column column = columns.get(at);
            if (column.figures || column.dates) {
                sheet.range(flushed, at, row - 1, at)
                        .style()
                        .format(column.format())
                        .set();
            }
        }
        if (flushed == 0) {
            layOut();
        }
    }

    private void layOut() {
        int frozen = 0;
        for (int at = 0; at < columns.size(); at++) {
            Column column = columns.get(at);
            sheet.width(at, column.width + 2);
            for (int headerRow : headerRows) {
                sheet.style(headerRow, at)
                        .bold()
                        .fontColor("FFFFFF")
                        .fillColor("0C2A24")
                        .wrapText(true)
                        .horizontalAlignment(column.figures || column.dates ? "right" : "left")
                        .set();
            }
            // Names stay in view, with a rank or a date before them.
            frozen = frozen == 0 && at < 2 && !column.figures && !column.dates ? at + 1 : frozen;
        }
        boolean one = headerRows.size() == 1;
        sheet.freezePane(frozen, one ? headerRows.get(0) + 1 : 1);
        if (one) {
            sheet.repeatRows(headerRows.get(0));
        }
        sheet.pageOrientation(
                columns.stream().mapToInt(column -> column.width + 2).sum() > PORTRAIT ? "landscape" : "portrait");
        sheet.setFitToPage(true);
        sheet.fitToHeight((short) 0);
    }

    private Column column(int at) {
        while (columns.size() <= at) {
            columns.add(new Column());
        }
        return columns.get(at);
    }

    /** A Korean syllable takes the room of two digits. */
    private static int widthOf(String text) {
        return text.codePoints().map(letter -> letter >= 0x1100 ? 2 : 1).sum();
    }
}
