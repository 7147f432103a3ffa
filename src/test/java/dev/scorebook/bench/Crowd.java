package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Node;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.players.Tokens;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.game.BulkWriter;
import dev.scorebook.game.GameCommand;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Table;
import dev.scorebook.server.Server;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;

/** A server whose players have three games each, as bare totals. They go in as an import's do, less the file. */
final class Crowd implements AutoCloseable {
    private static final int PLAYERS_AT_ONCE = 5000;
    private static final int MOST_SAMPLED = 20_000;

    final Node node = new Node(DataFolder.temporary(), Map.of());
    final int players;

    private final List<UUID> sample = new ArrayList<>();

    Crowd(int players) {
        this.players = players;
        try (Server server = Server.start(Settings.local(node.folder, null, Map.of("SCOREBOOK_ZONE", "UTC")))) {
            Caller admin = server.part(Tokens.class).signIn(node.token()).orElseThrow();
            Random random = new Random(players);
            for (int first = 0; first < players; first += PLAYERS_AT_ONCE) {
                List<Name> names = IntStream.range(first, Math.min(players, first + PLAYERS_AT_ONCE))
                        .mapToObj(number -> Name.of("Bowler " + number))
                        .toList();
                server.part(Players.class).enrol(names);
                List<UUID> ids = server.part(Players.class).idsOf(names).values().stream()
                        .map(same -> same.get(0))
                        .toList();
                ids.stream()
                        .filter(id -> random.nextInt(players) < MOST_SAMPLED)
                        .forEach(sample::add);
                server.part(BulkWriter.class)
                        .store(
                                ids.stream()
                                        .flatMap(id -> games(id, admin, random))
                                        .iterator(),
                                stored -> {});
            }
            assertThat(server.part(Projections.class).catchUp(Duration.ofHours(1)))
                    .isTrue();
        }
        node.launch().awaitReady();
        jdbc().sql(
                        "vacuum analyze scorebook_standings.ranks, scorebook_standings.ties, scorebook_standings.results, scorebook_store.players")
                .update();
    }

    /** Bell-shaped, so that the middle of a board has thousands of ties. */
    static int total(Random random) {
        return 40 + random.nextInt(131) + random.nextInt(131);
    }

    private static Stream<GameCommand.StartGame> games(UUID player, Caller by, Random random) {
        Instant evening = Instant.parse("2025-01-01T19:00:00Z").plus(Duration.ofDays(random.nextInt(365)));
        return IntStream.range(0, 3)
                .mapToObj(game -> new GameCommand.StartGame(
                        UUID.randomUUID(),
                        Request.by(by),
                        Table.of("bowling", Map.of(), 1),
                        List.of(player),
                        evening.plusSeconds(game),
                        Call.of("total:" + total(random)),
                        null,
                        List.of(),
                        new GameCommand.Origin.Chosen(Set.of())));
    }

    JdbcClient jdbc() {
        return JdbcClient.create(new DriverManagerDataSource(node.databaseUrl()));
    }

    UUID anyone() {
        return sample.get(ThreadLocalRandom.current().nextInt(sample.size()));
    }

    @Override
    public void close() {
        node.close();
        FileSystemUtils.deleteRecursively(node.folder.path().toFile());
    }
}
