package dev.scorebook.standings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Move;
import dev.scorebook.store.Digests;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The tables that projections are kept in. */
final class Layout {
    static final String LIVE = "scorebook_standings";

    /** Raise this when the same events are to give other rows, though neither the tables nor any rules changed. */
    private static final int REVISION = 1;

    private static final String TABLES = read("standings.sql");
    private static final String INDEXES = read("standings-indexes.sql");
    private static final String VIEWS = read("views.sql");

    /** Projections that were built under another fingerprint are built again at start. */
    static final String FINGERPRINT = Digests.hex(REVISION
            + TABLES
            + INDEXES
            + VIEWS
            + Kinds.all().stream().map(rules -> rules.kind() + rules.version()).toList());

    private Layout() {}

    static void create(JdbcClient jdbc, String schema) {
        jdbc.sql(TABLES.replace("{schema}", schema)).update();
        jdbc.sql("insert into " + schema + ".progress values (?, 0)")
                .param(FINGERPRINT)
                .update();
    }

    /** After the tables are filled, which is several times quicker than keeping the indexes up meanwhile. */
    static void index(JdbcClient jdbc, String schema) {
        jdbc.sql(INDEXES.replace("{schema}", schema)).update();
    }

    /** A view follows its tables through a rename, so after a swap it has to be pointed at the new ones. */
    static void pointViews(JdbcClient jdbc) {
        String confidential = Kinds.all().stream()
                .flatMap(rules -> rules.moveTypes().entrySet().stream())
                .filter(type -> Move.Confidential.class.isAssignableFrom(type.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.joining(","));
        jdbc.sql(VIEWS.replace("{confidential}", confidential)).update();
    }

    static boolean exists(JdbcClient jdbc) {
        return jdbc.sql("select to_regclass(?) is not null")
                .param(LIVE + ".progress")
                .query(Boolean.class)
                .single();
    }

    static boolean isCurrent(JdbcClient jdbc) {
        return exists(jdbc)
                && FINGERPRINT.equals(jdbc.sql("select layout from " + LIVE + ".progress")
                        .query(String.class)
                        .single());
    }

    /** The position of the last event that the schema includes. */
    static long position(JdbcClient jdbc, String schema) {
        return jdbc.sql("select position from " + schema + ".progress")
                .query(Long.class)
                .single();
    }

    private static String read(String resource) {
        try {
            return new ClassPathResource(resource).getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
