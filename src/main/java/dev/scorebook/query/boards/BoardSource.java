package dev.scorebook.query.boards;

import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.ratings.Pool;
import dev.scorebook.query.ratings.Ratings;
import dev.scorebook.query.results.BoardQuery;
import dev.scorebook.query.results.BoardValues;
import dev.scorebook.query.results.Ranking;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Where a board's values come from. Two that are equal give the same board. */
sealed interface BoardSource {
    BoardValues.Changes changesSince(long position, int most, Freshness freshness);

    default Optional<Ranking> stored(boolean descending, Freshness freshness) {
        return Optional.empty();
    }

    List<BoardValues.Total> ofFew(List<UUID> players);

    /** It may take minutes. {@code players} is null for all. */
    List<BoardValues.Total> ofMany(@Nullable List<UUID> players);

    record ByStat(BoardValues values, BoardQuery query) implements BoardSource {
        @Override
        public Optional<Ranking> stored(boolean descending, Freshness freshness) {
            return values.stored(query, descending, freshness);
        }

        /** Nothing that is stored after a moment changes its board. */
        @Override
        public BoardValues.Changes changesSince(long position, int most, Freshness freshness) {
            Long moment = query.asOf();
            return values.changesSince(
                    moment != null && position >= moment ? Long.MAX_VALUE : position, query.kind(), most, freshness);
        }

        @Override
        public List<BoardValues.Total> ofFew(List<UUID> players) {
            return values.ofFew(query, players);
        }

        @Override
        public List<BoardValues.Total> ofMany(@Nullable List<UUID> players) {
            return values.ofMany(query, players);
        }
    }

    record ByRating(Ratings ratings, Pool pool, int minGames) implements BoardSource {
        @Override
        public BoardValues.Changes changesSince(long position, int most, Freshness freshness) {
            return ratings.changesSince(position, pool, most, freshness);
        }

        @Override
        public List<BoardValues.Total> ofFew(List<UUID> players) {
            return ofMany(players);
        }

        @Override
        public List<BoardValues.Total> ofMany(@Nullable List<UUID> players) {
            return ratings.totals(pool, minGames, players);
        }
    }
}
