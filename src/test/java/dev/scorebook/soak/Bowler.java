package dev.scorebook.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Wire;
import dev.scorebook.bench.Bowled;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A client that bowls, undoes and rules on either node, repeats each request until it is answered, and keeps the answers. */
final class Bowler {
    private static final Set<Integer> UNANSWERED = Set.of(0, 429, 503);

    final List<String> acknowledged = new ArrayList<>();
    final List<String> refused = new ArrayList<>();
    final Map<UUID, Integer> scores = new HashMap<>();
    int repeats;

    private final String name;
    private final Random random;
    private final List<Wire> wires;

    Bowler(Cluster cluster, String name, long seed) {
        this.name = name;
        this.random = new Random(seed);
        this.wires = cluster.nodes.stream()
                .map(node -> cluster.wire(node).within(Duration.ofSeconds(2)))
                .toList();
    }

    Bowler bowlUntil(BooleanSupplier over) {
        while (!over.getAsBoolean()) {
            bowl(Bowled.by(random));
        }
        wires.forEach(Wire::close);
        return this;
    }

    private void bowl(Bowled game) {
        String id = send("/games", game.start(name, 0)).ok().get("id").asText();
        String path = "/games/" + id;
        int version = 1;
        for (int ball = 0; ball < game.balls().size(); ball++) {
            if (random.nextInt(10) == 0) {
                assertThat(send(
                                        path + "/moves",
                                        "{\"notation\":\"" + game.balls().get(ball) + " 11\"}")
                                .status())
                        .isEqualTo(422);
            }
            if (random.nextInt(8) == 0) {
                send(path + "/moves", game.move(ball)).require();
                send(path + "/undo", "").require();
                version += 2;
            }
            assertThat(send(path + "/moves", game.move(ball))
                            .ok()
                            .get("version")
                            .asInt())
                    .isEqualTo(++version);
        }
        Bowled corrected = game.endingInAMiss();
        boolean ruling = random.nextBoolean() && !corrected.equals(game);
        if (ruling) {
            String dispute = send(path + "/disputes", "{\"reason\":\"a foul\"}")
                    .ok()
                    .get("id")
                    .asText();
            send(
                            path + "/disputes/" + dispute + "/ruling",
                            "{\"decision\":\"upheld\",\"reason\":\"seen\",\"edits\":[{\"replace\":"
                                    + game.balls().size() + ",\"notation\":\"0\"}]}")
                    .require();
        }
        scores.put(UUID.fromString(id), (ruling ? corrected : game).score());
    }

    private Wire.Answer send(String path, String body) {
        String key = name + " " + (acknowledged.size() + refused.size());
        for (long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(2); ; repeats++) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(30));
            Wire.Answer answer =
                    wires.get(ThreadLocalRandom.current().nextInt(wires.size())).send("POST", path, body, key);
            if (!UNANSWERED.contains(answer.status())) {
                (answer.status() / 100 == 2 ? acknowledged : refused).add(key);
                return answer;
            }
            assertThat(deadline - System.nanoTime()).as("still %s", answer).isPositive();
        }
    }
}
