package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Wire;
import dev.scorebook.cqrs.projection.Polling;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Boards as they stood, checkpoints, and ratings. */
final class Past {
    private static final int RATED_GAMES = 100_000;
    private static final int RATED_PLAYERS = 2000;

    private Past() {}

    /** Each request is the first for its board, since no other has had its position or its range. */
    static void measureBoards(League league, Report report) {
        long weekAgo = league.jdbc()
                .sql(
                        "select max(position) from scorebook_standings.results where played_at < (select max(played_at) - interval '7 days' from scorebook.results)")
                .query(Long.class)
                .single();
        league.jdbc().sql("vacuum analyze").update();
        try (Wire wire = league.node.asAdmin()) {
            List<Report.Round> rounds = IntStream.range(-2, Bench.ROUNDS)
                    .mapToObj(round -> new Report.Round(
                            millis(wire, "/leaderboards/bowling-high?asOf=" + (weekAgo - round)),
                            millis(wire, "/leaderboards/bowling-high?to=" + (2100 + round) + "-01-01")))
                    .toList();
            report.atMost(
                    1,
                    "a board as of a week's games ago / the first request for another range",
                    "ms",
                    rounds.subList(2, rounds.size()));
        }
    }

    static void measureRatings(Report report) {
        try (League league = new League(0);
                Wire wire = league.node.asAdmin()) {
            Random random = new Random(1);
            double[] newGame = new double[2];
            double[] checkpoint = new double[2];
            for (int size = 0, games = 0; size < 2; size++) {
                StringBuilder file = new StringBuilder("player,opponent,date,visits\n");
                for (; games < (size == 0 ? RATED_GAMES / 10 : RATED_GAMES); games++) {
                    int first = random.nextInt(RATED_PLAYERS / 2);
                    file.append("A" + first + ",B" + random.nextInt(RATED_PLAYERS / 2) + ","
                            + LocalDate.of(2000, 1, 1).plusDays(games / 50) + ",WIN:" + random.nextInt(2) + "\n");
                }
                wire.post("/imports?alike=store&kind=x01", file.toString()).require();
                awaitRatings(wire);
                newGame[size] = median(() -> {
                    wire.post("/games", "{\"kind\":\"x01\",\"players\":[\"A1\",\"B1\"],\"notation\":\"WIN:0\"}")
                            .require();
                    awaitRatings(wire);
                });
                checkpoint[size] = median(() -> wire.get("/checkpoint").require());
            }
            report.atMost(
                    1.5,
                    "a new game until it is rated, at 100,000 games / at a tenth",
                    "ms",
                    List.of(new Report.Round(newGame[1], newGame[0])));
            report.atMost(
                    1.5,
                    "a checkpoint, at 100,000 games / at a tenth",
                    "ms",
                    List.of(new Report.Round(checkpoint[1], checkpoint[0])));
            double again = Load.seconds(() -> {
                wire.post(
                                "/games",
                                "{\"kind\":\"x01\",\"players\":[\"A1\",\"B1\"],\"notation\":\"WIN:0\",\"playedAt\":\"1999-01-01\"}")
                        .require();
                awaitRatings(wire);
            });
            String live =
                    wire.get("/leaderboards/x01-rating?limit=1000").require().text();
            double rebuilt = Load.seconds(
                    () -> wire.post("/admin/rebuild?only=ratings", "").require());
            assertThat(wire.get("/leaderboards/x01-rating?limit=1000").require().text())
                    .isEqualTo(live);
            report.note("Rating 100,000 two-player games again, after one that is dated before them all, takes "
                    + Report.figure(again) + " s, and from the events " + Report.figure(rebuilt) + " s.");
        }
    }

    private static void awaitRatings(Wire wire) {
        assertThat(Polling.until(
                        () -> wire.get("/leaderboards/x01-rating?fresh=true&limit=1")
                                        .status()
                                == 200,
                        Duration.ofMinutes(5)))
                .isTrue();
    }

    private static double median(Runnable work) {
        return IntStream.range(0, 101)
                .mapToDouble(again -> Load.seconds(work) * 1000)
                .sorted()
                .toArray()[50];
    }

    private static double millis(Wire wire, String path) {
        return Load.seconds(() -> wire.get(path).require()) * 1000;
    }
}
