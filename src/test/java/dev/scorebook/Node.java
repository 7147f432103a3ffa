package dev.scorebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.scorebook.cli.Scorebook;
import dev.scorebook.club.players.AdminTokenFile;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A server in a process of its own, with a 512 MB heap, that can be killed, paused and started again. */
public final class Node implements AutoCloseable {
    /** The options that the launcher gives a server. */
    public static final String TUNING = "@serve.options";

    private static final Duration PATIENCE = Duration.ofMinutes(10);

    public final DataFolder folder;
    public final int port;
    private final Map<String, String> settings;
    private String heap = "-Xmx512m";
    private List<String> prefix = List.of();
    private Process process;

    /** @param settings variables, such as {@code SCOREBOOK_DB} */
    public Node(DataFolder folder, Map<String, String> settings) {
        this(folder, settings, freePort());
    }

    public Node(DataFolder folder, Map<String, String> settings, int port) {
        this.port = port;
        this.folder = folder;
        this.settings = settings;
    }

    public synchronized Node withHeap(String option) {
        heap = option;
        return this;
    }

    /** Runs it through a command such as nsenter. */
    public synchronized Node through(List<String> command) {
        prefix = command;
        return this;
    }

    /** Returns at once. */
    public synchronized Node launch() {
        ProcessBuilder builder = new ProcessBuilder(java(), TUNING, heap, "-Dfile.encoding=UTF-8")
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        folder.resolve("node.log").toFile()));
        builder.command()
                .addAll(List.of(
                        "-cp",
                        System.getProperty("java.class.path"),
                        Scorebook.class.getName(),
                        "serve",
                        "--data",
                        folder.path().toString(),
                        "--port",
                        String.valueOf(port)));
        builder.command().addAll(0, prefix);
        builder.environment().keySet().removeIf(name -> name.startsWith("SCOREBOOK_"));
        builder.environment().put("SCOREBOOK_ZONE", "UTC");
        builder.environment().putAll(settings);
        try {
            Files.createDirectories(folder.path());
            Process started = builder.start();
            process = started;
            Runtime.getRuntime().addShutdownHook(new Thread(started::destroy));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    public Node awaitReady() {
        await().pollInterval(Duration.ofMillis(50)).atMost(PATIENCE).until(() -> {
            assertThat(process.isAlive()).as(this::log).isTrue();
            try (Wire wire = new Wire(port, null)) {
                return wire.get("/health").status() == 200;
            }
        });
        return this;
    }

    public String token() {
        return folder.read(AdminTokenFile.NAME).orElseThrow();
    }

    public Wire asAdmin() {
        return new Wire(port, token());
    }

    /** Of a node that has its own PostgreSQL. */
    public String databaseUrl() {
        return EmbeddedPostgres.runningIn(folder);
    }

    public String log() {
        return folder.read("node.log").orElse("");
    }

    public synchronized void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Waits for it to end by itself. */
    public int exitStatus() {
        return process.onExit().orTimeout(2, TimeUnit.MINUTES).join().exitValue();
    }

    public synchronized void signal(String name) {
        run("kill", "-" + name, String.valueOf(process.pid()));
    }

    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** What a command that must succeed prints. */
    public static String run(String... command) {
        return run(new ProcessBuilder(command));
    }

    public static String run(ProcessBuilder command) {
        try {
            Process running = command.redirectErrorStream(true).start();
            String output = new String(running.getInputStream().readAllBytes(), UTF_8);
            assertThat(running.onExit().join().exitValue()).as(output).isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Stops it as Ctrl-C would. The folder stays. */
    @Override
    public synchronized void close() {
        process.destroy();
        process.onExit().join();
    }
}
