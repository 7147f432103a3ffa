package dev.scorebook.web;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A line chart that the server draws. Across is in per cent and down in pixels, so text keeps its size at any width.
 *
 * @param smoothing how many points the line averages
 */
public record Plot(List<Point> points, int smoothing, Scale scale) {
    public static final int HEIGHT = 160;

    private static final int MOST_DOTS = 60;

    public record Point(String when, BigDecimal value) {
        public String figure() {
            return value.stripTrailingZeros().toPlainString();
        }
    }

    /** From {@code first} steps up to {@code last} steps. */
    public record Scale(BigDecimal step, int first, int last) {
        public static Scale of(double lowest, double highest) {
            double rough = Math.max(highest - lowest, Math.max(0.3, Math.abs(highest) / 20)) / 3;
            int power = (int) Math.floor(Math.log10(rough));
            BigDecimal step = IntStream.of(1, 2, 5, 10)
                    .mapToObj(round -> BigDecimal.valueOf(round).scaleByPowerOfTen(power))
                    .filter(round -> round.doubleValue() >= rough * 0.999)
                    .findFirst()
                    .orElseThrow();
            return new Scale(
                    step,
                    (int) Math.floor(lowest / step.doubleValue()),
                    (int) Math.floor(highest / step.doubleValue()) + 1);
        }

        public List<BigDecimal> marks() {
            return IntStream.rangeClosed(first, last)
                    .mapToObj(steps -> step.multiply(BigDecimal.valueOf(steps)))
                    .toList();
        }
    }

    /** @param points two or more, oldest first */
    static Plot of(List<Point> points, int smoothing) {
        var range = points.stream()
                .mapToDouble(point -> point.value().doubleValue())
                .summaryStatistics();
        return new Plot(points, smoothing, Scale.of(range.getMin(), range.getMax()));
    }

    public String x(int index) {
        return written(100.0 * index / (points.size() - 1));
    }

    public String y(double value) {
        return written(HEIGHT * (scale.last() - value / scale.step().doubleValue()) / (scale.last() - scale.first()));
    }

    public String line() {
        return IntStream.range(0, points.size())
                .mapToObj(index -> x(index) + "," + y(smoothed(index)))
                .collect(Collectors.joining(" "));
    }

    public boolean hasDots() {
        return smoothing > 1 && points.size() <= MOST_DOTS;
    }

    /** The index of the highest point. */
    public int best() {
        return IntStream.range(0, points.size())
                .boxed()
                .max(Comparator.comparing(index -> points.get(index).value()))
                .orElseThrow();
    }

    public Point latest() {
        return points.get(points.size() - 1);
    }

    private double smoothed(int index) {
        return points.subList(Math.max(0, index + 1 - smoothing), index + 1).stream()
                .collect(Collectors.averagingDouble(point -> point.value().doubleValue()));
    }

    private static String written(double figure) {
        return String.format(Locale.ROOT, "%.1f", figure);
    }
}
