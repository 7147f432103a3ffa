package dev.scorebook.bench;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Prints each figure beside its baseline, as a row of a Markdown table. */
final class Report {
    /** One of ours, and its baseline from the same moment. */
    record Round(double ours, double baseline) {
        double ratio() {
            return ours / baseline;
        }
    }

    private final List<String> rows = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    void atLeast(double target, String what, String unit, List<Round> rounds) {
        add(what, unit, rounds, "≥", target);
    }

    void atMost(double target, String what, String unit, List<Round> rounds) {
        add(what, unit, rounds, "≤", target);
    }

    /** The round with the median ratio stands for all, so that the three numbers in a row agree. */
    private void add(String what, String unit, List<Round> rounds, String bound, double target) {
        List<Round> sorted =
                rounds.stream().sorted(Comparator.comparingDouble(Round::ratio)).toList();
        Round median = sorted.get(sorted.size() / 2);
        boolean met = bound.equals("≥") ? median.ratio() >= target : median.ratio() <= target;
        rows.add(String.format(
                Locale.ROOT,
                "| %s | %s %s | %s | **%.2f×** (%.2f–%.2f) | %s %s%s |",
                what,
                figure(median.ours()),
                unit,
                figure(median.baseline()),
                median.ratio(),
                sorted.get(0).ratio(),
                sorted.get(sorted.size() - 1).ratio(),
                bound,
                BigDecimal.valueOf(target).stripTrailingZeros().toPlainString(),
                met ? "" : ", missed"));
        System.err.println(rows.get(rows.size() - 1));
    }

    /** For a figure that has a limit of its own, and no baseline. */
    void under(double limit, String what, String unit, double value) {
        rows.add(String.format(
                Locale.ROOT,
                "| %s | **%s %s** | | | < %,.0f%s |",
                what,
                figure(value),
                unit,
                limit,
                value < limit ? "" : ", missed"));
        System.err.println(rows.get(rows.size() - 1));
    }

    void note(String text) {
        notes.add("- " + text);
        System.err.println(text);
    }

    static String figure(double value) {
        return String.format(Locale.ROOT, value < 100 ? "%.1f" : "%,.0f", value);
    }

    void print() {
        System.out.println(
                "\n| what | Scorebook | baseline | ratio (range) | target |\n| --- | --- | --- | --- | --- |");
        rows.forEach(System.out::println);
        System.out.println();
        notes.forEach(System.out::println);
    }
}
