package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Node;
import dev.scorebook.store.DataFolder;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.springframework.util.FileSystemUtils;

/** The launcher, from cold and on a folder with one game, against a Java that does nothing. */
final class ColdStart {
    private static final int QUICK_ROUNDS = 21;
    private static final int SLOW_ROUNDS = 7;

    private ColdStart() {}

    static void measure(Report report) {
        report.atMost(
                8,
                "`score` / `java -version`",
                "ms",
                rounds(QUICK_ROUNDS, () -> printing("167", "score", "bowling", "X 7/ 9- X -8 8/ -6 X X X81")));
        DataFolder folder = DataFolder.temporary();
        String data = folder.path().toString();
        printing("167", "record", "bowling", "X 7/ 9- X -8 8/ -6 X X X81", "--player", "Mina", "--data", data);
        DoubleSupplier history = () -> printing("167", "history", "Mina", "--data", data);
        report.atMost(70, "`history` with no server / the same", "ms", rounds(SLOW_ROUNDS, history));
        report.atMost(
                70, "`serve` until it is ready / the same", "ms", rounds(SLOW_ROUNDS, () -> serving(folder, () -> {})));
        serving(
                folder,
                () -> report.atMost(
                        10, "`history` with a server running / the same", "ms", rounds(QUICK_ROUNDS, history)));
        FileSystemUtils.deleteRecursively(folder.path().toFile());
    }

    private static List<Report.Round> rounds(int count, DoubleSupplier seconds) {
        // The first round makes the archive of classes.
        return IntStream.rangeClosed(0, count)
                .mapToObj(round -> new Report.Round(
                        1000 * seconds.getAsDouble(), 1000 * Load.seconds(() -> Node.run(Node.java(), "-version"))))
                .toList()
                .subList(1, count + 1);
    }

    private static double printing(String expected, String... arguments) {
        return Load.seconds(
                () -> assertThat(Node.run(Launched.launcher("", arguments))).contains(expected));
    }

    /** @return the seconds until it was ready */
    private static double serving(DataFolder folder, Runnable meanwhile) {
        long start = System.nanoTime();
        Launched server = new Launched(folder, "");
        try (server) {
            double seconds = Load.millisSince(start) / 1000;
            meanwhile.run();
            return seconds;
        }
    }
}
