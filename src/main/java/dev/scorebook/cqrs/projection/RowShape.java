package dev.scorebook.cqrs.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.store.Sql;
import java.sql.SQLException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postgresql.copy.CopyIn;
import org.postgresql.copy.CopyManager;
import org.springframework.jdbc.core.simple.JdbcClient;

/** One of a projection's tables, and how rows get into it. Values go as their text. */
public final class RowShape {
    private final String table;
    private final List<String> unnested;
    private final String upsert;
    private final int[] key;

    /**
     * @param columns each as {@code name type}, with commas between. For a first fill, all of the table's, in its order
     * @param key the columns that name a row
     */
    public RowShape(String table, String columns, String key) {
        List<String[]> each = Stream.of(columns.split(", ", -1))
                .map(column -> column.split(" ", -1))
                .toList();
        List<String> names = each.stream().map(column -> column[0]).toList();
        this.table = table;
        this.key = Stream.of(key.split(", ", -1)).mapToInt(names::indexOf).toArray();
        this.unnested = each.stream()
                .map(column -> "unnest(?::text[])::" + column[1] + " as " + column[0])
                .toList();
        this.upsert = " (" + String.join(", ", names) + ") ? on conflict (" + key + ") do update set "
                + names.stream().map(name -> name + " = excluded." + name).collect(Collectors.joining(", "));
    }

    /** A value for an array column, of ids or numbers. */
    public static String array(Collection<?> values) {
        return values.stream().map(Object::toString).collect(Collectors.joining(",", "{", "}"));
    }

    /** A query that gives these rows without their being stored. */
    public Sql query(Collection<@Nullable Object[]> rows) {
        Object[] columns = IntStream.range(0, unnested.size())
                .mapToObj(column -> rows.stream()
                        .map(row -> Objects.toString(row[column], null))
                        .toArray(String[]::new))
                .toArray();
        return Sql.of("select " + String.join(", ", unnested), columns);
    }

    /** Of rows with one key, the last stands. */
    void upsert(List<@Nullable Object[]> rows, JdbcClient jdbc, String schema) {
        Map<List<String>, @Nullable Object[]> latest = new LinkedHashMap<>();
        for (@Nullable Object[] row : rows) {
            latest.put(
                    IntStream.of(key)
                            .mapToObj(column -> String.valueOf(row[column]))
                            .toList(),
                    row);
        }
        Sql.of("insert into {schema}." + table + upsert, query(latest.values()))
                .in(schema)
                .on(jdbc)
                .update();
    }

    /** For rows that are known to be new. */
    void copy(List<@Nullable Object[]> rows, CopyManager copier, String schema) throws SQLException {
        StringBuilder line = new StringBuilder();
        // A row at a time: a batch in one array is large enough to set the garbage collector marking the whole heap.
        CopyIn copy = copier.copyIn("copy " + schema + "." + table + " from stdin");
        for (@Nullable Object[] row : rows) {
            line.setLength(0);
            for (int column = 0; column < row.length; column++) {
                Object value = row[column];
                line.append(value == null ? "\\N" : value instanceof String text ? escaped(text) : value)
                        .append(column + 1 < row.length ? '\t' : '\n');
            }
            byte[] bytes = line.toString().getBytes(UTF_8);
            copy.writeToCopy(bytes, 0, bytes.length);
        }
        copy.endCopy();
    }

    private static String escaped(String text) {
        // Looking for a character is several times quicker than replacing none.
        if (text.indexOf('\\') < 0 && text.indexOf('\t') < 0 && text.indexOf('\n') < 0 && text.indexOf('\r') < 0) {
            return text;
        }
        return text.replace("\\", "\\\\")
                .replace("\t", "\\t")
                .replace("\n", "\\n")
                .replace("\r", "\\r");
    }
}
