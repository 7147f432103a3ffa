package dev.scorebook.files.imports;

import dev.scorebook.store.Database;
import java.time.Clock;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The first release kept no list of its imports. Each is a run of games from one file, so they are listed from those, once. */
@Component
record EarlierImports(JdbcClient jdbc, Database database, TransactionTemplate transaction, Clock clock) {

    void adopt() {
        if (jdbc.sql("select exists (table imports_adopted)")
                .query(Boolean.class)
                .single()) {
            return;
        }
        List<Run> runs = database.patiently(this::runs);
        transaction.executeWithoutResult(status -> {
            // Anyone else who comes meanwhile waits here, and then finds it done.
            if (jdbc.sql("insert into imports_adopted values (true) on conflict do nothing")
                            .update()
                    == 1) {
                runs.forEach(run -> jdbc.sql("""
                                insert into imports (id, after_position, at, by, kind, group_id, first_day, last_day, games, adopted)
                                values (gen_random_uuid(), ?, ?, ?, ?, ?::uuid, ?, ?, ?, true)""")
                        .params(Arrays.asList(
                                run.after(),
                                run.at(),
                                run.by(),
                                run.kind(),
                                run.group(),
                                run.first(),
                                run.last(),
                                run.games()))
                        .update());
            }
        });
    }

    private record Run(
            long after,
            OffsetDateTime at,
            UUID by,
            String kind,
            @Nullable String group,
            LocalDate first,
            LocalDate last,
            int games) {}

    private List<Run> runs(JdbcClient patient) {
        return patient.sql("""
                        with games as materialized (
                            select position, at::timestamptz, by, data ->> 'kind' as kind, data ->> 'group' as group_id,
                                   data -> 'source' ->> 'file' as file, (data ->> 'playedAt')::timestamptz as played_at
                            from events where seq = 1 and type = 'GameStarted' and strpos(data::text, '"source":') > 0),
                        runs as (
                            select *, row_number() over (order by position)
                                      - row_number() over (partition by file, by, kind, group_id order by position) as run
                            from games where file is not null)
                        select min(position) - 1, min(at), by, kind, group_id, min(played_at), max(played_at), count(*)
                        from runs group by run, file, by, kind, group_id order by 1""")
                .query((row, number) -> new Run(
                        row.getLong(1),
                        row.getObject(2, OffsetDateTime.class),
                        row.getObject(3, UUID.class),
                        row.getString(4),
                        row.getString(5),
                        day(row.getObject(6, OffsetDateTime.class)),
                        day(row.getObject(7, OffsetDateTime.class)),
                        row.getInt(8)))
                .list();
    }

    private LocalDate day(OffsetDateTime moment) {
        return LocalDate.ofInstant(moment.toInstant(), clock.getZone());
    }
}
