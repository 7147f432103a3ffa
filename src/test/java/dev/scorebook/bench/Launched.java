package dev.scorebook.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.Wire;
import dev.scorebook.club.players.AdminTokenFile;
import dev.scorebook.store.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** A server as {@code ./scorebook serve} starts it, and what Linux says of its Java and its PostgreSQL. */
final class Launched implements AutoCloseable {
    final int port;
    private final DataFolder folder;
    private final Process java;

    /** Returns once it has answered a request for its health. */
    Launched(DataFolder folder, String javaOptions) {
        this.folder = folder;
        try {
            java = launcher(javaOptions, "serve", "--data", folder.path().toString(), "--port", "0")
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            Runtime.getRuntime().addShutdownHook(new Thread(java::destroy));
            port = Integer.parseInt(java.inputReader(UTF_8).readLine().replaceFirst(".*:(\\d+) .*", "$1"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        try (Wire wire = new Wire(port, null)) {
            wire.get("/health").require();
        }
    }

    static ProcessBuilder launcher(String javaOptions, String... arguments) {
        ProcessBuilder command = new ProcessBuilder("./scorebook");
        command.command().addAll(List.of(arguments));
        command.environment().put("SCOREBOOK_JAVA_OPTS", javaOptions);
        return command;
    }

    String token() {
        return folder.read(AdminTokenFile.NAME).orElseThrow();
    }

    Wire asAdmin() {
        return new Wire(port, token());
    }

    /** The proportional set size, which counts a page that several processes share once. */
    double megabytes() {
        return processes().mapToLong(Launched::bytesOf).sum() / 1e6;
    }

    /** So far, with that of the PostgreSQL processes that have ended, which Linux adds to their parent's. */
    Duration processorTime() {
        long ticks = processes()
                .flatMap(process -> about(process, "stat"))
                .flatMap(line -> Stream.of(line.replaceFirst(".*\\) ", "").split(" ", -1))
                        .skip(11)
                        .limit(4))
                .mapToLong(Long::parseLong)
                .sum();
        return Duration.ofMillis(10 * ticks);
    }

    private Stream<ProcessHandle> processes() {
        ProcessHandle postgres = folder.read("postgres/postmaster.pid")
                .flatMap(file -> file.lines().findFirst())
                .flatMap(id -> ProcessHandle.of(Long.parseLong(id)))
                .orElseThrow();
        return Stream.concat(Stream.of(java.toHandle(), postgres), postgres.children());
    }

    private static long bytesOf(ProcessHandle process) {
        return about(process, "smaps_rollup")
                .filter(line -> line.startsWith("Pss:"))
                .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }

    private static Stream<String> about(ProcessHandle process, String file) {
        try {
            return Files.readAllLines(Path.of("/proc", String.valueOf(process.pid()), file)).stream();
        } catch (IOException endedMeanwhile) {
            return Stream.empty();
        }
    }

    @Override
    public void close() {
        java.destroy();
        java.onExit().join();
    }
}
