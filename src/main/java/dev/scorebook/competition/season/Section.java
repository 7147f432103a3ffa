package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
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
        PLAYERS,
        HIGHS
    }

    /**
     * @param inChat what stands before its value in a line of a chat; null to leave the column out there
     * @param leads whether it is the figure that a reader looks for first
     */
    public record Column(
            String title, boolean number, @Nullable String inChat, boolean leads) {
        Column(String title, boolean number, @Nullable String inChat) {
            this(title, number, inChat, false);
        }

        Column leading() {
            return new Column(title, number, inChat, true);
        }
    }

    /** What a reader should know of a score. Each is a character, so that it shows on paper and in a chat. */
    public enum Mark {
        DISPUTED("?", "disputed", "이의 제기 중"),
        CORRECTED("*", "corrected", "정정됨");

        private final String sign;
        private final String en;
        private final String ko;

        Mark(String sign, String en, String ko) {
            this.sign = sign;
            this.en = en;
            this.ko = ko;
        }

        public Phrase title() {
            return new Phrase(en, ko);
        }

        public Phrase explained() {
            return new Phrase(sign + " " + en, sign + " " + ko);
        }
    }

    /**
     * @param value a number, or a text
     * @param address of the page that it leads to
     */
    public record Item(Object value, @Nullable String address, Set<Mark> marks) {
        Item(Object value, @Nullable String address) {
            this(value, address, Set.of());
        }

        static Item of(@Nullable Object value) {
            return value instanceof Item item
                    ? item
                    : new Item(value == null ? "" : value instanceof BigDecimal figure ? rounded(figure) : value, null);
        }

        /** Where there is no score, there is nothing to mark. */
        Item marked(Set<Mark> with) {
            return value.equals("") ? this : new Item(value, address, with);
        }

        public String text() {
            return (value instanceof BigDecimal figure ? figure.toPlainString() : value.toString()) + signs();
        }

        public String signs() {
            return marks.stream().sorted().map(mark -> mark.sign).collect(Collectors.joining());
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

    /** For a spreadsheet, where a score has to stay a number: its marks follow in a cell of their own, as in "G2 *". */
    public List<Object> inCells(List<Item> row) {
        String marks = IntStream.range(0, row.size())
                .filter(column -> !row.get(column).marks().isEmpty())
                .mapToObj(column ->
                        columns.get(column).title() + " " + row.get(column).signs())
                .collect(Collectors.joining(", "));
        return Stream.concat(row.stream().map(Item::value), marks.isEmpty() ? Stream.empty() : Stream.of(marks))
                .toList();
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
