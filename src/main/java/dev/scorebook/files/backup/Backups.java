package dev.scorebook.files.backup;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Database;
import dev.scorebook.store.SigningKey;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The backups that an admin asks for, and takes away. */
@Component
public final class Backups {
    private final Dump dump;
    private final JdbcClient jdbc;
    private final Semaphore turns = new Semaphore(2);

    Backups(Database database, JdbcClient jdbc, SigningKey key) {
        this.dump = new Dump(database, key);
        this.jdbc = jdbc;
    }

    public Optional<Instant> last() {
        return jdbc.sql("select made_at from backups order by made_at desc limit 1")
                .query(OffsetDateTime.class)
                .optional()
                .map(OffsetDateTime::toInstant);
    }

    void write(OutputStream to) throws IOException, SQLException {
        if (!turns.tryAcquire()) {
            throw Refusal.Code.TOO_MANY.because(
                    "other backups are being made; try again when they are done", "다른 백업을 만드는 중입니다. 끝난 뒤에 다시 시도하세요");
        }
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        try {
            // Noted before the last bytes go out, so that whoever has the file also finds it on the admin page.
            dump.write(to, now, () -> note(now));
        } finally {
            turns.release();
        }
    }

    /** A database that takes no writes, such as one on a full disk, is the one most in need of a backup. */
    private void note(Instant made) {
        try {
            noteIn(jdbc, made);
        } catch (DataAccessException e) {
            LoggerFactory.getLogger(Backups.class)
                    .warn(
                            "The time of a backup was not noted: {}",
                            e.getMostSpecificCause().getMessage());
        }
    }

    static void noteIn(JdbcClient jdbc, Instant made) {
        jdbc.sql("insert into backups values (?)")
                .param(made.atOffset(ZoneOffset.UTC))
                .update();
    }
}
