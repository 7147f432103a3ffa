package dev.scorebook.web.views;

import dev.scorebook.kinds.dartboard.Dart;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A board of radius 100 to tap. Its double and treble rings are far wider than a real one's, to fit a finger. */
public final class Dartboard {
    public static final int INNER_BULL = 9;
    public static final int OUTER_BULL = 19;

    /** @param paint the class that colours it */
    public record Bed(String dart, String outline, String paint) {}

    public record Label(int number, String x, String y) {}

    private record Ring(int times, int inner, int outer) {}

    private static final List<Ring> RINGS =
            List.of(new Ring(1, OUTER_BULL, 43), new Ring(3, 43, 59), new Ring(1, 59, 84), new Ring(2, 84, 100));
    private static final double LABEL_RADIUS = 71.5;
    private static final int WEDGES = Dart.AROUND_THE_BOARD.size();

    private Dartboard() {}

    public static List<Bed> beds() {
        List<Bed> beds = new ArrayList<>();
        for (int wedge = 0; wedge < WEDGES; wedge++) {
            for (Ring ring : RINGS) {
                List<String> paints = ring.times() == 1 ? List.of("black", "cream") : List.of("red", "green");
                Dart dart = new Dart(Dart.AROUND_THE_BOARD.get(wedge), ring.times());
                beds.add(new Bed(dart.notation(), outline(wedge, ring), paints.get(wedge % 2)));
            }
        }
        return beds;
    }

    /** They sit on the outer singles, since a ring of their own would take room from the beds. */
    public static List<Label> labels() {
        List<Label> labels = new ArrayList<>();
        for (int wedge = 0; wedge < WEDGES; wedge++) {
            labels.add(new Label(Dart.AROUND_THE_BOARD.get(wedge), x(wedge, LABEL_RADIUS), y(wedge, LABEL_RADIUS)));
        }
        return labels;
    }

    /** For the demo: a dart that hits what it was aimed at, or else the single of that number or of a neighbour. */
    static Dart thrownAt(Dart aim, double skill, Random random) {
        if (random.nextDouble() < skill * (aim.times() == 1 ? 1 : 0.5)) {
            return aim;
        }
        int wedge = aim.number() == Dart.BULL
                ? random.nextInt(WEDGES)
                : Dart.AROUND_THE_BOARD.indexOf(aim.number())
                        + (random.nextDouble() < skill ? 0 : random.nextInt(-1, 2));
        return new Dart(Dart.AROUND_THE_BOARD.get(Math.floorMod(wedge, WEDGES)), 1);
    }

    private static String outline(int wedge, Ring ring) {
        return "M" + point(wedge - 0.5, ring.outer())
                + arc(ring.outer(), 1) + point(wedge + 0.5, ring.outer())
                + "L" + point(wedge + 0.5, ring.inner())
                + arc(ring.inner(), 0) + point(wedge - 0.5, ring.inner()) + "Z";
    }

    private static String arc(int radius, int clockwise) {
        return "A" + radius + " " + radius + " 0 0 " + clockwise + " ";
    }

    private static String point(double wedge, double radius) {
        return x(wedge, radius) + " " + y(wedge, radius);
    }

    private static String x(double wedge, double radius) {
        return rounded(radius * Math.sin(2 * Math.PI * wedge / WEDGES));
    }

    private static String y(double wedge, double radius) {
        return rounded(-radius * Math.cos(2 * Math.PI * wedge / WEDGES));
    }

    /** No formatter, which would be much of the module that a pad loads. */
    private static String rounded(double length) {
        return BigDecimal.valueOf(Math.round(length * 100), 2).toPlainString();
    }
}
