package dev.scorebook.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.Wire;
import dev.scorebook.store.Digests;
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
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Every fault once, in an order from {@code -Dsoak.seed}. {@code -Dsoak.rounds} makes it longer. */
@DisabledOnOs(OS.WINDOWS)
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
        CompletableFuture<Follower> following = CompletableFuture.supplyAsync(
                () -> new Follower().followUntil(cluster, bowling::isDone), work -> new Thread(work).start());
        Random random = new Random(SEED);
        try {
            for (int round = 0; round < Integer.getInteger("soak.rounds", 1); round++) {
                List<Fault> faults = new ArrayList<>(List.of(Fault.values()));
                Collections.shuffle(faults, random);
                for (Fault fault : faults) {
                    fault.strike(cluster);
                    cluster.nodes.forEach(node -> await(fault.name())
                            .atMost(Duration.ofSeconds(30))
                            .untilAsserted(() -> Fault.requireWorking(cluster, node)));
                }
            }
        } finally {
            over.set(true);
        }
        List<Bowler> bowlers = bowling.join();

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
        assertThat(Club.projectedRows(cluster.jdbc)).isEqualTo(live);
        assertThat(boards()).isEqualTo(boards).containsOnly(boards.get(0));
        assertThat(Fault.schemasBeingBuilt(cluster)).isEmpty();
        assertThat(bowlers.stream().mapToInt(bowler -> bowler.repeats).sum())
                .as("requests that met a fault")
                .isPositive();
        cluster.nodes.forEach(node ->
                assertThat(node.log()).doesNotContain(Cluster.TOKEN, cluster.postgres.password(), "PRIVATE KEY"));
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

    private static void requireLedgers(List<Bowler> bowlers) {
        String admin = cluster.jdbc
                .sql("select id::text from players where role = 'admin'")
                .query(String.class)
                .single();
        List<UUID> stored = cluster.jdbc
                .sql("select request from events where digest is not null order by request::text")
                .query(UUID.class)
                .list();
        assertThat(bowlers.stream().flatMap(bowler -> bowler.refused.stream())).isNotEmpty();
        assertThat(stored)
                .isEqualTo(bowlers.stream()
                        .flatMap(bowler -> bowler.acknowledged.stream())
                        .map(key -> Digests.id(admin + "\n" + key))
                        .sorted(Comparator.comparing(UUID::toString))
                        .toList());
        System.out.println("Soak: " + stored.size() + " acknowledged, "
                + bowlers.stream().mapToInt(bowler -> bowler.refused.size()).sum() + " refused, "
                + bowlers.stream().mapToInt(bowler -> bowler.repeats).sum() + " repeated");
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
