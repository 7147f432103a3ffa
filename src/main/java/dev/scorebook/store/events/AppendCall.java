package dev.scorebook.store.events;

import dev.scorebook.store.StoredEvent;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The call of {@code append_events}, which takes each column as an array. */
final class AppendCall {
    private static final String SQL =
            "select append_events(?, ?::uuid[], ?, ?, ?::uuid[], ?, ?::uuid[], ?, ?, ?, ?, ?, ?::uuid[], ?, ?, ?)";
    private static final StoredEvent.Closing OPEN = new StoredEvent.Closing(null, null, null, null);

    private AppendCall() {}

    /**
     * @param guard what {@code append_only_guard()} gave before any game was loaded
     * @return the position of the last event
     */
    static long make(Connection connection, String guard, List<StoredEvent> events) throws SQLException {
        Set<UUID> seen = new HashSet<>();
        List<StoredEvent> extending = events.stream()
                .filter(event -> seen.add(event.game()) && event.seq() > 1)
                .toList();
        List<StoredEvent.Closing> closings = events.stream()
                .map(event -> Objects.requireNonNullElse(event.closing(), OPEN))
                .toList();
        List<Object> columns = List.of(
                guard,
                texts(extending, StoredEvent::game),
                extending.stream().mapToInt(event -> event.seq() - 1).toArray(),
                bytes(extending, StoredEvent::prev),
                texts(events, StoredEvent::game),
                events.stream().mapToInt(StoredEvent::seq).toArray(),
                texts(events, StoredEvent::by),
                texts(events, StoredEvent::type),
                texts(events, StoredEvent::at),
                texts(events, StoredEvent::data),
                bytes(events, StoredEvent::prev),
                bytes(events, StoredEvent::hash),
                texts(closings, StoredEvent.Closing::request),
                bytes(closings, StoredEvent.Closing::digest),
                texts(closings, StoredEvent.Closing::sealKey),
                bytes(closings, StoredEvent.Closing::seal));
        try (PreparedStatement call = connection.prepareStatement(SQL)) {
            for (int column = 0; column < columns.size(); column++) {
                call.setObject(column + 1, columns.get(column));
            }
            try (ResultSet result = call.executeQuery()) {
                result.next();
                return result.getLong(1);
            }
        }
    }

    private static <T> @Nullable String[] texts(List<T> rows, Function<T, @Nullable Object> field) {
        return rows.stream()
                .map(row -> Objects.toString(field.apply(row), null))
                .toArray(String[]::new);
    }

    private static <T> byte[][] bytes(List<T> rows, Function<T, @Nullable String> field) {
        return rows.stream()
                .map(field)
                .map(hex -> hex == null ? null : HexFormat.of().parseHex(hex))
                .toArray(byte[][]::new);
    }
}
