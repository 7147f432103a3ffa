package dev.scorebook.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.WCWidth;

/** A table that lines up in a terminal, where Hangul is two columns wide. */
public final class Grid {
    private final String alignment;
    private final List<List<String>> rows = new ArrayList<>();

    /** @param alignment an {@code l} or an {@code r} for each column */
    public Grid(String alignment) {
        this.alignment = alignment;
    }

    public Grid row(Object... cells) {
        rows.add(Arrays.stream(cells).map(cell -> Output.safe(cell.toString())).toList());
        return this;
    }

    public List<String> lines() {
        int[] widths = new int[alignment.length()];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], width(row.get(column)));
            }
        }
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(column -> alignment.charAt(column) == 'r'
                                ? right(row.get(column), widths[column])
                                : left(row.get(column), widths[column]))
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .toList();
    }

    public static int width(String text) {
        return text.codePoints()
                .map(point -> Math.max(0, WCWidth.wcwidth(point)))
                .sum();
    }

    /** As much as fits the width. */
    public static String cut(String text, int width) {
        AttributedString whole = new AttributedString(Output.safe(text));
        return whole.columnLength() <= width
                ? whole.toString()
                : whole.columnSubSequence(0, Math.max(1, width - 1)) + "…";
    }

    public static String left(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    public static String right(String text, int width) {
        return " ".repeat(Math.max(0, width - width(text))) + text;
    }

    public static String centre(String text, int width) {
        return left(" ".repeat(Math.max(0, width - width(text) + 1) / 2) + text, width);
    }
}
