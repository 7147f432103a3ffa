package dev.scorebook.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.bench.Bowled;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/** A client that bowls, undoes and rules and keeps the scores that its games should have. */
final class Bowler {
    final Retries requests;
    final Map<UUID, Integer> scores = new HashMap<>();

    private final String name;
    private final Random random;

    Bowler(Cluster cluster, String name, long seed) {
        this.name = name;
        this.random = new Random(seed);
        this.requests = new Retries(cluster, name, Cluster.TOKEN, Duration.ofSeconds(2));
    }

    Bowler bowlUntil(BooleanSupplier over) {
        while (!over.getAsBoolean()) {
            bowl(Bowled.by(random));
        }
        requests.close();
        return this;
    }

    private void bowl(Bowled game) {
        String id = requests.post("/games", game.start(name, 0)).ok().get("id").asText();
        String path = "/games/" + id;
        int version = 1;
        for (int ball = 0; ball < game.balls().size(); ball++) {
            if (random.nextInt(10) == 0) {
                assertThat(requests.post(
                                        path + "/moves",
                                        "{\"notation\":\"" + game.balls().get(ball) + " 11\"}")
                                .status())
                        .isEqualTo(422);
            }
            if (random.nextInt(8) == 0) {
                requests.post(path + "/moves", game.move(ball)).require();
                requests.post(path + "/undo", "").require();
                version += 2;
            }
            assertThat(requests.post(path + "/moves", game.move(ball))
                            .ok()
                            .get("version")
                            .asInt())
                    .isEqualTo(++version);
        }
        Bowled corrected = game.endingInAMiss();
        boolean ruling = random.nextBoolean() && !corrected.equals(game);
        if (ruling) {
            String dispute = requests.post(path + "/disputes", "{\"reason\":\"a foul\"}")
                    .ok()
                    .get("id")
                    .asText();
            requests.post(
                            path + "/disputes/" + dispute + "/ruling",
                            "{\"decision\":\"upheld\",\"reason\":\"seen\",\"edits\":[{\"replace\":"
                                    + game.balls().size() + ",\"notation\":\"0\"}]}")
                    .require();
        }
        scores.put(UUID.fromString(id), (ruling ? corrected : game).score());
    }
}
