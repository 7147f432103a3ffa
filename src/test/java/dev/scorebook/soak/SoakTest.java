package dev.scorebook.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.Node;
import dev.scorebook.Wire;
import dev.scorebook.store.Digests;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Every fault once, in an order from {@code -Dsoak.seed}. {@code -Dsoak.rounds} makes it longer. */
@DisabledOnOs(OS.WINDOWS)
@Tag("fault")
class SoakTest {
    private static final long SEED = Long.getLong("soak.seed", 1);
    private static final int BOWLERS = 8;
    private static Cluster cluster;

    @BeforeAll
    static void start() {
        cluster = new Cluster();
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    @Test
    void whateverBreaksEveryAcknowledgedMoveIsThereOnceAndNoRefusedOne() throws SQLException {
        AtomicBoolean over = new AtomicBoolean();
        CompletableFuture<List<Bowler>> bowling = CompletableFuture.supplyAsync(
                () -> Club.atOnce(
                        BOWLERS,
                        number ->
                                new Bowler(cluster, "Bowler " + number, SEED * BOWLERS + number).bowlUntil(over::get)),
                work -> new Thread(work).start());

        Secretary secretary = new Secretary(cluster, SEED);
        CompletableFuture<Secretary> entering =
                CompletableFuture.supplyAsync(() -> secretary.workUntil(over::get), work -> new Thread(work).start());
        CompletableFuture<Follower> following = CompletableFuture.supplyAsync(
                () -> new Follower().followUntil(cluster, () -> bowling.isDone() && entering.isDone()),
                work -> new Thread(work).start());
        Random random = new Random(SEED);
        try {
            for (int round = 0; round < Integer.getInteger("soak.rounds", 1); round++) {
                List<Fault> faults = new ArrayList<>(List.of(Fault.values()));
                Collections.shuffle(faults, random);
                for (Fault fault : faults) {
                    System.out.println("Soak: round " + (round + 1) + ", " + fault);
                    fault.strike(cluster);
                    Fault.requireAllWorking(cluster);
                }
            }
        } finally {
            over.set(true);
        }
        List<Bowler> bowlers = bowling.join();
        entering.join();

        requireLedgers(bowlers);
        requireChains();
        assertThat(following.join().seen)
                .isEqualTo(cluster.jdbc
                        .sql("select position || ' ' || encode(hash, 'hex') from events order by position")
                        .query(String.class)
                        .list());
        await().atMost(Duration.ofSeconds(30))
                .until(() -> cluster.ask(cluster.nodes.get(0), 30, wire -> wire.get("/health"))
                                .ok()
                                .get("behind")
                                .asInt()
                        == 0);
        secretary.requireEverythingOnce();
        List<String> boards = boards();
        List<String> live = Club.projectedRows(cluster.jdbc);
        Map<UUID, Integer> scores = new HashMap<>();
        cluster.jdbc
                .sql("select game, score from scorebook.results where status = 'finished' and player like 'Bowler %'")
                .query(row -> {
                    scores.put(row.getObject(1, UUID.class), row.getInt(2));
                });
        assertThat(scores)
                .isEqualTo(bowlers.stream()
                        .flatMap(bowler -> bowler.scores.entrySet().stream())
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
        Fault.REBUILD.strike(cluster);
        Club.assertSameRows(live, Club.projectedRows(cluster.jdbc));
        assertThat(boards()).isEqualTo(boards).containsOnly(boards.get(0));
        assertThat(Fault.schemasBeingBuilt(cluster)).isEmpty();
        assertThat(bowlers.stream().mapToInt(bowler -> bowler.requests.repeats).sum())
                .as("requests that met a fault")
                .isPositive();
        cluster.nodes.forEach(node -> assertThat(node.log())
                .doesNotContain(
                        Cluster.TOKEN, cluster.postgres.primary().postgres().password(), "PRIVATE KEY"));
    }

    @Test
    void aRenameAndARevocationHoldOnTheOtherNodeAsSoonAsTheyAreAnswered() {
        try (Wire one = cluster.wire(cluster.nodes.get(0))) {
            String player = "/players/"
                    + one.post("/players", "{\"name\":\"Mina\"}").ok().get("id").asText();
            try (Wire other = new Wire(
                    cluster.nodes.get(1).port,
                    one.post(player + "/tokens", "").ok().get("token").asText())) {
                String game = "/games/"
                        + other.post("/games", "{\"kind\":\"darts\",\"players\":[\"Mina\"]}")
                                .ok()
                                .get("id")
                                .asText();

                one.send("PATCH", player, "{\"name\":\"미나\"}", null).require();
                assertThat(other.get(game).ok().at("/seats/0/player/name").asText())
                        .isEqualTo("미나");

                one.send("DELETE", player + "/tokens", "", null).require();
                assertThat(other.get(game).status()).isEqualTo(401);
            }
        }
    }

    @Test
    void afterAFailoverThatLosesCommitsEveryNodeForgetsThemAndGoesOn() {
        Node one = cluster.nodes.get(0);
        String game = "/games/"
                + post(one, "/games", "{'kind': 'darts', 'players': ['Kept'], 'notation': '1S'}")
                        .get("id")
                        .asText();
        cluster.postgres.dropStandby();
        post(one, game + "/moves", "{'notation': '9T'}");
        String lost = "/games/"
                + post(one, "/games", "{'kind': 'darts', 'players': ['Lost'], 'notation': '9T9T9T'}")
                        .get("id")
                        .asText();
        // More than PostgreSQL skips of a sequence by itself.
        post(one, "/games", "{'kind': 'x01', 'players': ['Lost'], 'notation': '" + "S1 ".repeat(99) + "'}");
        assertThat(dartsBoards()).allMatch(board -> board.contains("Lost"));
        long passed = cluster.jdbc
                .sql("select max(position) from events")
                .query(Long.class)
                .single();

        cluster.postgres.failOver();
        Fault.requireAllWorking(cluster);

        assertThat(post(one, game + "/moves", "{'notation': '2S3S'}")
                        .at("/seats/0/score")
                        .asInt())
                .isEqualTo(6);
        assertThat(dartsBoards()).allMatch(board -> board.contains("Kept") && !board.contains("Lost"));
        for (Node node : cluster.nodes) {
            assertThat(cluster.ask(node, 8, wire -> wire.get(lost)).status()).isEqualTo(404);
            assertThat(cluster.ask(node, 8, wire -> wire.get("/events?after=" + passed))
                            .require()
                            .text())
                    .contains(game.substring("/games/".length()));
            assertThat(node.log()).contains("The database has lost commits");
        }
        cluster.postgres.copyToStandby();
    }

    @Test
    void wrongTokensCountTogetherOnBothNodes() {
        List<Integer> answers = IntStream.range(0, 22)
                .mapToObj(guess -> {
                    try (Wire wire = new Wire(cluster.nodes.get(guess % 2).port, "wrong")) {
                        return wire.get("/games").status();
                    }
                })
                .toList();
        cluster.jdbc.sql("delete from failed_sign_ins").update();

        assertThat(answers.subList(0, 19)).containsOnly(401);
        assertThat(answers.subList(20, 22)).containsOnly(429);
    }

    @Test
    void anImportsProgressShowsOnTheOtherNode() throws SQLException {
        Supplier<String> progress = () -> cluster.ask(cluster.nodes.get(1), 8, wire -> wire.get("/imports/progress"))
                .require()
                .text();
        CompletableFuture<Wire.Answer> importing;
        Connection appends = Fault.holding(cluster, "select pg_advisory_xact_lock(hashtext('scorebook'), 1)");
        try (appends) {
            importing = CompletableFuture.supplyAsync(() -> cluster.ask(
                    cluster.nodes.get(0),
                    60,
                    wire -> wire.post(
                            "/imports?kind=bowling", "player,date,score\nSlow,2020-01-01,90\nSlow,2020-01-02,91\n")));
            await().until(() -> progress.get().equals("{\"stored\":0,\"of\":2}"));
        }
        importing.join().require();
        assertThat(progress.get()).isEqualTo("{\"stored\":0,\"of\":0}");
    }

    private static JsonNode post(Node node, String path, String body) {
        return cluster.ask(node, 30, wire -> wire.post(path, body.replace('\'', '"')))
                .ok();
    }

    /** The stored one and one in memory, on each node. */
    private static List<String> dartsBoards() {
        return cluster.nodes.stream()
                .flatMap(node -> Stream.of("", "&from=2000-01-01")
                        .map(range -> cluster.ask(
                                        node, 30, wire -> wire.get("/leaderboards/darts-high?fresh=true" + range))
                                .require()
                                .text()))
                .toList();
    }

    private static void requireLedgers(List<Bowler> bowlers) {
        String admin = cluster.jdbc
                .sql("select id::text from players where role = 'admin'")
                .query(String.class)
                .single();
        List<UUID> stored = cluster.jdbc
                .sql("select request from events where digest is not null and by = ?::uuid order by request::text")
                .param(admin)
                .query(UUID.class)
                .list();
        assertThat(bowlers.stream().flatMap(bowler -> bowler.requests.refused.stream()))
                .isNotEmpty();
        assertThat(stored)
                .isEqualTo(bowlers.stream()
                        .flatMap(bowler -> bowler.requests.acknowledged.stream())
                        .map(key -> Digests.id(admin + "\n" + key))
                        .sorted(Comparator.comparing(UUID::toString))
                        .toList());
        System.out.println("Soak: " + stored.size() + " acknowledged, "
                + bowlers.stream()
                        .mapToInt(bowler -> bowler.requests.refused.size())
                        .sum() + " refused, "
                + bowlers.stream().mapToInt(bowler -> bowler.requests.repeats).sum() + " repeated");
    }

    private static void requireChains() {
        try (Wire wire = cluster.wire(cluster.nodes.get(1))) {
            for (String cursor = ""; cursor != null; ) {
                JsonNode page = wire.get("/audits?cursor=" + cursor).ok();
                assertThat(page.get("items"))
                        .isNotEmpty()
                        .allMatch(finding -> finding.get("brokenAt").isNull());
                cursor = page.get("next").textValue();
            }
        }
    }

    private static List<String> boards() {
        return cluster.nodes.stream()
                .map(node -> cluster.ask(node, 30, wire -> wire.get("/leaderboards/bowling-high?fresh=true"))
                        .require()
                        .text())
                .toList();
    }
}
