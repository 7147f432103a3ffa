package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Wire;
import dev.scorebook.query.insights.Axis;
import dev.scorebook.query.insights.Insight;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Stat;
import dev.scorebook.rules.Table;
import dev.scorebook.web.views.X01Page;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Each dimension of a player with 5,000 games, against that player's stats. */
final class LongCareer {
    private static final int GAMES = 5000;
    private static final int WARM_UP = 6;

    private LongCareer() {}

    static void measure(Report report) {
        Random random = new Random(1);
        try (League league = new League(0);
                Wire wire = league.node.asAdmin()) {
            wire.post(
                            "/imports?alike=store&kind=bowling&strikes=plain",
                            file("notation", game -> Bowled.by(random).firstBalls(21)))
                    .require();
            wire.post(
                            "/imports?alike=store&kind=x01",
                            file("opponent,visits", game -> "Rival " + game % 20 + "," + leg(random)))
                    .require();
            String player = "/players/"
                    + wire.get("/players?name=Regular").ok().at("/items/0/id").asText();
            for (String kind : List.of("bowling", "x01")) {
                String stats = player + "/stats/" + kind;
                assertThat(wire.get(stats + "?fresh=true").ok().get("games").asInt())
                        .isEqualTo(GAMES);
                Map<String, List<Report.Round>> rounds = new LinkedHashMap<>();
                for (Axis by : Axis.allOf(Kinds.named(kind))) {
                    Stat metric =
                            Insight.nearest(Kinds.named(kind), "", by.id()).metric();
                    String asked = player + "/insights/" + kind + "?metric=" + metric.name() + "&by=" + by.id();
                    rounds.put(
                            by.id(),
                            IntStream.range(0, WARM_UP + 2 * Bench.ROUNDS + 1)
                                    .mapToObj(round -> new Report.Round(millis(wire, asked), millis(wire, stats)))
                                    .toList()
                                    .subList(WARM_UP, WARM_UP + 2 * Bench.ROUNDS + 1));
                    System.err.printf(Locale.ROOT, "%5.2f  %s by %s%n", median(rounds.get(by.id())), kind, by.id());
                }
                var slowest =
                        Collections.max(rounds.entrySet(), Comparator.comparingDouble(one -> median(one.getValue())));
                report.atMost(
                        3,
                        "the slowest insight into 5,000 games of " + kind + ", by " + slowest.getKey()
                                + " / their stats",
                        "ms",
                        slowest.getValue());
            }
        }
    }

    private static String file(String columns, IntFunction<String> cells) {
        return IntStream.range(0, GAMES)
                .mapToObj(game ->
                        "Regular," + LocalDate.of(2000, 1, 1).plusDays(game / 3) + "," + cells.apply(game) + "\n")
                .collect(Collectors.joining("", "player,date," + columns + "\n", ""));
    }

    /** Of 501, dart by dart. */
    private static String leg(Random random) {
        Table table = Table.of("x01", Map.of(), 2);
        StringJoiner darts = new StringJoiner(" ");
        for (Play play = table.begin(Instant.EPOCH); !play.finished(); ) {
            Call dart = new X01Page().demoCall(play, 0.6, random);
            play = table.after(play, dart, Instant.EPOCH);
            darts.add(dart.notation());
        }
        return darts.toString();
    }

    private static double median(List<Report.Round> rounds) {
        return rounds.stream().mapToDouble(Report.Round::ratio).sorted().toArray()[rounds.size() / 2];
    }

    private static double millis(Wire wire, String path) {
        return Load.seconds(() -> wire.get(path).require()) * 1000;
    }
}
