package dev.scorebook.files.imports;

import dev.scorebook.club.players.Caller;
import dev.scorebook.store.AdvisoryLock;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** How far the import that is storing games has come, for its owner to ask on any node. */
@Component
record RunningImport(JdbcClient jdbc) {
    private static final String LOCK_HOLDER = "select pid from pg_locks where " + AdvisoryLock.IMPORT.held();

    /** Under the import lock. Nothing ends it but the lock's release, so one that is killed ends too. */
    void begin(UUID id, int games) {
        jdbc.sql("with earlier as (delete from running_import) insert into running_import select ?, ?, pid from ("
                        + LOCK_HOLDER + ") holder")
                .params(id, games)
                .update();
    }

    Importer.Progress of(Caller caller) {
        return jdbc.sql(
                        "select i.games, r.games from running_import r join imports i using (id) where i.by = ? and backend in ("
                                + LOCK_HOLDER + ")")
                .param(caller.id())
                .query((row, number) -> new Importer.Progress(row.getInt(1), row.getInt(2)))
                .optional()
                .orElse(new Importer.Progress(0, 0));
    }
}
