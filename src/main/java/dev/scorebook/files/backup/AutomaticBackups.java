package dev.scorebook.files.backup;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Database;
import dev.scorebook.store.SigningKey;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The backups that nobody has to think of: a day's, once the store has changed, and one before each migration. */
public final class AutomaticBackups implements AutoCloseable {
    private static final Duration BETWEEN_LOOKS = Duration.ofHours(1);
    private static final Duration AFTER_A_FAILURE = Duration.ofMinutes(5);

    private final Database database;
    private final Dump dump;
    private final Clock clock;
    private final Optional<BackupFolder> folder;
    private final Rounds rounds;
    private volatile @Nullable BackupFailure failure;

    /** @param path empty for no backups */
    public AutomaticBackups(Database database, SigningKey key, Clock clock, Optional<Path> path) {
        this.database = database;
        this.dump = new Dump(database, key);
        this.clock = clock;
        rounds = new Rounds("backups", clock);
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
    public Optional<BackupFailure> failure() {
        return Optional.ofNullable(failure);
    }

    /** For a server that stays, and not for one that lasts as long as a command. */
    public void start() {
        rounds.start(this::lookIfDue);
    }

    void lookIfDue() {
        if (rounds.isDue()) {
            look();
        }
    }

    /** Makes a backup if one is due, and lets go of those that are no longer kept. What goes wrong is its {@link #failure}. */
    public void look() {
        look(false);
    }

    /** Backs up any change, however new the last backup is, and gives what went wrong. */
    public Optional<BackupFailure> catchUp() {
        look(true);
        return failure();
    }

    private synchronized void look(boolean early) {
        try {
            if (folder.isPresent() && folder.get().alone(() -> keepUp(folder.get(), early))) {
                failure = null;
            }
        } catch (RuntimeException e) {
            failure = BackupFailure.after(failure, clock.instant(), e);
        }
        rounds.restFor(failure == null ? BETWEEN_LOOKS : AFTER_A_FAILURE);
    }

    private void keepUp(BackupFolder into, boolean early) {
        ZonedDateTime now = ZonedDateTime.now(clock);
        // A backup of a store that nobody has used would put off the one of its first games for a day.
        if ((early || !new Retention(into.list(), now).hasOneOfTheLastDay())
                && !database.patiently(Tables::isAsFirstStarted)) {
            into.addIfChanged(dump, now);
        }
        into.prune(now);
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
                    "먼저 백업을 만들지 못해 저장소를 업그레이드하지 않았습니다: {0}. 원인을 고치거나 SCOREBOOK_BACKUPS에 다른 폴더를 지정하세요",
                    BackupFailure.causeOf(e));
        }
    }

    /** A service that is started again and again on a migration that fails must not fill the disk. */
    private void keepForGood(BackupFolder into) {
        String edition = database.patiently(Tables::edition);
        if (into.list().stream().noneMatch(backup -> backup.beforeUpgrade() && into.holds(backup, edition))) {
            into.add(dump, clock.instant(), edition, true);
        }
    }

    @Override
    public void close() {
        rounds.close();
    }
}
