package dev.scorebook.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.sql.SQLException;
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
    private final String upsert;
    private final int[] key;

    /**
     * @param columns each as {@code name type}, with commas between. For a first fill, all of the table's, in its order
     * @param key the columns that name a row
     * @param kept the columns that keep the value which the row was first put with
     */
    public RowShape(String table, String columns, String key, String... kept) {
        List<String[]> each = Stream.of(columns.split(", ", -1))
                .map(column -> column.split(" ", -1))
                .toList();
        List<String> names = each.stream().map(column -> column[0]).toList();
        this.table = table;
        this.key = Stream.of(key.split(", ", -1)).mapToInt(names::indexOf).toArray();
        this.upsert = " (" + String.join(", ", names) + ") select "
                + each.stream().map(column -> "unnest(?::text[])::" + column[1]).collect(Collectors.joining(", "))
                + " on conflict (" + key + ") do update set "
                + names.stream()
                        .filter(name -> !List.of(kept).contains(name))
                        .map(name -> name + " = excluded." + name)
                        .collect(Collectors.joining(", "));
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
        jdbc.sql("insert into " + schema + "." + table + upsert)
                .params(IntStream.range(0, rows.get(0).length)
                        .mapToObj(column -> latest.values().stream()
                                .map(row -> Objects.toString(row[column], null))
                                .toArray(String[]::new))
                        .toList())
                .update();
    }

    /** For rows that are known to be new. */
    void copy(List<@Nullable Object[]> rows, CopyManager copier, String schema) throws SQLException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (@Nullable Object[] row : rows) {
            for (int column = 0; column < row.length; column++) {
                Object value = row[column];
                text.writeBytes((value == null ? "\\N" : escaped(value.toString())).getBytes(UTF_8));
                text.write(column + 1 < row.length ? '\t' : '\n');
            }
        }
        CopyIn copy = copier.copyIn("copy " + schema + "." + table + " from stdin");
        copy.writeToCopy(text.toByteArray(), 0, text.size());
        copy.endCopy();
    }

    private static String escaped(String text) {
        return text.replace("\\", "\\\\")
                .replace("\t", "\\t")
                .replace("\n", "\\n")
                .replace("\r", "\\r");
    }
}
