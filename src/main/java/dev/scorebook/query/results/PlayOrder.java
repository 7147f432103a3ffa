package dev.scorebook.query.results;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;

/**
 * A game's place among all games: by when it was played, and then by when it was stored.
 *
 * @param started the position of its first event
 */
public record PlayOrder(Instant playedAt, long started) implements Comparable<PlayOrder> {
    public static final PlayOrder END = new PlayOrder(Instant.parse("9999-01-01T00:00:00Z"), 0);

    private static final Comparator<PlayOrder> ORDER =
            Comparator.comparing(PlayOrder::playedAt).thenComparingLong(PlayOrder::started);

    public static PlayOrder read(ResultSet row) throws SQLException {
        return new PlayOrder(ResultTables.playedAt(row), row.getLong("started"));
    }

    public static PlayOrder ofCursor(String cursor) {
        String[] parts = cursor.split(" ", 2);
        return new PlayOrder(Instant.parse(parts[0]), Long.parseLong(parts[1]));
    }

    public String cursor() {
        return playedAt + " " + started;
    }

    /** As the driver takes it. */
    public OffsetDateTime time() {
        return playedAt.atOffset(ZoneOffset.UTC);
    }

    @Override
    public int compareTo(PlayOrder other) {
        return ORDER.compare(this, other);
    }
}
