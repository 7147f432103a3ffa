package dev.scorebook.cqrs.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.store.Digests;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The database schema that one projection is kept in. It is outside Flyway because it holds nothing of its own: one that
 * was built under another fingerprint is built again at start.
 *
 * @param live the schema that queries read
 * @param tables a script in which <code>{schema}</code> is the live schema, or the one being built beside it
 * @param indexes another such script. Its statements are run two at a time, so none may rest on the one before, and two
 *     indexes on the same columns need names of their own
 */
public record ProjectionSchema(String name, String live, String tables, String indexes, String fingerprint) {
    private static final String SHARED = script("projections/shared.sql");
    /** In the script of indexes, what follows this line is made while the projection does its last work. */
    private static final String FOR_QUERIES = "-- Only queries need these.";

    /**
     * From {@code projections/NAME.sql} and {@code NAME-indexes.sql}.
     *
     * @param revision change it when the same events are to give other rows, though the tables stay as they are
     */
    public static ProjectionSchema of(String name, String live, String revision) {
        String tables = SHARED + script("projections/" + name + ".sql");
        String indexes = script("projections/" + name + "-indexes.sql");
        return new ProjectionSchema(name, live, tables, indexes, Digests.hex(revision + tables + indexes));
    }

    /** For a revision that is known only once the beans are. */
    public ProjectionSchema revised(String revision) {
        return new ProjectionSchema(name, live, tables, indexes, Digests.hex(fingerprint + revision));
    }

    public static String script(String resource) {
        try {
            return new ClassPathResource(resource).getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The position of the last event that the live schema includes. */
    public long position(JdbcClient jdbc) {
        return position(jdbc, live);
    }

    static long position(JdbcClient jdbc, String schema) {
        return jdbc.sql("select position from " + schema + ".progress")
                .query(Long.class)
                .single();
    }

    void create(JdbcClient jdbc, String schema) {
        jdbc.sql(tables.replace("{schema}", schema)).update();
        jdbc.sql("insert into " + schema + ".progress values (?, 0)")
                .param(fingerprint)
                .update();
    }

    /** For after the tables are filled, which is several times quicker than keeping the indexes up meanwhile. */
    List<String> indexesForWriting(String schema) {
        return statements(indexes.split(FOR_QUERIES, -1)[0], schema);
    }

    List<String> indexesForQueries(String schema) {
        int start = indexes.indexOf(FOR_QUERIES);
        return start < 0 ? List.of() : statements(indexes.substring(start), schema);
    }

    private static List<String> statements(String script, String schema) {
        return Stream.of(script.replace("{schema}", schema).split("(?m);$", -1))
                .filter(statement -> !statement.isBlank())
                .toList();
    }

    boolean exists(JdbcClient jdbc) {
        return jdbc.sql("select to_regclass(?) is not null")
                .param(live + ".progress")
                .query(Boolean.class)
                .single();
    }

    boolean isCurrent(JdbcClient jdbc) {
        return exists(jdbc)
                && fingerprint.equals(jdbc.sql("select layout from " + live + ".progress")
                        .query(String.class)
                        .single());
    }
}
