package dev.scorebook.web.views;

import java.util.List;
import java.util.stream.Stream;

/** A {@link Dartboard}'s beds with its bulls, each as an outline that a figure can colour. */
public final class HeatBeds {
    public static final List<Dartboard.Bed> ALL = Stream.concat(
                    Dartboard.beds().stream(),
                    Stream.of(bull("SB", Dartboard.OUTER_BULL), bull("DB", Dartboard.INNER_BULL)))
            .toList();

    private HeatBeds() {}

    private static Dartboard.Bed bull(String dart, int radius) {
        String half = "A" + radius + " " + radius + " 0 0 0 0 ";
        return new Dartboard.Bed(dart, "M0 " + radius + half + -radius + half + radius + "Z", "");
    }
}
