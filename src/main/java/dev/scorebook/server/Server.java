package dev.scorebook.server;

import dev.scorebook.club.players.Invitations;
import dev.scorebook.files.backup.AutomaticBackups;
import dev.scorebook.files.backup.BackupFailure;
import dev.scorebook.files.backup.Restore;
import dev.scorebook.files.backup.Restoring;
import dev.scorebook.files.backup.SecondFolder;
import dev.scorebook.network.Network;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.server.demo.Demo;
import dev.scorebook.server.demo.DemoClock;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Database;
import java.net.BindException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.util.FileSystemUtils;

/** A running Scorebook: the folder's lock, the database and the web application, stopped in the reverse order. */
public final class Server implements AutoCloseable {
    public static final String LOCK_FILE = "server.lock";
    public static final String URL_FILE = "server.url";
    /** Names the outside database that the folder was last used with. */
    static final String DATABASE_FILE = "database.url";

    private final Settings settings;
    private final Listening listening;
    private final Deque<Runnable> stops = new ConcurrentLinkedDeque<>();
    private final StoreOpening opening;
    private final Clock clock;
    private final Restoring restoring;
    private volatile @Nullable Database database;
    private volatile @Nullable ConfigurableApplicationContext context;
    private volatile @Nullable RuntimeException failure;
    private final CountDownLatch stopped = new CountDownLatch(1);
    private volatile boolean backingUp;
    private String url = "";

    private Server(Settings settings) {
        this.settings = settings;
        this.listening = new Listening(settings);
        opening = new StoreOpening(settings);
        ZoneId zone = Settings.zone(settings.environment());
        clock = settings.demo() ? new DemoClock(zone) : Clock.system(zone);
        restoring = new Restoring(settings.folder(), new Restarting());
    }

    /** Empty if another server has the folder. It stops when the process does, if it has not been closed by then. */
    public static Optional<Server> tryStart(Settings settings) {
        return tryStart(settings, database -> {});
    }

    private static Optional<Server> tryStart(Settings settings, Consumer<Database> first) {
        Server server = new Server(settings);
        return settings.folder().tryLock(LOCK_FILE, false).map(lock -> {
            if (settings.demo()) {
                server.stops.push(() -> FileSystemUtils.deleteRecursively(
                        settings.folder().path().toFile()));
            }
            server.stops.push(lock::close);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> server.stop(true), "server-stop"));
            try {
                server.open(first);
                return server;
            } catch (RuntimeException e) {
                server.close();
                throw server.explained(e);
            }
        });
    }

    /** One that stays, and so makes backups by itself. */
    public static Server start(Settings settings) {
        Server server = start(settings, database -> {});
        server.stay();
        return server;
    }

    /** @param first has the database to itself, before the key is read and anything else starts */
    public static Server start(Settings settings, Consumer<Database> first) {
        DataFolder folder = settings.folder();
        return tryStart(settings, first)
                .orElseThrow(() -> Refusal.Code.CONFLICT.because(
                        "another Scorebook is already running on {0}{1}; stop it, or choose another folder with --data",
                        "{0}에서 다른 Scorebook이 이미 실행 중입니다{1}. 그것을 끄거나 --data로 다른 폴더를 고르세요",
                        folder.path(),
                        folder.read(URL_FILE).map(url -> " (" + url + ")").orElse("")));
    }

    /** Not synchronised, so that a stop need not wait for a long restore or rebuild. */
    private void open(Consumer<Database> first) {
        DataFolder folder = settings.folder();
        folder.delete(URL_FILE);
        restoring.clearLeftover();
        listening.requireFreeAddress();
        // A key that cannot be read is reported before anything slow has started.
        settings.signingKey();
        Log.start();

        // Spring reads its configuration meanwhile, which takes as long.
        CompletableFuture<Application.Storage> storage = CompletableFuture.supplyAsync(
                () -> opening.storage(openDatabase(), first), work -> new Thread(work, "storage-start").start());
        ConfigurableApplicationContext started;
        try {
            started = run(settings.port(), storage::join);
        } finally {
            // What it starts has to be known before anything is stopped, and its failure is the one to report.
            storage.join();
        }
        context = started;
        stops.push(this::closeApplication);
        if (clock instanceof DemoClock movable) {
            part(Demo.class).fill(movable);
        }
        url = listening.url(started);
        folder.write(URL_FILE, url);
        stops.push(() -> folder.delete(URL_FILE));
    }

    /** A stop does wait for this, or it could leave a PostgreSQL behind. */
    private synchronized Database openDatabase() {
        Database opened = opening.database(stops::push);
        database = opened;
        return opened;
    }

    private ConfigurableApplicationContext run(int port, Supplier<Application.Storage> storage) {
        return Application.run(settings, port, () -> this, storage, clock);
    }

    /** The lock, the database and the address stay. The application is made anew, because its key and caches are the old store's. */
    private final class Restarting implements Restoring.Host {
        @Override
        public Database database() {
            return Objects.requireNonNull(database);
        }

        @Override
        public Restore.Restored restore(Path file, String name, boolean keepBroken) {
            boolean stays;
            synchronized (Server.this) {
                stays = backingUp;
                backingUp = false;
                closeApplication();
            }
            try {
                return new Restore(file, name, true, settings.folder(), keepBroken, false, settings.signingKey())
                        .into(database());
            } finally {
                resume(stays);
            }
        }

        private void resume(boolean stays) {
            try {
                Application.Storage storage = new Application.Storage(database(), opening.key());
                database().register(storage.key(), settings.newKey());
                ConfigurableApplicationContext started = run(URI.create(url).getPort(), () -> storage);
                synchronized (Server.this) {
                    context = started;
                    if (stopped.getCount() == 0) {
                        closeApplication();
                    } else if (stays) {
                        stay();
                    }
                }
            } catch (RuntimeException e) {
                synchronized (Server.this) {
                    failure = stopped.getCount() == 0 ? null : explained(e);
                    close();
                }
            }
        }
    }

    private RuntimeException explained(RuntimeException failed) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failed);
        if (cause instanceof BindException takenMeanwhile) {
            return listening.cannotListen(takenMeanwhile);
        }
        return cause instanceof Refusal refusal ? refusal : failed;
    }

    private void closeApplication() {
        Objects.requireNonNull(context).close();
    }

    Restoring restoring() {
        return restoring;
    }

    public String url() {
        return url;
    }

    public List<String> networkUrls() {
        return part(Network.class).origins();
    }

    /** Until an admin has a password, a one-time link with which to set it. One that still works is given again. */
    public Optional<String> firstRunLink() {
        return settings.demo()
                ? Optional.empty()
                : part(Invitations.class)
                        .inviteFirstAdmin()
                        .map(secret -> Invitations.Link.at(listening.announcedUrl(url), secret)
                                .url());
    }

    /** Waits until the server has been stopped. It throws if that was for want of starting again after a restore. */
    public void await() throws InterruptedException {
        stopped.await();
        RuntimeException cause = failure;
        if (cause != null) {
            throw cause;
        }
    }

    /** One of the running application's parts. A restore replaces them all. */
    public <T> T part(Class<T> type) {
        return Objects.requireNonNull(context).getBean(type);
    }

    private void stay() {
        part(AutomaticBackups.class).start();
        part(SecondFolder.class).start();
        part(Network.class).start();
        backingUp = true;
    }

    /** Backs up what has changed, since the next start may be a week away. Gives the causes of what failed. */
    List<Phrase> backUp() {
        return Stream.of(
                        part(AutomaticBackups.class).catchUp(),
                        part(SecondFolder.class).catchUp())
                .flatMap(Optional::stream)
                .map(BackupFailure::cause)
                .toList();
    }

    @Override
    public void close() {
        stop(false);
    }

    /** @param signalled a service's restart is hurried, and must not push a day's backup out of the last seven */
    private synchronized void stop(boolean signalled) {
        if (backingUp) {
            backingUp = false;
            stops.push(signalled ? () -> part(SecondFolder.class).catchUp() : this::backUp);
        }
        while (!stops.isEmpty()) {
            try {
                stops.pop().run();
            } catch (RuntimeException e) {
                // PostgreSQL must still be stopped.
                LoggerFactory.getLogger(Server.class)
                        .warn("Part of the server did not stop cleanly: {}", e.getMessage());
            }
        }
        stopped.countDown();
    }
}
