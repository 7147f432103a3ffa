package dev.scorebook.competition.season;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One table of a competition's sheet. A page, a workbook, a chat and a terminal all show the same ones. */
public record Section(String title, Role role, List<Column> columns, List<List<Item>> rows) {
    /** What it is for, which settles how much room it gets and where it is shown at all. */
    public enum Role {
        TABLE,
        RESULTS,
        COMING,
        TEAM,
        HIGHS
    }

    /** @param inChat what stands before its value in a line of a chat; null to leave the column out there */
    public record Column(
            String title, boolean number, @Nullable String inChat) {}

    /**
     * @param value a number, or a text
     * @param address of the page that it leads to
     */
    public record Item(Object value, @Nullable String address) {
        static Item of(@Nullable Object value) {
            return value instanceof Item item
                    ? item
                    : new Item(value == null ? "" : value instanceof BigDecimal figure ? rounded(figure) : value, null);
        }

        public String text() {
            return value instanceof BigDecimal figure ? figure.toPlainString() : value.toString();
        }

        /** Averages are quoted to one decimal, and points are whole or halves. */
        private static BigDecimal rounded(BigDecimal figure) {
            return figure.scale() > 1 ? figure.setScale(1, RoundingMode.HALF_UP) : figure;
        }
    }

    /** @param columns each a column, or a list of them */
    static Section of(String title, Role role, Object... columns) {
        return new Section(title, role, flat(columns).map(Column.class::cast).toList(), new ArrayList<>());
    }

    /** @param cells values or items, and lists of those */
    void add(@Nullable Object... cells) {
        rows.add(flat(cells).map(Item::of).toList());
    }

    private static Stream<?> flat(@Nullable Object[] all) {
        return Arrays.stream(all).flatMap(one -> one instanceof List<?> several ? several.stream() : Stream.of(one));
    }

    /** A line for each row, with no columns to line up, since a chat's letters differ in width. */
    public List<String> inChat() {
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .filter(column -> columns.get(column).inChat() != null
                                && !row.get(column).text().isEmpty())
                        .mapToObj(column -> columns.get(column).inChat()
                                + row.get(column).text()
                                + (column == 0 && columns.get(0).number() && role != Role.RESULTS ? "." : ""))
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
