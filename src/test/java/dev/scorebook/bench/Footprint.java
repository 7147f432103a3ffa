package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Wire;
import dev.scorebook.store.DataFolder;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.springframework.util.FileSystemUtils;

/** The memory and the processor time that a club's server takes, with default settings. It needs Linux. */
final class Footprint {
    private static final int GAMES = 20_000;
    private static final int BOWLERS = 200;
    private static final int WEEKS = 250;

    /** Java then chooses its heap and its collector as it would on that machine. */
    private static final String SMALLEST_MACHINE = "-XX:MaxRAM=1g -XX:ActiveProcessorCount=1";

    private Footprint() {}

    static void measure(Report report) throws InterruptedException {
        DataFolder folder = DataFolder.temporary();
        try (Launched server = new Launched(folder, "")) {
            importGames(server);
            Thread.sleep(Duration.ofMinutes(3).toMillis());
            Duration before = server.processorTime();
            Thread.sleep(Duration.ofMinutes(1).toMillis());
            double used = server.processorTime().minus(before).toMillis() / 60_000.0;
            report.under(500, "memory, four minutes after importing 20,000 games", "MB", server.megabytes());
            report.under(1, "the processor, in the last of those minutes", "% of a core", 100 * used);
            report.under(1000, "the most memory in a league night", "MB", peak(server, () -> LeagueNight.bowl(server)));
        }
        FileSystemUtils.deleteRecursively(folder.path().toFile());
        try (Launched server = new Launched(folder, SMALLEST_MACHINE)) {
            report.under(1000, "the same with the import, as on 1 GB and one core", "MB", peak(server, () -> {
                importGames(server);
                LeagueNight.bowl(server);
            }));
        }
        FileSystemUtils.deleteRecursively(folder.path().toFile());
    }

    private static double peak(Launched server, Runnable work) throws InterruptedException {
        CompletableFuture<Void> running = CompletableFuture.runAsync(work, task -> new Thread(task).start());
        double most = 0;
        while (!running.isDone()) {
            Thread.sleep(500);
            most = Math.max(most, server.megabytes());
        }
        running.join();
        return most;
    }

    private static void importGames(Launched server) {
        Random random = new Random(1);
        StringBuilder file = new StringBuilder("player,date,notation,score\n");
        for (int row = 0; row < GAMES; row++) {
            Bowled game = Bowled.by(random);
            LocalDate day = LocalDate.of(2020, 1, 7).plusWeeks((long) row * WEEKS / GAMES);
            file.append("Bowler " + random.nextInt(BOWLERS) + "," + day + "," + game.firstBalls(21) + "," + game.score()
                    + "\n");
        }
        try (Wire wire = server.asAdmin()) {
            assertThat(wire.post("/imports?alike=store&kind=bowling&strikes=plain", file.toString())
                            .ok()
                            .get("imported")
                            .asInt())
                    .isEqualTo(GAMES);
        }
    }
}
