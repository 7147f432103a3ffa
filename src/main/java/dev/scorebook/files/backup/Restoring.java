package dev.scorebook.files.backup;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Database;
import dev.scorebook.store.Digests;
import dev.scorebook.store.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A restore from a browser. It outlasts the application that began it, and goes on if the tab is closed. */
public final class Restoring {
    private static final String UPLOAD = "restore.upload";
    /** Enough for a backup's header, so that a film is refused before it is copied. */
    private static final int FIRST_BYTES = 1 << 16;

    /** What has the store to itself for a while. */
    public interface Host {
        Database database();

        /** Stops the application, restores, and starts it again whether or not that worked. */
        Restore.Restored restore(Path file, String name, boolean keepBroken);
    }

    /**
     * @param ticket the secret by which its browser follows it, since the sign-ins are replaced
     * @param form the address that it was sent from
     * @param restored null, like the failure, while it runs
     */
    public record Job(
            String ticket,
            String form,
            BackupFile.Contents contents,
            Restore.@Nullable Restored restored,
            @Nullable Refusal failure) {}

    private final DataFolder folder;
    private final Host host;
    private final Semaphore turn = new Semaphore(1);
    private volatile @Nullable Job job;

    public Restoring(DataFolder folder, Host host) {
        this.folder = folder;
        this.host = host;
    }

    /** The file of one that was killed. */
    public void clearLeftover() {
        folder.delete(UPLOAD);
    }

    /** Whether the store has nothing to lose but its first admin's password and settings. */
    public boolean isPossible() {
        return !Restore.holdsAnything(JdbcClient.create(host.database().pool()));
    }

    /** The last one, to whoever has its ticket. */
    public Optional<Job> job(String ticket) {
        return Optional.ofNullable(job)
                .filter(last -> Digests.hex(last.ticket()).equals(Digests.hex(ticket)));
    }

    /** Checks the whole file, and returns once the restore has begun. */
    public Job begin(InputStream file, String fileName, boolean keepBroken, String form) {
        if (!turn.tryAcquire()) {
            throw Refusal.Code.CONFLICT.because(
                    "a backup is being restored already; wait a minute, and then open Scorebook again",
                    "이미 백업을 복원하는 중입니다. 1분쯤 뒤에 Scorebook을 다시 여세요");
        }
        try {
            String name = Phrase.quote(fileName);
            receive(file, name);
            Job begun = new Job(Digests.secret(), form, BackupFile.check(folder.resolve(UPLOAD), name), null, null);
            job = begun;
            new Thread(() -> run(begun, name, keepBroken), "restore").start();
            return begun;
        } catch (RuntimeException e) {
            clearUp();
            throw e;
        }
    }

    private void receive(InputStream file, String name) {
        Path upload = folder.resolve(UPLOAD);
        try {
            // The file holds the signing key, and this makes it its owner's alone.
            folder.write(UPLOAD, "");
            Files.write(upload, file.readNBytes(FIRST_BYTES), StandardOpenOption.TRUNCATE_EXISTING);
            try (BackupFile beginning = BackupFile.open(upload, name)) {
                beginning.header();
            }
            if (!isPossible()) {
                throw Refusal.Code.CONFLICT.because(
                        "this Scorebook has players or games of its own by now, and a backup never replaces those",
                        "이 Scorebook에는 이미 선수나 게임이 있습니다. 백업으로 덮어쓸 수 없습니다");
            }
            try (OutputStream rest = new SparingFile(upload)) {
                file.transferTo(rest);
            }
        } catch (IOException e) {
            throw Failures.cannotUse(upload, e);
        }
    }

    private void run(Job begun, String name, boolean keepBroken) {
        Restore.Restored restored = null;
        Refusal failure = null;
        try {
            restored = host.restore(folder.resolve(UPLOAD), name, keepBroken);
        } catch (Refusal refusal) {
            failure = refusal;
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(Restoring.class).error("The restore failed", e);
            failure = new Refusal(Refusal.Code.UNAVAILABLE, BackupFailure.causeOf(e));
        }
        job = new Job(begun.ticket(), begun.form(), begun.contents(), restored, failure);
        clearUp();
    }

    private void clearUp() {
        try {
            folder.delete(UPLOAD);
        } catch (Refusal held) {
            // A virus scanner may have it open. The next start deletes it.
        } finally {
            turn.release();
        }
    }
}
