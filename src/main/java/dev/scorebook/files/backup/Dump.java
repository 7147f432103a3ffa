package dev.scorebook.files.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.store.Database;
import dev.scorebook.store.Json;
import dev.scorebook.store.SigningKey;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.postgresql.PGConnection;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Writes the whole store as it stood at one moment, while games go on. It may still have an earlier release's tables. */
record Dump(Database database, SigningKey key) {
    /**
     * If this fails, what was written lacks its end, and is never taken for a whole backup.
     *
     * @param beforeTheEnd runs once every row is written, and before the last bytes go out
     */
    void write(OutputStream to, Instant madeAt, Runnable beforeTheEnd) throws IOException, SQLException {
        try (Connection connection = database.connect()) {
            connection.setAutoCommit(false);
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            connection.setReadOnly(true);
            JdbcClient snapshot = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            int schema = Tables.schema(snapshot);
            OutputStream out = new BufferedOutputStream(new QuickGzip(to), 1 << 16);
            line(out, BackupFile.MAGIC + BackupFile.formatOf(schema));
            line(out, Json.write(new BackupFile.Header(madeAt, schema, key.privatePem())));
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
            beforeTheEnd.run();
            out.close();
        }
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
