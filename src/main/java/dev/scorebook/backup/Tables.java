package dev.scorebook.backup;

import java.util.List;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What a backup holds: every lasting table of the store, so that a new one cannot be forgotten. Projections are built again. */
final class Tables {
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

    static String columns(BackupFile.Section section) {
        return section.columns().stream().map(name -> '"' + name + '"').collect(Collectors.joining(", "));
    }
}
