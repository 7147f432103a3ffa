package dev.scorebook.server;

import dev.scorebook.club.players.Invitations;
import dev.scorebook.files.backup.AutomaticBackups;
import dev.scorebook.files.backup.BackupFailure;
import dev.scorebook.files.backup.SecondFolder;
import dev.scorebook.network.Network;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.server.demo.Demo;
import dev.scorebook.server.demo.DemoClock;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Database;
import dev.scorebook.store.Migrations;
import dev.scorebook.store.SigningKey;
import dev.scorebook.store.embedded.EmbeddedPostgres;
import java.net.BindException;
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
    private @Nullable ConfigurableApplicationContext context;
    private final CountDownLatch stopped = new CountDownLatch(1);
    private volatile boolean backingUp;
    private String url = "";

    private Server(Settings settings) {
        this.settings = settings;
        this.listening = new Listening(settings);
    }

    /** Empty if another server has the folder. It stops when the process does, if it has not been closed by then. */
    public static Optional<Server> tryStart(Settings settings) {
        return tryStart(settings, database -> {});
    }

    private static Optional<Server> tryStart(Settings settings, Consumer<Database> first) {
        return settings.folder().tryLock(LOCK_FILE, false).map(lock -> {
            Server server = new Server(settings);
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
                Throwable cause = NestedExceptionUtils.getMostSpecificCause(e);
                if (cause instanceof BindException takenMeanwhile) {
                    throw server.listening.cannotListen(takenMeanwhile);
                }
                throw cause instanceof Refusal refusal ? refusal : e;
            }
        });
    }

    /** One that stays, and so makes backups by itself. */
    public static Server start(Settings settings) {
        Server server = start(settings, database -> {});
        server.startBackups();
        server.part(Network.class).start();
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
        ZoneId zone = Settings.zone(settings.environment());
        Clock clock = settings.demo() ? new DemoClock(zone) : Clock.system(zone);
        listening.requireFreeAddress();
        Optional<SigningKey> given = settings.signingKey();
        Log.start();

        // Spring reads its configuration meanwhile, which takes as long.
        CompletableFuture<Application.Storage> storage = CompletableFuture.supplyAsync(
                () -> openStorage(given, first), work -> new Thread(work, "storage-start").start());
        ConfigurableApplicationContext started;
        try {
            started = Application.run(settings, () -> this, storage::join, clock);
        } finally {
            // What it starts has to be known before anything is stopped, and its failure is the one to report.
            storage.join();
        }
        context = started;
        stops.push(started::close);
        if (clock instanceof DemoClock movable) {
            part(Demo.class).fill(movable);
        }
        url = listening.url(started);
        folder.write(URL_FILE, url);
        stops.push(() -> folder.delete(URL_FILE));
    }

    private Application.Storage openStorage(Optional<SigningKey> given, Consumer<Database> first) {
        DataFolder folder = settings.folder();
        Database database = openDatabase();
        new Migrations(database).run(() -> backUpBeforeUpgrade(database, given.orElseGet(this::foldersKey)));
        first.accept(database);
        SigningKey key = given.orElseGet(this::foldersKey);
        if (settings.folderServesAnother()
                && folder.read(DATABASE_FILE).isEmpty()
                && database.keyIds().isEmpty()) {
            throw Refusal.Code.CONFLICT.because(
                    "{0} keeps its games in its own database, and the one in --db or SCOREBOOK_DB is empty. Leave that out, name a new folder with --data, or restore a backup into it first",
                    "{0}의 게임은 내장 데이터베이스에 있고, --db나 SCOREBOOK_DB의 데이터베이스는 비어 있습니다. 그 설정을 빼거나, --data로 새 폴더를 지정하거나, 먼저 백업을 복원하세요",
                    folder.path());
        }
        database.register(key, settings.newKey());
        if (settings.db() != null) {
            folder.write(DATABASE_FILE, Database.addressOf(settings.db()));
        }
        return new Application.Storage(database, key);
    }

    private SigningKey foldersKey() {
        DataFolder folder = settings.folder();
        return SigningKey.fromPem(
                folder.readOrCreate(SigningKey.FILE, SigningKey::generatePem),
                folder.resolve(SigningKey.FILE).toString());
    }

    /** A wrong key is refused first: a backup that held it could not be restored. */
    private void backUpBeforeUpgrade(Database database, SigningKey key) {
        database.register(key, settings.newKey());
        try (AutomaticBackups backups =
                new AutomaticBackups(database, key, Clock.systemUTC(), BackupSetup.folder(settings))) {
            backups.beforeUpgrade();
        }
    }

    /** A stop does wait for this, or it could leave a PostgreSQL behind. */
    private synchronized Database openDatabase() {
        Database database = settings.db() != null
                ? new Database(settings.db(), settings.variable("DB_PASSWORD").orElse(null))
                : embedded();
        stops.push(database::close);
        return database;
    }

    /** A forgotten --db must not quietly open another store. */
    private Database embedded() {
        DataFolder folder = settings.folder();
        folder.read(DATABASE_FILE).ifPresent(address -> {
            throw Refusal.Code.CONFLICT.because(
                    "{0} keeps its games in {1}; give --db or SCOREBOOK_DB, or delete {2} to use an embedded database",
                    "{0}의 게임은 {1}에 있습니다. --db나 SCOREBOOK_DB를 지정하세요. 내장 데이터베이스를 쓰려면 {2} 파일을 지우세요",
                    folder.path(),
                    address,
                    folder.resolve(DATABASE_FILE));
        });
        EmbeddedPostgres postgres =
                new EmbeddedPostgres(folder, settings.variable("PG_BIN").orElse(null));
        stops.push(postgres::close);
        postgres.keepAlive();
        return new Database(postgres.url(), postgres.password());
    }

    public String url() {
        return url;
    }

    public List<String> networkUrls() {
        return part(Network.class).origins();
    }

    /** Until an admin has a password, a one-time link with which to set it. Each call replaces the link before. */
    public Optional<String> firstRunLink() {
        return settings.demo()
                ? Optional.empty()
                : part(Invitations.class)
                        .inviteFirstAdmin()
                        .map(secret ->
                                Invitations.Link.at(listening.announcedUrl(url), secret).url());
    }

    /** Waits until the server has been stopped. */
    public void await() throws InterruptedException {
        stopped.await();
    }

    /** One of the running application's parts. */
    public <T> T part(Class<T> type) {
        return Objects.requireNonNull(context).getBean(type);
    }

    private void startBackups() {
        part(AutomaticBackups.class).start();
        part(SecondFolder.class).start();
        backingUp = true;
    }

    /** Backs up what has changed, since the next start may be a week away. Gives the causes of what failed. */
    List<Phrase> backUp() {
        return Stream.of(part(AutomaticBackups.class).catchUp(), part(SecondFolder.class).catchUp())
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
