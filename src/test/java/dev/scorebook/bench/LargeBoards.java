package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Wire;
import dev.scorebook.game.GameBodies;
import dev.scorebook.store.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The all-time board and a player's rank on it: the first after a start, and while games finish. */
final class LargeBoards {
    private static final String TOP = "/leaderboards/bowling-high";
    private static final String RANK = TOP + "?limit=1&around=";
    private static final int READS_A_SECOND = 200;
    private static final int GAMES_A_SECOND = 50;

    private LargeBoards() {}

    static void measure(int players, Report report) {
        String size = Report.figure(players) + " players";
        try (Crowd large = new Crowd(players)) {
            try (Crowd hundredth = new Crowd(players / 100)) {
                List<Report.Round> tops = new ArrayList<>();
                List<Report.Round> ranks = new ArrayList<>();
                for (int round = 0; round < Bench.ROUNDS; round++) {
                    List<Double> more = afterAStart(large);
                    List<Double> fewer = afterAStart(hundredth);
                    tops.add(new Report.Round(more.get(0), fewer.get(0)));
                    ranks.add(new Report.Round(more.get(1), fewer.get(1)));
                }
                report.atMost(3, "the first top 50 after a start, at " + size + " / at a hundredth", "ms", tops);
                report.atMost(3, "the first rank after it / the same", "ms", ranks);
            }
            try (Crowd tenth = new Crowd(players / 10)) {
                Stream.of(large, tenth).forEach(LargeBoards::warmUp);
                report.atMost(
                        1.2,
                        "top 50: p99 while games finish, at " + size + " / at a tenth",
                        "ms",
                        rounds(large, tenth, crowd -> TOP));
                report.atMost(
                        1.2,
                        "a rank: p99 while games finish / the same",
                        "ms",
                        rounds(large, tenth, crowd -> RANK + crowd.anyone()));
            }
            checkRanks(large);
        }
    }

    private static List<Double> afterAStart(Crowd crowd) {
        crowd.node.close();
        crowd.node.launch().awaitReady();
        try (Wire wire = new Wire(crowd.node.port, null)) {
            return Stream.of(TOP, RANK + crowd.anyone())
                    .map(path -> 1000 * Load.seconds(() -> wire.get(path).require()))
                    .toList();
        }
    }

    private static void warmUp(Crowd crowd) {
        Load.wired(crowd.node.port, client -> crowd.node.token(), wires -> {
            Load.warmUp(Bench.WARM_UP, client -> {
                wires.get(client).get(TOP).require();
                wires.get(client).get(RANK + crowd.anyone()).require();
                finishGame(wires.get(client), crowd);
                return 1;
            });
            return wires;
        });
    }

    private static List<Report.Round> rounds(Crowd large, Crowd small, Function<Crowd, String> path) {
        return IntStream.range(0, Bench.ROUNDS)
                .mapToObj(round -> new Report.Round(p99(large, path), p99(small, path)))
                .toList();
    }

    private static double p99(Crowd crowd, Function<Crowd, String> path) {
        int seconds = (int) Bench.ROUND.toSeconds();
        CompletableFuture<List<Double>> finishing = CompletableFuture.supplyAsync(
                () -> Load.wired(
                        crowd.node.port,
                        client -> crowd.node.token(),
                        wires -> Load.latencies(
                                GAMES_A_SECOND,
                                GAMES_A_SECOND * seconds,
                                (client, index, due) -> finishGame(wires.get(client), crowd))),
                work -> new Thread(work).start());
        List<Double> reads = Load.wired(
                crowd.node.port,
                client -> null,
                wires -> Load.latencies(
                        READS_A_SECOND,
                        READS_A_SECOND * seconds,
                        (client, index, due) ->
                                wires.get(client).get(path.apply(crowd)).require()));
        assertThat(finishing.join()).isNotEmpty();
        return Load.p99(reads);
    }

    private static void finishGame(Wire wire, Crowd crowd) {
        Random random = ThreadLocalRandom.current();
        wire.post(
                        "/games",
                        Json.write(new GameBodies.NewGame(
                                "bowling",
                                List.of("Bowler " + random.nextInt(crowd.players)),
                                null,
                                null,
                                "total:" + Crowd.total(random),
                                null)))
                .require();
    }

    /** Against PostgreSQL's own ranking of the public view. */
    private static void checkRanks(Crowd crowd) {
        try (Wire wire = crowd.node.asAdmin()) {
            wire.get(TOP + "?fresh=true").require();
            crowd.jdbc()
                    .sql(
                            "select * from (select player_id, rank() over (order by max(score) desc) from scorebook.results group by 1) ranked order by random() limit 200")
                    .query(row -> {
                        assertThat(wire.get(RANK + row.getString(1))
                                        .ok()
                                        .at("/items/0/rank")
                                        .asInt())
                                .isEqualTo(row.getInt(2));
                    });
        }
    }
}
