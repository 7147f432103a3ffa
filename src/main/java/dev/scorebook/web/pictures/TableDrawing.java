package dev.scorebook.web.pictures;

import dev.scorebook.competition.season.Section;
import dev.scorebook.web.Voice;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The top of a table, or of each pool's.
 *
 * @param tables each begins with a rank and a name
 */
record TableDrawing(String label, String title, List<Section> tables, Voice voice) {
    static final int MOST = 16;

    private static final int ROWS = MOST / 2;
    private static final int ACROSS = 4;
    private static final int FIRST_FIGURE = 2;
    private static final int HEADER = 30;
    private static final int GAP = 20;

    /** Rows that are drawn one under another. */
    private record Block(Section table, int first, int end) {}

    Canvas draw() {
        Canvas canvas = new Canvas();
        canvas.heading(label, title);
        Rectangle2D body = Canvas.BODY;
        int all = tables.stream().mapToInt(table -> table.rows().size()).sum();
        if (all == 0) {
            canvas.left(
                    voice.t("No results yet", "아직 결과가 없습니다"),
                    Canvas.Type.words(44, Canvas.MUTED),
                    body.getX(),
                    body.getCenterY(),
                    body.getWidth());
            return canvas;
        }
        List<Block> blocks = blocks();
        int left = all
                - blocks.stream().mapToInt(block -> block.end() - block.first()).sum();
        if (left > 0) {
            canvas.right(
                    voice.t("and {0} more", "외 {0}", left),
                    Canvas.Type.words(22, Canvas.MUTED),
                    body.getMaxX(),
                    body.getMaxY() - 10);
        }
        int bands = blocks.size() > 3 ? 2 : 1;
        int columns = Math.floorDiv(blocks.size() + bands - 1, bands);
        double across = (body.getWidth() + GAP) / columns;
        double down = (body.getHeight() - (left > 0 ? HEADER : 0)) / bands;
        int rows = blocks.stream()
                .mapToInt(block -> block.end() - block.first())
                .max()
                .orElse(1);
        for (int at = 0; at < blocks.size(); at++) {
            int band = at / columns;
            block(
                    canvas,
                    blocks.get(at),
                    body.getX() + across * (at % columns),
                    body.getY() + down * band,
                    across - GAP,
                    Math.min(96, (down - HEADER) / rows));
        }
        return canvas;
    }

    private List<Block> blocks() {
        Section only = tables.get(0);
        if (tables.size() == 1 && only.rows().size() > ROWS) {
            int shown = Math.min(MOST, only.rows().size());
            return List.of(new Block(only, 0, (shown + 1) / 2), new Block(only, (shown + 1) / 2, shown));
        }
        int rows = tables.size() > 3 ? ROWS / 2 : ROWS;
        return tables.stream()
                .limit(2L * ACROSS)
                .map(table -> new Block(table, 0, Math.min(rows, table.rows().size())))
                .toList();
    }

    private void block(Canvas canvas, Block block, double x, double y, double width, double height) {
        Section table = block.table();
        List<List<Section.Item>> rows = table.rows().subList(block.first(), block.end());
        // Before anything is played, all are first.
        boolean led = table.rows().size() == 1
                || table.rows().stream().anyMatch(row -> !row.get(0).text().equals("1"));
        boolean[] lit = new boolean[rows.size()];
        for (int row = 0; row < rows.size(); row++) {
            lit[row] = led && rows.get(row).get(0).text().equals("1");
            canvas.panel(x, y + HEADER + height * row, width, height - 5, lit[row] ? Canvas.LAMP : Canvas.PANEL);
        }
        double firstLine = y + HEADER + (height - 5) / 2;
        double size = Math.min(42, Math.min(height * 0.62, width / 10));
        double names = x + size * 1.7;
        double edge = x + width - size / 2;
        Canvas.Type header = Canvas.Type.figures(22, Canvas.MUTED);
        List<Integer> figures = figures(table);
        for (int column : figures) {
            boolean leads = column == figures.get(0);
            double figure = size * (leads ? 1.25 : 1);
            String called = table.columns().get(column).title();
            double needed = table.rows().stream()
                    .limit(MOST)
                    .mapToDouble(
                            row -> Typeface.FIGURES.set(row.get(column).text()).width() * figure)
                    .reduce(header.widthOf(called), Math::max);
            if (!leads && edge - needed < names + size * 8) {
                break;
            }
            canvas.right(called, header, edge, y + HEADER / 2.0 - 2);
            for (int row = 0; row < rows.size(); row++) {
                Color colour = lit[row] ? Canvas.INK : leads ? Canvas.CHALK : Canvas.MUTED;
                canvas.right(
                        rows.get(row).get(column).text(),
                        Canvas.Type.figures(figure, colour),
                        edge,
                        firstLine + height * row);
            }
            edge -= needed + size * 0.8;
        }
        if (tables.size() > 1) {
            canvas.left(table.title(), Canvas.Type.figures(24, Canvas.LAMP), x + 8, y + HEADER / 2.0 - 2, edge - x);
        }
        for (int row = 0; row < rows.size(); row++) {
            double line = firstLine + height * row;
            canvas.right(
                    rows.get(row).get(0).text(),
                    Canvas.Type.figures(size, lit[row] ? Canvas.INK : Canvas.MUTED),
                    names - size / 2,
                    line);
            canvas.left(
                    rows.get(row).get(1).text(),
                    Canvas.Type.words(size, lit[row] ? Canvas.INK : Canvas.CHALK),
                    names,
                    line,
                    edge - names);
        }
    }

    /** Those that a chat's text has, from the right, where the leading one stands. */
    private static List<Integer> figures(Section table) {
        List<Section.Column> columns = table.columns();
        List<Integer> told = IntStream.range(FIRST_FIGURE, columns.size())
                .filter(column ->
                        columns.get(column).leads() || columns.get(column).inChat() != null)
                .boxed()
                .toList();
        int lead = told.stream()
                .filter(column -> columns.get(column).leads())
                .findFirst()
                .orElse(told.isEmpty() ? 0 : told.get(0));
        return told.stream()
                .sorted(Comparator.comparing((Integer column) -> column != lead)
                        .thenComparing(Comparator.reverseOrder()))
                .toList();
    }
}
