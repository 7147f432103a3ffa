package dev.scorebook.query.results;

import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Where in the log a kind's results changed, so that a board can be stepped through its past. */
@Component
public final class ResultChanges {
    private final ResultTables tables;

    ResultChanges(ResultTables tables) {
        this.tables = tables;
    }

    /** The position of the last change up to this one. */
    public Optional<Long> upTo(long position, String kind, @Nullable UUID group) {
        return nearest("greatest", "max", "<=", position, kind, group);
    }

    public Optional<Long> after(long position, String kind, @Nullable UUID group) {
        return nearest("least", "min", ">", position, kind, group);
    }

    private Optional<Long> nearest(
            String ofTwo, String ofMany, String side, long position, String kind, @Nullable UUID group) {
        String wanted = " " + side + " :position and kind = :kind" + (group == null ? "" : " and group_id = :group");
        return tables.jdbc()
                .sql("select " + ofTwo + "((select " + ofMany + "(changed) from " + ResultTables.GAMES
                        + " where status <> 'abandoned' and changed" + wanted + "), (select " + ofMany
                        + "(position) from " + ResultTables.PAST + " where ranked and position" + wanted + "))")
                .param("position", position)
                .param("kind", kind)
                .param("group", group)
                .query(Long.class)
                .optional();
    }
}
