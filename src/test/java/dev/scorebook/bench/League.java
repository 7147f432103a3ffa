package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Node;
import dev.scorebook.Wire;
import dev.scorebook.store.DataFolder;
import java.time.LocalDate;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;

/** A server on its own PostgreSQL, filled through imports with ten games a bowler. */
final class League implements AutoCloseable {
    static final int GAMES_A_FILE = 20_000;
    private static final int DAYS_A_FILE = 7;

    final Node node = new Node(DataFolder.temporary(), Map.of()).launch().awaitReady();
    final int bowlers;
    private final Random random = new Random(1);
    private int games;
    private int files;
    private long pins;

    League(int size) {
        bowlers = size / 10;
    }

    JdbcClient jdbc() {
        return JdbcClient.create(database());
    }

    DataSource database() {
        return new DriverManagerDataSource(node.databaseUrl() + "&currentSchema=scorebook_store");
    }

    /** Without the triggers, which are Scorebook's own work. */
    static void makeIdenticalTable(JdbcClient jdbc) {
        jdbc.sql("create table public.copied (like events including all)").update();
    }

    static long pins(JdbcClient jdbc) {
        return jdbc.sql("select sum(score) from scorebook.results where status = 'finished'")
                .query(Long.class)
                .single();
    }

    /** For games that were finished in other ways than by import. */
    synchronized void bowled(int score) {
        pins += score;
    }

    void fill(int size) {
        while (games < size) {
            importWeek(Math.min(GAMES_A_FILE, size - games));
        }
        check();
    }

    /** @return seconds until the boards had the games */
    double importWeek(int count) {
        StringBuilder file = new StringBuilder("player,date,notation,score\n");
        LocalDate monday = LocalDate.of(2025, 1, 6).plusDays((long) DAYS_A_FILE * files++);
        for (int row = 0; row < count; row++) {
            Bowled game = Bowled.by(random);
            pins += game.score();
            int bowler = games + row < bowlers ? games + row : random.nextInt(bowlers);
            file.append("Bowler " + bowler + "," + monday.plusDays(random.nextInt(DAYS_A_FILE)) + ","
                    + game.firstBalls(21) + "," + game.score() + "\n");
        }
        games += count;
        String text = file.toString();
        try (Wire wire = node.asAdmin()) {
            long start = System.nanoTime();
            Wire.Answer answer = wire.post("/imports?alike=store&kind=bowling&strikes=plain", text);
            awaitBoards(wire);
            double seconds = Load.millisSince(start) / 1000;
            assertThat(answer.ok().get("imported").asInt()).isEqualTo(count);
            assertThat(answer.ok().get("mismatches")).isEmpty();
            return seconds;
        }
    }

    /** A fresh read waits only for the projection that it asks. */
    static void awaitBoards(Wire wire) {
        wire.get("/leaderboards/bowling-high?fresh=true&limit=1").require();
    }

    void check() {
        assertThat(pins(jdbc())).as("the pins of all finished games").isEqualTo(pins);
    }

    @Override
    public void close() {
        node.close();
        System.err.print(node.log()
                .lines()
                .filter(line -> line.matches(".*(WARN|ERROR).*"))
                .map(line -> line + "\n")
                .collect(Collectors.joining()));
        FileSystemUtils.deleteRecursively(node.folder.path().toFile());
    }
}
