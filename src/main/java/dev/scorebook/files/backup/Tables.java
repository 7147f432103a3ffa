package dev.scorebook.files.backup;

import dev.scorebook.club.texts.StarterTexts;
import dev.scorebook.store.Digests;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What a backup holds: every lasting table of the store, so that a new one cannot be forgotten. Projections are built again. */
final class Tables {
    /** Rows that come and go with no one adding anything to the club. */
    private static final Set<String> PASSING = Set.of("backups", "sessions");

    private static final Set<String> FILLED_BY_A_START = Set.of(
            "players",
            "player_names",
            "tokens",
            "given_tokens",
            "invitations",
            "texts",
            "starter_sets",
            "kinds",
            "signing_keys",
            "imports_adopted");

    private Tables() {}

    /** Those that refer to another table come last. */
    static List<BackupFile.Section> of(JdbcClient jdbc) {
        return jdbc.sql("""
                        select relname::text, array(select attname::text from pg_attribute
                                                    where attrelid = c.oid and attnum > 0 and not attisdropped order by attnum)
                        from pg_class c where relnamespace = current_schema()::regnamespace and relkind = 'r' and relpersistence = 'p'
                        and relname not in ('flyway_schema_history', 'roster_edition')
                        order by exists (select from pg_constraint where conrelid = c.oid and contype = 'f' and confrelid <> c.oid), c.oid""")
                .query((row, number) -> new BackupFile.Section(
                        row.getString(1), List.of((String[]) row.getArray(2).getArray())))
                .list();
    }

    static int schema(JdbcClient jdbc) {
        return jdbc.sql("select max(version::integer) from flyway_schema_history")
                .query(Integer.class)
                .single();
    }

    /** The same on every node and standby. No backup holds the migrations' history, so a restored store is another. */
    static String storeId(JdbcClient jdbc) {
        return shortened(jdbc.sql(
                        "select extract(epoch from installed_on)::text from flyway_schema_history order by installed_rank limit 1")
                .query(String.class)
                .single());
    }

    /** Differs once any row or the schema does. Events never change, so the last stands for all. */
    static String edition(JdbcClient jdbc) {
        jdbc.sql("set local timezone = 'UTC'").update();
        return shortened(schema(jdbc)
                + lasting(jdbc)
                        .map(table -> table.equals("events")
                                ? "(select position, hash from events order by position desc limit 1)"
                                : table)
                        .map(rows -> jdbc.sql("select coalesce(sum(hashtextextended(r::text, 0)), 0)::text from " + rows
                                        + " r")
                                .query(String.class)
                                .single())
                        .collect(Collectors.joining(" ", " ", "")));
    }

    /** Whether it holds the first admin, the starter texts, and nothing that anyone has added. */
    static boolean isAsFirstStarted(JdbcClient jdbc) {
        return jdbc.sql(lasting(jdbc)
                        .filter(table -> !FILLED_BY_A_START.contains(table))
                        .map(table -> " and not exists (table " + table + ")")
                        .collect(Collectors.joining(
                                "",
                                "select (select count(*) from players) <= 1 and (select count(*) = :texts and max(added) <= :texts from texts)",
                                "")))
                .param("texts", StarterTexts.count())
                .query(Boolean.class)
                .single();
    }

    private static Stream<String> lasting(JdbcClient jdbc) {
        return of(jdbc).stream().map(BackupFile.Section::table).filter(table -> !PASSING.contains(table));
    }

    private static String shortened(String text) {
        return Digests.hex(text).substring(0, 8);
    }

    static String columns(BackupFile.Section section) {
        return section.columns().stream().map(name -> '"' + name + '"').collect(Collectors.joining(", "));
    }
}
