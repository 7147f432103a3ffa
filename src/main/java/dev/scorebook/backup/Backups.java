package dev.scorebook.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Database;
import dev.scorebook.store.Json;
import dev.scorebook.store.SigningKey;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.postgresql.PGConnection;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;

/** Writes the whole store as it stood at one moment, while games go on. */
@Component
public final class Backups {
    private final Database database;
    private final JdbcClient jdbc;
    private final SigningKey key;
    private final Semaphore turns = new Semaphore(2);

    Backups(Database database, JdbcClient jdbc, SigningKey key) {
        this.database = database;
        this.jdbc = jdbc;
        this.key = key;
    }

    public Optional<Instant> last() {
        return jdbc.sql("select made_at from backups order by made_at desc limit 1")
                .query(OffsetDateTime.class)
                .optional()
                .map(OffsetDateTime::toInstant);
    }

    /** If this fails, what was written lacks its end, and is never taken for a whole backup. */
    void write(OutputStream to) throws IOException, SQLException {
        if (!turns.tryAcquire()) {
            throw Refusal.Code.TOO_MANY.because(
                    "other backups are being made; try again when they are done", "다른 백업을 만드는 중입니다. 끝난 뒤에 다시 시도하세요");
        }
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        try (Connection connection = database.connect()) {
            connection.setAutoCommit(false);
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            connection.setReadOnly(true);
            JdbcClient snapshot = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            OutputStream out = new BufferedOutputStream(new QuickGzip(to), 1 << 16);
            line(out, BackupFile.MAGIC + BackupFile.FORMAT);
            line(out, Json.write(new BackupFile.Header(now, Tables.schema(snapshot), key.privatePem())));
            for (BackupFile.Section section : Tables.of(snapshot)) {
                line(out, Json.write(section));
                connection
                        .unwrap(PGConnection.class)
                        .getCopyAPI()
                        .copyOut(
                                "copy (select " + Tables.columns(section) + " from " + section.table()
                                        + " order by 1) to stdout",
                                out);
                line(out, BackupFile.END_OF_TABLE);
            }
            line(out, BackupFile.END);
            // Before the last bytes go out, so that whoever has the file also finds it on the admin page.
            note(now);
            out.close();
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

    private static void line(OutputStream out, String text) throws IOException {
        out.write((text + "\n").getBytes(UTF_8));
    }

    /** Most of the bytes are hashes, on which harder packing gains next to nothing. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream to) throws IOException {
            super(to, 1 << 16);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
