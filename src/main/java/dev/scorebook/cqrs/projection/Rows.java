package dev.scorebook.cqrs.projection;

import dev.scorebook.store.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postgresql.copy.CopyManager;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What a batch's handlers write. It reaches the tables at the batch's end: all that was put, and then each statement. */
public final class Rows {
    private static final int MOST_CHARACTERS = 2 << 20;
    /** Roughly what an id or a number comes to. */
    private static final int CHARACTERS_A_VALUE = 16;

    private final Map<RowShape, List<@Nullable Object[]>> put = new LinkedHashMap<>();
    private final List<Sql> statements = new ArrayList<>();

    private long characters;

    Rows() {}

    /** Adds the row, or replaces the one with its key. */
    public void put(RowShape table, @Nullable Object... values) {
        rowsOf(table).add(values);
        for (Object value : values) {
            characters += value instanceof String text ? text.length() : CHARACTERS_A_VALUE;
        }
    }

    /** @param sql with <code>{schema}</code> before each table. Not for a first fill, which has no indexes yet */
    public void update(String sql, Object... values) {
        statements.add(Sql.of(sql, values));
    }

    void addAll(Rows more) {
        more.put.forEach((table, rows) -> rowsOf(table).addAll(rows));
        statements.addAll(more.statements);
        characters += more.characters;
    }

    /** Whether it is time to write, whatever is left of the batch. */
    boolean isFull() {
        return characters > MOST_CHARACTERS;
    }

    /** Leaves it empty. */
    void write(JdbcClient jdbc, String schema) {
        put.forEach((table, rows) -> table.upsert(rows, jdbc, schema));
        statements.forEach(one -> one.in(schema).on(jdbc).update());
        put.clear();
        statements.clear();
        characters = 0;
    }

    /** For a first fill. */
    void copy(CopyManager copier, String schema) throws SQLException {
        if (!statements.isEmpty()) {
            throw new IllegalStateException(
                    "a first fill takes only new rows: " + statements.get(0).text());
        }
        for (Map.Entry<RowShape, List<@Nullable Object[]>> table : put.entrySet()) {
            table.getKey().copy(table.getValue(), copier, schema);
        }
    }

    private List<@Nullable Object[]> rowsOf(RowShape table) {
        return put.computeIfAbsent(table, first -> new ArrayList<>());
    }
}
