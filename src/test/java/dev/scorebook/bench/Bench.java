package dev.scorebook.bench;

import java.time.Duration;
import java.util.List;

/** {@code mvn -q -Pbench}. docs/performance.md has the method. It fails if any result is wrong. */
public final class Bench {
    static final int ROUNDS = 5;
    static final Duration ROUND = Duration.ofSeconds(Integer.getInteger("bench.seconds", 5));

    static final Duration WARM_UP = ROUND.multipliedBy(8);

    private Bench() {}

    public static void main(String[] arguments) throws Exception {
        int games = Integer.getInteger("bench.games", 1_000_000);
        List<String> parts = List.of(System.getProperty(
                        "bench.parts",
                        "start,memory,gateway,growth,ratings,insights,formulas,sheet,club,tap,boards,bulk,past,reads,http,streams")
                .split(",", -1));
        Report report = new Report();
        report.note("Java " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores.");
        if (parts.contains("start")) {
            ColdStart.measure(report);
        }
        if (parts.contains("memory")) {
            Footprint.measure(report);
        }
        if (parts.contains("gateway")) {
            GatewayMoves.measure(report);
        }
        if (parts.contains("growth")) {
            Growth.measure(Math.min(50_000, games), report);
        }
        if (parts.contains("sheet")) {
            LeagueSheets.measure(report);
            LeagueSizes.measure(report);
        }
        if (parts.contains("club")) {
            ClubSeasons.measure(report);
        }
        if (parts.contains("tap")) {
            Taps.measure(report);
        }
        if (parts.contains("boards")) {
            LargeBoards.measure(games, report);
        }
        if (parts.contains("insights")) {
            LongCareer.measure(report);
        }
        if (parts.contains("formulas")) {
            FormulaBoards.measure(report);
        }
        if (parts.contains("ratings")) {
            Past.measureRatings(report);
        }
        if (List.of("bulk", "past", "reads", "http", "streams").stream().anyMatch(parts::contains)) {
            onLeagues(games, parts, report);
        }
        report.print();
        System.exit(0);
    }

    private static void onLeagues(int games, List<String> parts, Report report) throws Exception {
        try (League large = new League(games)) {
            if (parts.contains("bulk")) {
                Bulk.measure(large, report);
            }
            large.fill(games);
            if (parts.contains("past")) {
                Past.measureBoards(large, report);
            }
            if (parts.contains("reads")) {
                try (League small = new League(games / 10)) {
                    small.fill(games / 10);
                    Reads.measure(large, small, report);
                }
            }
            if (parts.contains("http") || parts.contains("streams")) {
                double top = HttpMoves.measure(large, report);
                if (parts.contains("streams")) {
                    Streams.measure(large, top / 2, report);
                }
            }
            if (parts.contains("bulk")) {
                Bulk.measureAtSize(large, report);
            }
        }
    }
}
