package dev.scorebook.store.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.store.StoredEvent;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;

/** Events in bulk, as fast as PostgreSQL can send it. With COPY it reads on while the reader is busy. */
public final class EventScan {
    private static final int HEADER_BYTES = 19;

    private EventScan() {}

    /** @param names plain words of our own */
    public static String named(Set<String> names) {
        return "type = any('{" + String.join(",", names) + "}')";
    }

    /** @param condition on the {@code data} of a stream's first event */
    public static String ofStreamsThatBeginWith(String condition) {
        return "game in (select game from events where seq = 1 and " + condition + ")";
    }

    /**
     * The events come without their hashes and seals, which a fold does not look at.
     *
     * @param which a condition of our own making
     */
    public static void upTo(long position, String which, Connection connection, Consumer<Logged> reader)
            throws SQLException {
        CopyOut rows = connection
                .unwrap(PGConnection.class)
                .getCopyAPI()
                .copyOut("copy (select position, game, seq, type, at, by, data from events where position <= "
                        + position + " and " + which + " order by position) to stdout (format binary)");
        int start = HEADER_BYTES;
        for (byte[] bytes = rows.readFromCopy(); bytes != null; bytes = rows.readFromCopy()) {
            ByteBuffer row = ByteBuffer.wrap(bytes).position(start);
            start = 0;
            // A row is its number of fields, and then each field's length and bytes. The end is a count of -1.
            if (row.getShort() > 0) {
                reader.accept(new Logged(
                        fixed(row).getLong(),
                        new StoredEvent(
                                id(row), fixed(row).getInt(), text(row), text(row), id(row), text(row), "", "", null)));
            }
        }
    }

    private static ByteBuffer fixed(ByteBuffer row) {
        return row.position(row.position() + Integer.BYTES);
    }

    private static UUID id(ByteBuffer row) {
        return new UUID(fixed(row).getLong(), row.getLong());
    }

    private static String text(ByteBuffer row) {
        int length = row.getInt();
        row.position(row.position() + length);
        return new String(row.array(), row.arrayOffset() + row.position() - length, length, UTF_8);
    }
}
