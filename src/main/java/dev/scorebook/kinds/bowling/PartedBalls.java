package dev.scorebook.kinds.bowling;

import dev.scorebook.rules.Notation;
import dev.scorebook.rules.Scoresheet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Frames written as their balls' pins with a sign between, as in {@code 7/2}, where a slash is no spare and a dash no miss. */
final class PartedBalls {
    private static final Pattern TWO_BALLS = Pattern.compile("(\\d) ?[-/+,] ?([1-9])");
    private static final Pattern BETWEEN = Pattern.compile("(?<=[\\dXx]) ?[-/+,] ?(?=[\\dXx])|(?<=\\d)/(?=-)");

    private PartedBalls() {}

    /** Before the last frame, marks never have pins after a spare or after a miss that follows pins. Nor does a sheet do both. */
    static boolean areIn(Map<Scoresheet.Box, List<String>> sample) {
        List<String> frames = sample.entrySet().stream()
                .filter(box -> box.getKey().move() == Scoresheet.Box.WHOLE
                        && box.getKey().round() < Frame.LAST)
                .flatMap(box -> box.getValue().stream().map(Notation::plain))
                .toList();
        return areParted(frames);
    }

    /** The same for a whole game in one cell. Any other notation stays as it is. */
    static String spacedGame(String notation) {
        List<String> frames = List.of(Notation.plain(notation).split("[ ,|]+", Frame.LAST + 1));
        return frames.size() == Frame.LAST && areParted(frames.subList(0, Frame.LAST - 1))
                ? frames.stream()
                        .map(frame -> spaced(frame).replaceAll("\\b10\\b", "X").replace(" ", ""))
                        .collect(Collectors.joining(" "))
                : notation;
    }

    private static boolean areParted(List<String> frames) {
        return frames.stream().anyMatch(TWO_BALLS.asMatchPredicate())
                && frames.stream().noneMatch(frame -> frame.endsWith("/"));
    }

    /** Where balls are set apart, a 10 is one ball. */
    static String spaced(String frame) {
        return BETWEEN.matcher(Notation.plain(frame)).replaceAll(" ").replaceFirst("^10\\b", "X");
    }
}
