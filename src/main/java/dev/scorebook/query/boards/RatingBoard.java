package dev.scorebook.query.boards;

import dev.scorebook.cqrs.projection.ProjectionSchema;
import dev.scorebook.query.ratings.Pool;
import dev.scorebook.query.ratings.Rating;
import dev.scorebook.query.ratings.RatingsProjection;
import dev.scorebook.store.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Each player's latest rating in a pool. An edition of the ratings stands for the position. */
record RatingBoard(Pool pool, int minGames) implements BoardSource {
    private static final String TOTALS = """
            select who, value, games, disputed > 0, null::uuid, (extract(epoch from played_at) * 1000000)::bigint, mu, sigma
            from ?, ? where games >= ?""";
    private static final String CHANGES = """
            select number as position, build::text as generation,
                array(select player from {schema}.rated where ? and edition > ? order by edition limit ?) as players
            from {schema}.edition, {schema}.progress""";

    @Override
    public ProjectionSchema schema() {
        return RatingsProjection.SCHEMA;
    }

    @Override
    public boolean descending() {
        return true;
    }

    @Override
    public Sql totals(@Nullable List<UUID> players) {
        Sql who = players == null
                ? Sql.of("(select player as who from {schema}.rated where ?) everyone", pool.rows())
                : Sql.of("unnest(?) who", Sql.ids(players));
        return Sql.of(TOTALS, who, pool.latest(Sql.TRUE), minGames);
    }

    @Override
    public Total read(ResultSet row, int number) throws SQLException {
        return Total.read(row, new Rating(row.getDouble("mu"), row.getDouble("sigma")));
    }

    @Override
    public Sql changesSince(long edition, int most) {
        return Sql.of(CHANGES, pool.rows(), edition, most);
    }
}
