package dev.scorebook.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.scorebook.Club;
import dev.scorebook.Node;
import dev.scorebook.Wire;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Database;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An evening on a laptop. SIGSTOP stands in for its sleep. */
@Tag("fault")
class SleepTest {
    /** Longer than any lease, and than a write waits for the database. */
    private static final Duration SLEEP = Duration.ofSeconds(Integer.getInteger("sleep.seconds", 22));

    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final String WAITERS = "select count(*) from pg_locks where locktype = 'advisory' and not granted";

    @Test
    void aMoveInFlightWhenTheLidClosesIsStoredOnceAndAStopLeavesNoProcess(@TempDir Path data) throws Exception {
        try (Node laptop = new Node(new DataFolder(data), Map.of()).launch().awaitReady();
                Wire admin = laptop.asAdmin();
                Wire pad = laptop.asAdmin()) {
            String game = "/games/"
                    + admin.post("/games", "{\"kind\": \"bowling\", \"players\": [\"Mina\"], \"notation\": \"X\"}")
                            .ok()
                            .get("id")
                            .asText();
            Stream<String> watched = Club.send(
                            HttpRequest.newBuilder(
                                    URI.create("http://127.0.0.1:" + laptop.port + "/api/v1/events/stream")),
                            HttpResponse.BodyHandlers.ofLines())
                    .body();
            CompletableFuture<Boolean> seen =
                    CompletableFuture.supplyAsync(() -> watched.anyMatch(line -> line.contains("\"pins\":2")));
            ProcessHandle postgres = ProcessHandle.of(Long.parseLong(laptop.folder
                            .read("postgres/postmaster.pid")
                            .flatMap(file -> file.lines().findFirst())
                            .orElseThrow()))
                    .orElseThrow();

            Thread inFlight = new Thread(() -> pad.send("POST", game + "/moves", "{\"notation\": \"7\"}", "seven"));
            try (Connection holder = DriverManager.getConnection(laptop.databaseUrl())) {
                Database.on(holder)
                        .sql("select pg_advisory_lock(hashtext('scorebook'), 1)")
                        .query()
                        .singleRow();
                inFlight.start();
                await().until(() ->
                        Database.on(holder).sql(WAITERS).query(Integer.class).single() > 0);
                sleep(laptop, postgres);
            }
            inFlight.join();

            await().atMost(PATIENCE)
                    .until(() -> pad.send("POST", game + "/moves", "{\"notation\": \"7\"}", "seven")
                                    .status()
                            == 200);
            pad.post(game + "/moves", "{\"notation\": \"2\"}").require();
            assertThat(pad.get(game + "/replay").ok().findValuesAsText("notation"))
                    .containsExactly("X", "7", "2");
            assertThat(pad.get("/games?fresh=true")
                            .ok()
                            .at("/items/0/seats/0/score")
                            .asInt())
                    .isEqualTo(28);
            assertThat(seen).succeedsWithin(PATIENCE).isEqualTo(true);

            List<ProcessHandle> database = family(postgres);
            pad.post("/admin/stop?sure=true", "").require();
            assertThat(laptop.exitStatus()).isZero();
            await().until(() -> database.stream()
                    .allMatch(process -> process.info().command().isEmpty()));
        }
    }

    private static void sleep(Node laptop, ProcessHandle postgres) throws InterruptedException {
        laptop.signal("STOP");
        signal("STOP", List.of(postgres));
        try {
            signal("STOP", family(postgres));
            Thread.sleep(SLEEP.toMillis());
        } finally {
            signal("CONT", family(postgres));
            laptop.signal("CONT");
        }
    }

    /** Children first: one that has ended keeps its id until its parent wakes. */
    private static List<ProcessHandle> family(ProcessHandle parent) {
        return Stream.concat(parent.children(), Stream.of(parent)).toList();
    }

    private static void signal(String name, List<ProcessHandle> processes) {
        processes.forEach(process -> Node.run("kill", "-" + name, String.valueOf(process.pid())));
    }
}
