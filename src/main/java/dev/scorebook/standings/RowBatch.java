package dev.scorebook.standings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postgresql.copy.CopyIn;
import org.postgresql.copy.CopyManager;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Rows on their way into one table of the projections. Values go as their text. */
final class RowBatch {
    /**
     * @param columns each as {@code name type}, in the table's order and with commas between
     * @param key the columns that name a row
     */
    record Shape(String table, String columns, String key) {
        private Stream<String> each(int word) {
            return Stream.of(columns.split(", ", -1)).map(column -> column.split(" ", -1)[word]);
        }

        /** Only a game's first batch knows where the game {@code started}, so that is never replaced. */
        String upsert(String schema) {
            return "insert into " + schema + "." + table + " select "
                    + each(1).map(type -> "unnest(?::text[])::" + type).collect(Collectors.joining(", "))
                    + " on conflict (" + key + ") do update set "
                    + each(0).filter(name -> !name.equals("started"))
                            .map(name -> name + " = excluded." + name)
                            .collect(Collectors.joining(", "));
        }
    }

    private final Shape shape;
    private final List<@Nullable Object[]> rows = new ArrayList<>();

    RowBatch(Shape shape) {
        this.shape = shape;
    }

    void add(@Nullable Object... values) {
        rows.add(values);
    }

    int size() {
        return rows.size();
    }

    void upsert(JdbcClient jdbc, String schema) {
        if (!rows.isEmpty()) {
            jdbc.sql(shape.upsert(schema))
                    .params(IntStream.range(0, rows.get(0).length)
                            .mapToObj(column -> rows.stream()
                                    .map(row -> Objects.toString(row[column], null))
                                    .toArray(String[]::new))
                            .toList())
                    .update();
        }
    }

    /** For rows that are known to be new. */
    void copy(CopyManager copier, String schema) throws SQLException {
        if (rows.isEmpty()) {
            return;
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (@Nullable Object[] row : rows) {
            for (int column = 0; column < row.length; column++) {
                Object value = row[column];
                text.writeBytes((value == null ? "\\N" : escaped(value.toString())).getBytes(UTF_8));
                text.write(column + 1 < row.length ? '\t' : '\n');
            }
        }
        CopyIn copy = copier.copyIn("copy " + schema + "." + shape.table() + " from stdin");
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
