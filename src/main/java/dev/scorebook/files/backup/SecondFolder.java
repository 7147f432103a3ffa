package dev.scorebook.files.backup;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Database;
import dev.scorebook.store.Failures;
import dev.scorebook.store.SigningKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Backups in a folder that an admin names, to outlast this machine. A lid is closed with no warning, so the day's backup
 * here follows the games. Only its own thread touches the folder, and one that hangs holds up nothing else.
 */
public final class SecondFolder implements AutoCloseable {
    /** In the data folder, because the path means nothing on another machine. */
    static final String FILE = "backups.second";

    private static final Duration BETWEEN_LOOKS = Duration.ofMinutes(5);
    /** So a large store, whose backup is slow, is not at it all the time. */
    private static final int REST_FOR_EACH_OF_WORK = 100;

    /** @param newest the last that was seen there */
    public record State(
            String path,
            @Nullable SavedBackup newest,
            @Nullable BackupFailure failure) {}

    private final Dump dump;
    private final Clock clock;
    private final DataFolder data;
    private final Optional<Path> first;
    private final String store;
    private final Rounds rounds;
    private volatile @Nullable State state;
    private boolean gone;

    /** @param first the first folder; empty while backups are off, here too */
    public SecondFolder(Database database, SigningKey key, Clock clock, DataFolder data, Optional<Path> first) {
        this.dump = new Dump(database, key);
        this.clock = clock;
        this.data = data;
        this.first = first;
        store = Tables.storeId(JdbcClient.create(database.pool()));
        rounds = new Rounds("second-backups", clock);
        state = first.flatMap(on -> data.read(FILE))
                .map(path -> new State(path, null, null))
                .orElse(null);
    }

    public void start() {
        rounds.start(() -> visit(rounds.isDue()));
    }

    /** It asks neither the disk nor the database. */
    public Optional<BackupFailure> failure() {
        return Optional.ofNullable(state).map(State::failure);
    }

    /** After a glance at whether the folder is there. Empty while none is named. */
    public Optional<State> state() {
        if (state != null) {
            Future<?> glance = rounds.submit(() -> visit(false));
            endsWithin(Duration.ofSeconds(1), glance);
            glance.cancel(false);
        }
        return Optional.ofNullable(state);
    }

    /** Backs up what the folder lacks, and gives what went wrong. */
    public Optional<BackupFailure> catchUp() {
        return state == null || endsWithin(Duration.ofMinutes(1), rounds.submit(() -> visit(true)))
                ? failure()
                : Optional.of(new BackupFailure(clock.instant(), slow().detail()));
    }

    /** It replaces the one before only once it has taken a backup. A page waits ten seconds for its answer. */
    void name(String pasted) {
        Path path = PastedPath.read(pasted);
        if (first.isEmpty()) {
            throw Refusal.Code.CONFLICT.because("backups are switched off", "백업이 꺼져 있습니다");
        }
        if (!endsWithin(Duration.ofSeconds(8), rounds.submit(() -> adopt(path)))) {
            throw slow();
        }
    }

    /** Its backups stay where they are. */
    synchronized void forget() {
        data.delete(FILE);
        state = null;
    }

    private void adopt(Path path) {
        requireAnotherFolder(path);
        BackupFolder folder = new BackupFolder(path, store);
        backUp(folder);
        State named =
                new State(path.toString(), folder.list().stream().findFirst().orElse(null), null);
        synchronized (this) {
            data.write(FILE, named.path());
            state = named;
        }
    }

    /** None is made: a slip, or a stick that is not in, would put it on the wrong disk. */
    private void requireAnotherFolder(Path path) {
        if (!Files.isDirectory(path)) {
            throw Refusal.badRequest(
                    "there is no folder {0}. Plug its drive in or make the folder, and try again",
                    "{0} 폴더가 없습니다. 드라이브를 연결하거나 폴더를 만든 뒤 다시 시도하세요", path);
        }
        try {
            Path real = path.toRealPath();
            Path other = first.orElseThrow();
            if (real.startsWith(data.path().toRealPath()) || (Files.exists(other) && Files.isSameFile(real, other))) {
                throw Refusal.badRequest(
                        "{0} is one of Scorebook’s own folders. Choose one that would outlast this computer",
                        "{0}은(는) Scorebook이 이미 쓰는 폴더입니다. 이 컴퓨터가 고장 나도 남을 폴더를 고르세요", path);
            }
        } catch (IOException e) {
            throw Failures.cannotUse(path, e);
        }
    }

    /** It is known by the backups in it, since an empty mount point or someone else's stick can have the same path. */
    private void visit(boolean due) {
        State before = state;
        if (before == null) {
            return;
        }
        try {
            boolean wasGone = gone;
            gone = true;
            BackupFolder folder = new BackupFolder(Path.of(before.path()), store);
            List<SavedBackup> there = folder.list();
            if (there.isEmpty()) {
                throw Refusal.Code.UNAVAILABLE.because(
                        "{0} is not there, or no longer has this club’s backups. Plug its drive in, or name the folder again",
                        "{0} 폴더가 없거나, 그 안에 이 클럽의 백업이 없습니다. 드라이브를 연결하거나 폴더를 다시 지정하세요", before.path());
            }
            gone = false;
            if (due || wasGone) {
                backUp(folder);
                replace(before, new State(before.path(), folder.list().get(0), null));
            } else {
                replace(before, new State(before.path(), there.get(0), before.failure()));
            }
        } catch (RuntimeException e) {
            BackupFailure failure = BackupFailure.after(before.failure(), clock.instant(), e);
            replace(before, new State(before.path(), before.newest(), failure));
        }
    }

    private synchronized void replace(State before, State after) {
        if (before.equals(state)) {
            state = after;
        }
    }

    private void backUp(BackupFolder folder) {
        long began = System.nanoTime();
        try {
            ZonedDateTime now = ZonedDateTime.now(clock);
            folder.alone(() -> {
                List<SavedBackup> todays = new Retention(folder.list(), now).todays();
                folder.addIfChanged(dump, now)
                        .ifPresent(added -> todays.stream()
                                .filter(earlier -> !earlier.name().equals(added))
                                .forEach(folder::delete));
                folder.prune(now);
            });
        } finally {
            // The machine may have slept meanwhile, so the time taken counts only up to a point.
            long took = Math.min(System.nanoTime() - began, TimeUnit.SECONDS.toNanos(30));
            rounds.restFor(BETWEEN_LOOKS.plusNanos(took * REST_FOR_EACH_OF_WORK));
        }
    }

    private static boolean endsWithin(Duration patience, Future<?> work) {
        try {
            work.get(patience.toMillis(), TimeUnit.MILLISECONDS);
            return true;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        } catch (TimeoutException e) {
            return false;
        }
    }

    private static Refusal slow() {
        return Refusal.Code.UNAVAILABLE.because(
                "the second folder is slow to answer. The Admin page will show whether it took the backup",
                "두 번째 폴더의 응답이 늦습니다. 백업이 되었는지는 잠시 뒤 관리 화면에서 확인하세요");
    }

    @Override
    public void close() {
        rounds.close();
    }
}
