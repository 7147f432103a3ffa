package dev.scorebook.standings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Kinds;
import dev.scorebook.store.Digests;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The tables that projections are kept in. */
final class Layout {
    static final String LIVE = "scorebook_standings";

    /** Raise this when the same events are to give other rows, though neither the tables nor any rules changed. */
    private static final int REVISION = 1;

    private static final String TABLES = read();

    /** Projections that were built under another fingerprint are built again at start. */
    static final String FINGERPRINT = Digests.hex(REVISION
            + TABLES
            + Kinds.all().stream().map(rules -> rules.kind() + rules.version()).toList());

    private Layout() {}

    static void create(JdbcClient jdbc, String schema) {
        jdbc.sql(TABLES.replace("{schema}", schema)).update();
        jdbc.sql("insert into " + schema + ".progress values (?, 0)")
                .param(FINGERPRINT)
                .update();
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

    private static String read() {
        try {
            return new ClassPathResource("standings.sql").getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
