package dev.scorebook.web.pictures;

import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Phrase;
import dev.scorebook.web.Result;
import dev.scorebook.web.Visit;
import dev.scorebook.web.Words;
import java.awt.Color;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A game: a panel for each side, with the winner's lit, and its feats below. */
record GameDrawing(Result result, Visit visit) {
    private static final int TOP = 110;
    private static final int ROOM = 398;
    private static final int GAP = 9;
    private static final int FOOT = 546;
    private static final int ROWS = 6;

    /** A panel that is lower has room for a name alone. */
    private static final int TWO_LINES = 110;

    Canvas draw() {
        Canvas canvas = new Canvas();
        List<Result.Side> sides = result.sides();
        int columns = Math.floorDiv(sides.size() - 1, ROWS) + 1;
        int rows = Math.floorDiv(sides.size() - 1, columns) + 1;
        double width = columns == 1 && Art.draw(result.highlights().art(), canvas) ? 760 : Canvas.BODY.getWidth();
        canvas.left(label(), Canvas.Type.figures(36, Canvas.MUTED), Canvas.MARGIN, 66, width);
        double across = (width + GAP) / columns;
        double down = (double) ROOM / rows;
        for (int at = 0; at < sides.size(); at++) {
            int column = at / rows;
            side(
                    canvas,
                    sides.get(at),
                    Canvas.MARGIN + across * column,
                    TOP + down * (at % rows),
                    across - GAP,
                    down - GAP);
        }
        feats(canvas, Canvas.MARGIN + width - 180);
        canvas.brand(Canvas.MARGIN + width, FOOT);
        return canvas;
    }

    private String label() {
        GameView game = result.game();
        String played = visit.t(Objects.requireNonNullElse(
                result.highlights().format(), result.card().rules().title()));
        return String.join(
                        " · ",
                        visit.clubName(),
                        played,
                        Drawings.day(visit, LocalDate.ofInstant(game.playedAt(), visit.zone())))
                .toUpperCase(Locale.ROOT);
    }

    private void side(Canvas canvas, Result.Side side, double x, double y, double width, double height) {
        GameView game = result.game();
        boolean alone = game.seats().size() == 1;
        boolean lit = isFinished() && (side.won() || alone);
        Color ink = lit ? Canvas.INK : Canvas.CHALK;
        Color lesser = lit ? Canvas.INK : Canvas.MUTED;
        canvas.panel(x, y, width, height, lit ? Canvas.LAMP : Canvas.PANEL);

        List<Result.Comparison> compared = isFinished() && game.sides().isEmpty() ? result.comparisons() : List.of();
        // Alone, a leg is always won, so it is the way it was won that counts.
        boolean byStat = alone && !compared.isEmpty() && !result.isOnPoints();
        String figure = byStat
                ? compared.get(0).figure(0)
                : isFinished() ? String.valueOf(side.figure()) : Words.result(game, side.seat());
        List<String> notes = new ArrayList<>();
        if (lit && !alone) {
            notes.add(Words.isTie(game) ? visit.t("Tie", "공동 1위") : visit.t("Winner", "승리"));
        }
        compared.stream()
                .limit(1)
                .forEach(chief ->
                        notes.add(visit.t(chief.stat().title()) + (byStat ? "" : " " + chief.figure(side.seat()))));

        double middle = y + height / 2;
        double size = Math.min(
                height * 0.88,
                Math.min(220, width * 0.4 / Typeface.FIGURES.set(figure).width()));
        double room = width - 84 - canvas.right(figure, Canvas.Type.figures(size, lesser), x + width - 34, middle);
        Canvas.Type name = Canvas.Type.words(Math.min(64, height * (height < TWO_LINES ? 0.56 : 0.36)), ink);
        boolean noted = height >= TWO_LINES && !notes.isEmpty();
        double line = middle - (noted ? 20 : 0);
        int space = side.name().lastIndexOf(' ', side.name().length() * 2 / 3);
        if (height >= TWO_LINES && space > 0 && name.widthOf(side.name()) * 0.7 > room) {
            Canvas.Type small = Canvas.Type.words(name.size() * 0.6, ink);
            canvas.left(side.name().substring(0, space), small, x + 30, line - small.size() * 0.6, room);
            canvas.left(side.name().substring(space + 1), small, x + 30, line + small.size() * 0.55, room);
        } else {
            canvas.left(side.name(), name, x + 30, line, room);
        }
        if (noted) {
            canvas.left(
                    String.join(" · ", notes),
                    Canvas.Type.words(26, lesser),
                    x + 30,
                    line + name.size() * 0.6 + 24,
                    room);
        }
    }

    /** As many as fit. A game that is not finished says so in their place. */
    private void feats(Canvas canvas, double end) {
        Canvas.Type type = Canvas.Type.words(26, Canvas.CHALK);
        double x = Canvas.MARGIN;
        for (Phrase feat : isFinished()
                ? result.highlights().feats()
                : List.of(result.game().status().title())) {
            boolean first = x == Canvas.MARGIN;
            double width = type.widthOf(visit.t(feat)) + 36;
            if (!first && x + width > end) {
                return;
            }
            width = Math.min(width, end - x);
            canvas.panel(x, FOOT - 25, width, 50, first ? Canvas.RED : Canvas.RAISED);
            canvas.left(visit.t(feat), type, x + 18, FOOT, width - 36);
            x += width + GAP;
        }
    }

    private boolean isFinished() {
        return result.game().status() == Status.FINISHED;
    }
}
