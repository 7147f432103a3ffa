package dev.scorebook.web.pictures;

import dev.scorebook.competition.NamedSeason;
import dev.scorebook.web.Visit;
import dev.scorebook.web.competitions.BracketPicture;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A knockout, laid out as on its page. Of one too large to read, the part in which play has come furthest. */
record BracketDrawing(String label, String title, NamedSeason named, Visit visit) {
    private static final double SMALLEST = 0.75;
    private static final double LARGEST = 2.2;
    private static final Pattern JOIN = Pattern.compile("M(\\d+) (\\d+)H(\\d+)V(\\d+)H(\\d+)");

    Canvas draw() {
        BracketPicture whole = BracketPicture.of(named, visit, false).get(0);
        BracketPicture shown = scaleOf(whole) >= SMALLEST
                ? whole
                : Collections.max(
                        BracketPicture.of(named, visit, true), Comparator.comparingInt(BracketDrawing::reached));
        double scale = scaleOf(shown);
        Canvas canvas = new Canvas();
        canvas.heading(label, title);
        canvas.place(
                Canvas.BODY.getCenterX() - scale * shown.width() / 2,
                Canvas.BODY.getCenterY() - scale * shown.height() / 2,
                scale);
        canvas.stroke(joins(shown.lines()), Canvas.MUTED);
        shown.captions()
                .forEach(caption -> canvas.left(
                        caption.text(),
                        Canvas.Type.figures(17, Canvas.MUTED),
                        caption.x(),
                        caption.y() - 5,
                        BracketPicture.BOX_WIDTH));
        for (BracketPicture.Box box : shown.boxes()) {
            side(canvas, box.lines().get(0), box.x(), box.y());
            side(canvas, box.lines().get(1), box.x(), box.y() + BracketPicture.BOX_HEIGHT / 2.0);
        }
        return canvas;
    }

    private static void side(Canvas canvas, BracketPicture.Line line, double x, double y) {
        int width = BracketPicture.BOX_WIDTH;
        double height = BracketPicture.BOX_HEIGHT / 2.0 - 1;
        Color ink = line.through() ? Canvas.INK : line.known() ? Canvas.CHALK : Canvas.MUTED;
        canvas.panel(x, y, width, height, line.through() ? Canvas.LAMP : Canvas.PANEL);
        double figure = canvas.right(
                line.figure(), Canvas.Type.figures(line.isWorded() ? 15 : 22, ink), x + width - 9, y + height / 2);
        canvas.left(
                line.whole(),
                Canvas.Type.words(line.known() ? 18 : 14, ink),
                x + 9,
                y + height / 2,
                width - 24 - figure);
    }

    private static Path2D joins(String lines) {
        Path2D path = new Path2D.Double();
        for (Matcher join = JOIN.matcher(lines); join.find(); ) {
            int[] at = IntStream.rangeClosed(1, join.groupCount())
                    .mapToObj(join::group)
                    .mapToInt(Integer::parseInt)
                    .toArray();
            path.moveTo(at[0], at[1]);
            path.lineTo(at[2], at[1]);
            path.lineTo(at[2], at[3]);
            path.lineTo(at[4], at[3]);
        }
        return path;
    }

    private static int reached(BracketPicture part) {
        return part.boxes().stream()
                .filter(box -> box.lines().stream().anyMatch(BracketPicture.Line::known))
                .mapToInt(box -> box.fixture().round())
                .max()
                .orElse(0);
    }

    private static double scaleOf(BracketPicture picture) {
        return Math.min(
                LARGEST,
                Math.min(Canvas.BODY.getWidth() / picture.width(), Canvas.BODY.getHeight() / picture.height()));
    }
}
