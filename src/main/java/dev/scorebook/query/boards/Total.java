package dev.scorebook.query.boards;

import dev.scorebook.query.ratings.Rating;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One player's row on a board.
 *
 * @param game on a best-of board, the first game to reach the value
 * @param since when the value was reached, in microseconds
 * @param rating on a board of ratings
 */
record Total(
        UUID player,
        BigDecimal value,
        int games,
        boolean disputed,
        @Nullable UUID game,
        long since,
        @Nullable Rating rating) {
    /** From a row that begins with these columns. */
    static Total read(ResultSet row, @Nullable Rating rating) throws SQLException {
        return new Total(
                row.getObject(1, UUID.class),
                row.getBigDecimal(2),
                row.getInt(3),
                row.getBoolean(4),
                row.getObject(5, UUID.class),
                row.getLong(6),
                rating);
    }
}
