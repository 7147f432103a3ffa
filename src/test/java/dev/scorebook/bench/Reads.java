package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Wire;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** The same reads on two leagues, one ten times the other, in turns. */
final class Reads {
    private static final int A_SECOND = 200;

    private record Read(String what, String path) {}

    private static final List<Read> READS = List.of(
            new Read("top 50", "/leaderboards/bowling-high"),
            new Read("a player's rank", "/leaderboards/bowling-high?limit=1&around={player}"),
            new Read("a history page", "/players/{player}/games"),
            new Read("stats", "/players/{player}/stats/bowling"),
            new Read("a replay", "/games/{game}/replay"));

    private final League league;
    private final List<String> players;
    private final List<String> games;

    private Reads(League league) {
        this.league = league;
        league.jdbc().sql("vacuum analyze").update();
        league.jdbc().sql("checkpoint").update();
        players = league.jdbc()
                .sql("select id::text from players where role = 'player'")
                .query(String.class)
                .list();
        games = league.jdbc()
                .sql("select game::text from scorebook.results order by random() limit 100000")
                .query(String.class)
                .list();
    }

    static void measure(League large, League small, Report report) {
        Reads more = new Reads(large);
        Reads fewer = new Reads(small);
        more.checkRanks();
        for (Reads reads : List.of(more, fewer)) {
            Load.wired(reads.league.node.port, client -> null, wires -> {
                Load.warmUp(Bench.WARM_UP.multipliedBy(3).dividedBy(2), client -> {
                    READS.forEach(read -> reads.make(read, wires.get(client)));
                    return 1;
                });
                return wires;
            });
        }
        for (Read read : READS) {
            report.atMost(
                    1.5,
                    read.what() + ": p99 at " + Report.figure(large.bowlers * 10) + " games / at a tenth",
                    "ms",
                    IntStream.range(0, Bench.ROUNDS)
                            .mapToObj(round -> new Report.Round(more.p99(read), fewer.p99(read)))
                            .toList());
        }
    }

    private double p99(Read read) {
        return Load.p99(Load.wired(
                league.node.port,
                client -> null,
                wires ->
                        Load.latencies(A_SECOND, A_SECOND * 3, (client, index, due) -> make(read, wires.get(client)))));
    }

    private void make(Read read, Wire wire) {
        Random random = ThreadLocalRandom.current();
        wire.get(read.path()
                        .replace("{player}", players.get(random.nextInt(players.size())))
                        .replace("{game}", games.get(random.nextInt(games.size()))))
                .require();
    }

    /** Against PostgreSQL's own ranking of the public view. */
    private void checkRanks() {
        try (Wire wire = league.node.asAdmin()) {
            league.jdbc()
                    .sql(
                            "select * from (select player_id, rank() over (order by max(score) desc) from scorebook.results group by 1) ranked order by random() limit 200")
                    .query(row -> {
                        assertThat(wire.get("/leaderboards/bowling-high?limit=1&around=" + row.getString(1))
                                        .ok()
                                        .at("/items/0/rank")
                                        .asInt())
                                .isEqualTo(row.getInt(2));
                    });
        }
    }
}
