package dev.scorebook.cli;

import dev.scorebook.club.players.AdminTokenFile;
import dev.scorebook.rules.Refusal;
import dev.scorebook.server.Server;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where games are kept, and the way to the server that keeps them. */
public final class Store {
    private static final String GUESTS_LOCK = "guests.lock";
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    @Option(names = "--server", paramLabel = "URL", description = "A running server (or SCOREBOOK_SERVER).")
    @Nullable
    String server;

    @Option(
            names = "--token",
            paramLabel = "TOKEN",
            descriptionKey = "SCOREBOOK_TOKEN",
            description = "Who you are there (or SCOREBOOK_TOKEN).")
    @Nullable
    String token;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description =
                    "A data folder (or SCOREBOOK_DATA; default: your own). Its server is used if one runs; otherwise one is started for this command.")
    @Nullable
    Path data;

    @Option(
            names = "--db",
            paramLabel = "JDBC_URL",
            descriptionKey = "SCOREBOOK_DB",
            description = "The folder's outside database, if it has one (or SCOREBOOK_DB).")
    @Nullable
    String db;

    public DataFolder folder(Shell shell) {
        return new DataFolder(
                data != null
                        ? data
                        : shell.variable("SCOREBOOK_DATA").map(Path::of).orElseGet(DataFolder::usual));
    }

    /** Whether the user has said where the games are, by a flag or a variable. */
    public boolean isNamed(Shell shell) {
        return data != null
                || db != null
                || shell.variable("SCOREBOOK_DATA").isPresent()
                || remote(shell).isPresent();
    }

    /** For a command to paste into a shell. Secrets are left for the user to put back. */
    public String flags() {
        String where = server != null ? " --server " + quoted(server) : "";
        return where
                + (data != null ? " --data " + quoted(data.toString()) : "")
                + (server != null && token != null ? " --token TOKEN" : "")
                + (db != null ? " --db JDBC_URL" : "");
    }

    private static String quoted(String word) {
        return word.matches("[\\w./:-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    public Optional<String> remote(Shell shell) {
        if (server != null && data != null) {
            throw Refusal.badRequest("give either --server or --data, not both", "--server와 --data 중 하나만 지정하세요");
        }
        return server != null || data != null ? Optional.ofNullable(server) : shell.variable("SCOREBOOK_SERVER");
    }

    public Client connect(Output out) {
        Optional<String> remote = remote(out.shell());
        if (remote.isPresent()) {
            return new Client(remote.get(), token, out.language(), () -> {});
        }
        DataFolder folder = folder(out.shell());
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        // Another command's server may be just starting or just stopping.
        while (System.nanoTime() - deadline < 0) {
            Optional<Client> client = host(folder, out).or(() -> visit(folder, out));
            if (client.isPresent()) {
                return client.get();
            }
            pause();
        }
        throw Refusal.Code.UNAVAILABLE.because(
                "another Scorebook holds {0}, and does not answer",
                "다른 Scorebook이 {0}을(를) 쓰고 있는데 응답하지 않습니다", folder.path());
    }

    /** For a server that lasts as long as one command. */
    public Settings ownServer(Shell shell) {
        // Its log would land in the middle of the command's own output, and failures reach the user as refusals anyway.
        if (shell.variable("SCOREBOOK_DEBUG").isEmpty()) {
            System.setProperty("scorebook.log", "OFF");
        }
        return Settings.local(folder(shell), db, shell.environment());
    }

    /** Starts a server for this command. Before it stops, commands that have joined it meanwhile get to finish. */
    private Optional<Client> host(DataFolder folder, Output out) {
        return Server.tryStart(ownServer(out.shell()))
                .map(own -> client(folder, own.url(), out, () -> {
                    Optional<DataFolder.Held> alone = folder.tryLock(GUESTS_LOCK, false);
                    for (int naps = 1; alone.isEmpty(); naps++) {
                        if (naps == 20) {
                            out.note(out.say(
                                    "Waiting for another command that is using this folder…",
                                    "이 폴더를 쓰는 다른 명령이 끝나기를 기다립니다…"));
                        }
                        pause();
                        alone = folder.tryLock(GUESTS_LOCK, false);
                    }
                    own.close();
                    alone.get().close();
                }));
    }

    private Optional<Client> visit(DataFolder folder, Output out) {
        return folder.tryLock(GUESTS_LOCK, true).flatMap(guest -> {
            Optional<Client> client = folder.read(Server.URL_FILE).map(url -> client(folder, url, out, guest::close));
            if (client.isEmpty()) {
                guest.close();
            }
            return client;
        });
    }

    private Client client(DataFolder folder, String url, Output out, Runnable onClose) {
        return new Client(
                url, token != null ? token : folder.read(AdminTokenFile.NAME).orElse(null), out.language(), onClose);
    }

    static void pause() {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
    }
}
