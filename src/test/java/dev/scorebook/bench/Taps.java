package dev.scorebook.bench;

import dev.scorebook.web.SlowPhone;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A tap on a slow phone's pad, against the round trip that it no longer waits for. */
final class Taps {
    private Taps() {}

    static void measure(Report report) {
        measure(report, "bowling", Map.of(), "count", "key", "X 7 / 9 - X 8 1 6 / ".repeat(3) + "X 7 2");
        measure(
                report,
                "x01",
                Map.of("legs", 3),
                "total",
                "total",
                "60 45 100 41 140 26 60 100 41 45 60 140 26 41 26 45");
        measure(report, "cricket", Map.of(), "keys", "key", "T20 S19 MISS D18 S20 S17 S16 MISS SB ".repeat(4));
    }

    /** Each tap is a round, so that the range ends at the slowest. */
    private static void measure(
            Report report, String kind, Map<String, Object> options, String panel, String attribute, String moves) {
        List<String> keys = Stream.of(moves.strip().split(" "))
                .map(move -> "[data-" + attribute + "='" + move + "']")
                .toList();
        SlowPhone.Times times = new SlowPhone().tap(kind, options, panel, keys);
        report.atMost(
                0.1,
                "a tap to the new sheet of " + kind + ", with a quarter of the processor / a round trip",
                "ms",
                times.taps().stream()
                        .map(tap -> new Report.Round(tap, times.roundTrip()))
                        .toList());
    }
}
