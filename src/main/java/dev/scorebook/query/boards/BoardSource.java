package dev.scorebook.query.boards;

import dev.scorebook.cqrs.projection.ProjectionSchema;
import dev.scorebook.store.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The SQL for a board's values, which {@link RankingCache} runs. Two that are equal give the same board. */
sealed interface BoardSource permits StatBoard, HandicapBoard, RatingBoard {
    /** That of the <code>{schema}</code> in its queries. */
    ProjectionSchema schema();

    boolean descending();

    /** A {@link Total} for each of these players who is on the board, or with null for all. */
    Sql totals(@Nullable List<UUID> players);

    Total read(ResultSet row, int number) throws SQLException;

    /**
     * One row: the {@code position} that the values have come to, a {@code generation} that changes when no remembered value
     * holds, and at most so many of the {@code players} whose values have changed after the given position.
     */
    Sql changesSince(long position, int most);
}
