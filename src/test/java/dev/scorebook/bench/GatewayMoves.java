package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.Node;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Role;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.game.GameCommand;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Table;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Single moves sent to the aggregate, without HTTP. Starting each game takes time too, and is not counted as a move. */
final class GatewayMoves {
    private static final String ONE_INSERT =
            """
            insert into copied (game, seq, by, type, at, data, prev, hash, request, seal_key, seal)
            values (gen_random_uuid(), 2, '{id}', 'BallRolled', '2026-01-01T00:00:00.000Z', '{"pins":7,"seat":0}', '{hash}', '{hash}', '{id}', '0a0b0c0d', '{hash}');
            """.replace("{id}", new UUID(1, 1).toString()).replace("{hash}", "x".repeat(32));

    private final List<Caller> bowlers;
    private final List<Random> randoms =
            IntStream.range(0, Load.CLIENTS).mapToObj(Random::new).toList();
    private final LongAdder events = new LongAdder();
    private final LongAdder pins = new LongAdder();

    GatewayMoves(Supplier<UUID> player) {
        bowlers = Stream.generate(player)
                .limit(Load.CLIENTS)
                .map(id -> new Caller(id, Role.PLAYER, Set.of(id)))
                .toList();
    }

    static void measure(Report report) throws IOException {
        try (Club club = new Club(Settings.local(DataFolder.temporary(), null, Map.of()))) {
            GatewayMoves ours = new GatewayMoves(() -> club.member("player").id());
            Games games = club.server.part(Games.class);
            Runnable catchUp =
                    () -> assertThat(club.server.part(Projections.class).catchUp(Duration.ofMinutes(5)))
                            .isTrue();
            League.makeIdenticalTable(club.jdbc());
            Path script = Files.writeString(club.folder.resolve("insert.sql"), ONE_INSERT);
            List<Report.Round> againstPgbench = new ArrayList<>();
            List<Report.Round> againstStock = new ArrayList<>();
            List<Report.Round> againstCached = new ArrayList<>();
            try (StockAxon stock = new StockAxon(club.newDatabase(), false);
                    StockAxon cached = new StockAxon(club.newDatabase(), true)) {
                Load.warmUp(Bench.WARM_UP, ours.bowling(games::send));
                Load.throughput(Bench.ROUND, ours.bowling(games::send), catchUp);
                for (int round = 0; round < Bench.ROUNDS; round++) {
                    double stockRate = stock.round();
                    double cachedRate = cached.round();
                    double rate = Load.throughput(Bench.ROUND, ours.bowling(games::send), catchUp);
                    againstStock.add(new Report.Round(rate, stockRate));
                    againstCached.add(new Report.Round(rate, cachedRate));
                    againstPgbench.add(new Report.Round(rate, pgbench(club, script)));
                }
            }
            assertThat(club.jdbc()
                            .sql("select count(*) from events")
                            .query(Long.class)
                            .single())
                    .isEqualTo(ours.events.sum());
            assertThat(League.pins(club.jdbc())).isEqualTo(ours.pins.sum());
            report.note("PostgreSQL "
                    + club.jdbc()
                            .sql("select current_setting('server_version') || ', fsync ' || current_setting('fsync')")
                            .query(String.class)
                            .single()
                    + ".");
            report.atLeast(1, "moves at the gateway / pgbench", "a second", againstPgbench);
            report.atLeast(1, "moves at the gateway / Axon with its cache", "a second", againstCached);
            report.atLeast(5, "moves at the gateway / Axon without it", "a second", againstStock);
        }
    }

    IntUnaryOperator bowling(Function<GameCommand, Scorecard> send) {
        return client -> {
            Caller bowler = bowlers.get(client);
            Bowled bowled = Bowled.by(randoms.get(client));
            UUID game = UUID.randomUUID();
            Scorecard card = send.apply(GameCommand.StartGame.of(
                    game,
                    Request.by(bowler),
                    Table.of("bowling", Map.of(), 1),
                    List.of(bowler.id()),
                    new GameCommand.Origin.Chosen(Set.of())));
            for (int ball : bowled.balls()) {
                card = send.apply(new GameCommand.RecordMoves(game, Request.by(bowler), Call.of(String.valueOf(ball))));
            }
            assertThat(card.play().score(0)).isEqualTo(bowled.score());
            events.add(card.version());
            pins.add(bowled.score());
            return bowled.balls().size();
        };
    }

    private static double pgbench(Club club, Path script) {
        ProcessBuilder command = new ProcessBuilder(
                "pgbench",
                "-n",
                "-M",
                "prepared",
                "-c",
                String.valueOf(Load.CLIENTS),
                "-j",
                "2",
                "-T",
                String.valueOf(Bench.ROUND.toSeconds()),
                "-f",
                script.toString(),
                club.databaseUrl("postgres").substring("jdbc:".length()));
        command.environment().put("PGOPTIONS", "-c search_path=public");
        return Double.parseDouble(Node.run(command).replaceFirst("(?s).*tps = ([\\d.]+).*", "$1"));
    }
}
