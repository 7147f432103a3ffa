package dev.scorebook.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Wire;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Sends each request to either node, again and again under one idempotency key, until it is answered. */
final class Retries implements AutoCloseable {
    private static final Set<Integer> UNANSWERED = Set.of(0, 429, 503);

    final List<String> acknowledged = new ArrayList<>();
    final List<String> refused = new ArrayList<>();
    int repeats;

    private final String name;
    private final List<Wire> wires;

    Retries(Cluster cluster, String name, String token, Duration patience) {
        this.name = name;
        this.wires = cluster.nodes.stream()
                .map(node -> new Wire(node.port, token).within(patience))
                .toList();
    }

    Wire.Answer post(String path, String body) {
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

    @Override
    public void close() {
        wires.forEach(Wire::close);
    }
}
