package dev.scorebook.store.embedded;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Digests;
import dev.scorebook.store.Failures;
import dev.scorebook.store.WindowsPaths;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.util.FileSystemUtils;

/**
 * A durable PostgreSQL inside the data folder, driven through {@code initdb} and {@code pg_ctl}. It listens on loopback
 * only, behind a random password. The caller holds the folder's lock.
 */
public final class EmbeddedPostgres implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedPostgres.class);
    private static final String PASSWORD_FILE = "postgres.password";
    private static final String DRAFT = "postgres-new";
    private static final String PID_FILE = "postgres/postmaster.pid";
    private static final int PID_LINE = 0;
    private static final int START_TIME_LINE = 2;
    private static final int PORT_LINE = 3;

    private final DataFolder folder;
    private final Path cluster;
    private final Binaries binaries;
    private final String password;
    private final int port;
    private boolean closed;

    /** @param binSetting see {@link Binaries#find} */
    public EmbeddedPostgres(DataFolder folder, @Nullable String binSetting) {
        this.folder = folder;
        this.cluster = folder.resolve("postgres");
        if (Binaries.WINDOWS) {
            WindowsPaths.ofThisUser().requireSpelled(folder);
        }
        OptionalInt madeBy = folder.read("postgres/PG_VERSION").stream()
                .mapToInt(Integer::parseInt)
                .findFirst();
        if (madeBy.isPresent() && folder.read(PASSWORD_FILE).isEmpty()) {
            throw Refusal.Code.UNAVAILABLE.because(
                    "{0} is missing, and the database cannot be opened without it",
                    "{0} 파일이 없어 데이터베이스를 열 수 없습니다", folder.resolve(PASSWORD_FILE));
        }
        this.password = folder.readOrCreate(PASSWORD_FILE, Digests::secret);
        this.binaries = Binaries.find(folder, madeBy, binSetting);
        try {
            clearDrafts();
            if (madeBy.isEmpty()) {
                initialise();
            }
            clearLeftover();
            this.port = freePort();
            Files.writeString(cluster.resolve("scorebook.conf"), Tuning.settings(port, cluster));
            start();
        } catch (IOException e) {
            throw Failures.cannotUse(cluster, e);
        }
    }

    /** Starts PostgreSQL again whenever it has died, until this is closed. Nobody else knows that it is there. */
    public void keepAlive() {
        Thread watcher = new Thread(
                () -> {
                    do {
                        LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(2));
                    } while (revive());
                },
                "postgres-watcher");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** @return false once this is closed */
    public synchronized boolean revive() {
        try {
            if (!closed && postmaster().filter(this::servesThisFolder).isEmpty()) {
                LOG.warn("PostgreSQL has stopped, and is being started again");
                clearLeftover();
                start();
            }
        } catch (IOException | Refusal e) {
            LOG.warn("{}", e.getMessage());
        }
        return !closed;
    }

    /** The URL, with its password, of the server that another process runs in a folder. */
    public static String runningIn(DataFolder folder) {
        return pidFile(folder, PORT_LINE)
                .flatMap(port -> folder.read(PASSWORD_FILE).map(password -> url(port) + "&password=" + password))
                .orElseThrow(() -> Refusal.badRequest(
                        "{0} has no database of its own; name the outside one with --db",
                        "{0}에는 내장 데이터베이스가 없습니다. --db로 지정하세요", folder.path()));
    }

    public String url() {
        return url(String.valueOf(port));
    }

    private static String url(String port) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=scorebook&sslmode=disable";
    }

    public String password() {
        return password;
    }

    /** In a folder of its own first, so that a start that is cut off leaves no half-made database. */
    private void initialise() throws IOException {
        Path draft = Files.createTempDirectory(folder.path(), DRAFT);
        try {
            Binaries.Outcome made = binaries.run(
                    "initdb",
                    "-D",
                    draft.toString(),
                    "-U",
                    "scorebook",
                    "--pwfile",
                    folder.resolve(PASSWORD_FILE).toString(),
                    "-A",
                    "scram-sha-256",
                    "-E",
                    "UTF8",
                    "--no-locale",
                    "--data-checksums");
            require(made);
            Files.writeString(
                    draft.resolve("postgresql.conf"),
                    "include 'scorebook.conf'\n",
                    StandardOpenOption.APPEND,
                    StandardOpenOption.SYNC);
            Files.move(draft, cluster, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            FileSystemUtils.deleteRecursively(draft);
        }
    }

    /** Those of first starts that were killed. */
    private void clearDrafts() throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder.path(), DRAFT + "[0-9]*")) {
            drafts.forEach(draft -> FileSystemUtils.deleteRecursively(draft.toFile()));
        }
    }

    /** After a crash the old server may still run. Its process id may also have passed to a stranger, who is left alone. */
    private void clearLeftover() {
        Optional<ProcessHandle> named = postmaster();
        if (named.filter(this::servesThisFolder).isPresent()) {
            stop();
        } else if (named.isPresent()) {
            folder.delete(PID_FILE);
        }
    }

    private static Optional<String> pidFile(DataFolder folder, int line) {
        return folder.read(PID_FILE).flatMap(file -> file.lines().skip(line).findFirst());
    }

    private Optional<ProcessHandle> postmaster() {
        return pidFile(folder, PID_LINE)
                .filter(pid -> pid.matches("\\d{1,18}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)));
    }

    private boolean servesThisFolder(ProcessHandle process) {
        try {
            if (System.getProperty("os.name").equals("Linux")) {
                // The link names the program even where it has since been replaced by an upgrade.
                Path about = Path.of("/proc", String.valueOf(process.pid()));
                return Files.isSameFile(about.resolve("cwd"), cluster)
                        && Files.readSymbolicLink(about.resolve("exe"))
                                .toString()
                                .contains("postgres");
            }
        } catch (IOException goneOrAnotherUsers) {
            return false;
        }
        ProcessHandle.Info info = process.info();
        return info.command().orElse("").contains("postgres")
                && info.commandLine()
                        .map(line -> line.contains(cluster.toString()))
                        .orElseGet(() -> wroteThePidFile(info));
    }

    /** Windows shows no other process's arguments. One that took over the id began after the time in that file. */
    private boolean wroteThePidFile(ProcessHandle.Info process) {
        return pidFile(folder, START_TIME_LINE)
                .flatMap(written ->
                        process.startInstant().map(began -> began.getEpochSecond() <= Long.parseLong(written) + 1))
                .orElse(true);
    }

    private void start() throws IOException {
        // pg_ctl puts these paths into a shell command, inside double quotes and with no escaping.
        if (!Binaries.WINDOWS && cluster.toString().matches("(?s).*[\"$`\\\\\n].*")) {
            throw Refusal.badRequest(
                    "PostgreSQL cannot start in a folder whose path holds \", $, ` or \\: {0}",
                    "경로에 \", $, `, \\ 문자가 있는 폴더에서는 PostgreSQL을 시작할 수 없습니다: {0}", folder.path());
        }
        Path log = folder.resolve("postgres.log");
        if (Files.exists(log)) {
            Files.move(log, folder.resolve("postgres.previous.log"), StandardCopyOption.REPLACE_EXISTING);
        }
        Binaries.Outcome started =
                binaries.run("pg_ctl", "start", "-D", cluster.toString(), "-l", log.toString(), "-w", "-t", "600");
        require(new Binaries.Outcome(
                started.status(), folder.read("postgres.log").orElse(started.output())));
    }

    private void require(Binaries.Outcome outcome) {
        if (outcome.status() != 0) {
            List<String> lines =
                    outcome.output().lines().filter(line -> !line.isBlank()).toList();
            // The cause is followed by hints, the statement and what was cleared away.
            List<String> fatal = lines.stream()
                    .filter(line -> line.contains("FATAL:") && !line.contains("is starting up"))
                    .limit(2)
                    .toList();
            throw Refusal.Code.UNAVAILABLE.because(
                    "PostgreSQL did not start in {0}: {1}",
                    "{0}에서 PostgreSQL을 시작하지 못했습니다: {1}",
                    folder.path(),
                    String.join(
                            " ", fatal.isEmpty() ? lines.subList(Math.max(0, lines.size() - 4), lines.size()) : fatal));
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        stop();
    }

    private void stop() {
        binaries.run("pg_ctl", "stop", "-D", cluster.toString(), "-m", "fast", "-w", "-t", "120");
    }
}
