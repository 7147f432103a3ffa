package dev.scorebook.bench;

import dev.scorebook.Wire;
import dev.scorebook.query.boards.NewBoard;
import dev.scorebook.store.Json;
import java.util.List;
import java.util.stream.IntStream;

/** A formula's board against a built-in one that is not stored. Each round asks for a new range, so neither is remembered. */
final class FormulaBoards {
    private static final int GAMES = 100_000;
    private static final int WARM_UP = 4;

    private FormulaBoards() {}

    static void measure(Report report) {
        try (Crowd crowd = new Crowd(GAMES / 3);
                Wire wire = crowd.node.asAdmin()) {
            NewBoard board =
                    new NewBoard("share", null, "bowling", null, "count(score >= 200) / count()", null, null, null, 3);
            wire.post("/leaderboards", Json.write(board)).require();
            List<Report.Round> rounds = IntStream.range(0, WARM_UP + 2 * Bench.ROUNDS + 1)
                    .mapToObj(round ->
                            new Report.Round(millis(wire, "share", round), millis(wire, "bowling-average", round)))
                    .toList();
            report.atMost(
                    1.5,
                    "a formula's board of 100,000 games / a built-in one that is not stored",
                    "ms",
                    rounds.subList(WARM_UP, rounds.size()));
        }
    }

    private static double millis(Wire wire, String board, int round) {
        return 1000
                * Load.seconds(() -> wire.get("/leaderboards/" + board + "?from=" + (1900 + round) + "-01-01")
                        .require());
    }
}
