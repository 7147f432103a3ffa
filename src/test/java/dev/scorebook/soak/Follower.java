package dev.scorebook.soak;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Wire;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A program that follows the feed on either node, and asks again whatever goes wrong. */
final class Follower {
    /** Each event's position and hash. */
    final List<String> seen = new ArrayList<>();

    private long after;

    Follower followUntil(Cluster cluster, BooleanSupplier over) {
        List<Wire> wires = cluster.nodes.stream()
                .map(node -> cluster.wire(node).within(Duration.ofSeconds(2)))
                .toList();
        for (int turn = 0; ; turn++) {
            boolean last = over.getAsBoolean();
            Wire.Answer answer = wires.get(turn % wires.size()).get("/events?limit=1000&after=" + after);
            assertThat(answer.status()).as(answer.text()).isIn(0, 200, 429, 503);
            if (answer.status() == 200) {
                for (JsonNode event : answer.ok().get("items")) {
                    after = event.get("position").asLong();
                    seen.add(after + " " + event.get("hash").asText());
                }
                if (last && answer.ok().get("next").isNull()) {
                    wires.forEach(Wire::close);
                    return this;
                }
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        }
    }
}
