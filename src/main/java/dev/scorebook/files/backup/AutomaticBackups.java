package dev.scorebook.files.backup;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Database;
import dev.scorebook.store.SigningKey;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The backups that nobody has to think of: a day's, once the store has changed, and one before each migration. */
public final class AutomaticBackups implements AutoCloseable {
    private static final Duration FIRST_LOOK = Duration.ofSeconds(15);
    private static final Duration BETWEEN_LOOKS = Duration.ofHours(1);

    /** @param cause can name a path, so it is for admins alone */
    public record Failure(Instant at, Phrase cause) {}

    private final Database database;
    private final Dump dump;
    private final Clock clock;
    private final Optional<BackupFolder> folder;
    private final ScheduledExecutorService schedule =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "backups"));
    private volatile @Nullable Failure failure;

    /** @param path empty for no backups */
    public AutomaticBackups(Database database, SigningKey key, Clock clock, Optional<Path> path) {
        this.database = database;
        this.dump = new Dump(database, key);
        this.clock = clock;
        folder = path.map(given -> new BackupFolder(given, Tables.storeId(JdbcClient.create(database.pool()))));
    }

    /** Empty while backups are off. */
    public Optional<Path> path() {
        return folder.map(BackupFolder::path);
    }

    /** This store's, newest first. */
    public List<SavedBackup> list() {
        return folder.map(BackupFolder::list).orElse(List.of());
    }

    /** Only a listed name leads to a file. */
    Path file(String name) {
        return path().filter(any -> list().stream().map(SavedBackup::name).anyMatch(name::equals))
                .map(path -> path.resolve(name))
                .orElseThrow(() ->
                        Refusal.Code.NOT_FOUND.because("there is no backup {0}", "{0} 백업이 없습니다", Phrase.quote(name)));
    }

    /** Of this node's last look. It asks neither the disk nor the database. */
    public Optional<Failure> failure() {
        return Optional.ofNullable(failure);
    }

    /** For a server that stays, and not for one that lasts as long as a command. */
    @SuppressWarnings("FutureReturnValueIgnored") // A look throws nothing.
    public void start() {
        schedule.scheduleAtFixedRate(this::look, FIRST_LOOK.toSeconds(), BETWEEN_LOOKS.toSeconds(), TimeUnit.SECONDS);
    }

    /** Makes a backup if one is due, and lets go of those that are no longer kept. What goes wrong is its {@link #failure}. */
    public synchronized void look() {
        try {
            if (folder.isPresent() && folder.get().alone(() -> keepUp(folder.get()))) {
                failure = null;
            }
        } catch (RuntimeException e) {
            Phrase cause = causeOf(e);
            failure = new Failure(clock.instant(), cause);
            if (!schedule.isShutdown()) {
                LoggerFactory.getLogger(AutomaticBackups.class).error("The automatic backup failed: {}", cause.en());
            }
        }
    }

    private void keepUp(BackupFolder into) {
        Retention before = new Retention(into.list(), ZonedDateTime.now(clock));
        // A backup of a store that nobody has used would put off the one of its first games for a day.
        if (!before.hasOneOfTheLastDay() && !database.patiently(Tables::isAsFirstStarted)) {
            String edition = database.patiently(Tables::edition);
            if (before.newest().filter(newest -> into.holds(newest, edition)).isEmpty()) {
                into.add(dump, now(), edition, false);
            }
        }
        new Retention(into.list(), ZonedDateTime.now(clock)).surplus().forEach(into::delete);
    }

    /** Refuses, unless the folder then has the store as it stands, or backups are off. */
    public void beforeUpgrade() {
        try {
            if (folder.isPresent() && !folder.get().alone(() -> keepForGood(folder.get()))) {
                throw Refusal.Code.CONFLICT.because("another server is making one", "다른 서버가 백업을 만드는 중입니다");
            }
        } catch (RuntimeException e) {
            throw Refusal.Code.UNAVAILABLE.because(
                    "the store was not upgraded, because no backup could be made first: {0}. Mend that, or name another folder in SCOREBOOK_BACKUPS",
                    "먼저 백업을 만들지 못해 저장소를 업그레이드하지 않았습니다: {0}. 원인을 고치거나 SCOREBOOK_BACKUPS에 다른 폴더를 지정하세요", causeOf(e));
        }
    }

    /** A service that is started again and again on a migration that fails must not fill the disk. */
    private void keepForGood(BackupFolder into) {
        String edition = database.patiently(Tables::edition);
        if (into.list().stream().noneMatch(backup -> backup.beforeUpgrade() && into.holds(backup, edition))) {
            into.add(dump, now(), edition, true);
        }
    }

    private Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.SECONDS);
    }

    private static Phrase causeOf(RuntimeException failure) {
        return failure instanceof Refusal refusal
                ? refusal.detail()
                : Phrase.plain(String.valueOf(
                        NestedExceptionUtils.getMostSpecificCause(failure).getMessage()));
    }

    @Override
    public void close() {
        schedule.shutdownNow();
    }
}
