package dev.scorebook.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Node;
import dev.scorebook.Wire;
import dev.scorebook.store.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.springframework.util.FileSystemUtils;

/** The launcher, from cold, against a Java that does nothing. */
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
                70, "`serve` until it is ready / the same", "ms", rounds(SLOW_ROUNDS, () -> serving(data, () -> {})));
        serving(
                data,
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
        return Load.seconds(() -> assertThat(Node.run(launcher(arguments))).contains(expected));
    }

    /** @return the seconds until it had answered a request for its health */
    private static double serving(String data, Runnable meanwhile) {
        long start = System.nanoTime();
        try {
            Process server = launcher("serve", "--data", data, "--port", "0")
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try (Wire wire = new Wire(
                    Integer.parseInt(server.inputReader(UTF_8).readLine().replaceFirst(".*:(\\d+) .*", "$1")), null)) {
                wire.get("/health").require();
                double seconds = Load.millisSince(start) / 1000;
                meanwhile.run();
                return seconds;
            } finally {
                server.destroy();
                server.onExit().join();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ProcessBuilder launcher(String... arguments) {
        ProcessBuilder command = new ProcessBuilder("./scorebook");
        command.command().addAll(List.of(arguments));
        command.environment().put("SCOREBOOK_JAVA_OPTS", "-Xmx512m");
        return command;
    }
}
