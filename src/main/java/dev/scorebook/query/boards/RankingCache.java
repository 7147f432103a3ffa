package dev.scorebook.query.boards;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.game.Scorecard;
import dev.scorebook.query.results.Ledgers;
import dev.scorebook.query.results.ResultTables;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Database;
import dev.scorebook.store.Remembered;
import dev.scorebook.store.Sql;
import dev.scorebook.store.events.Folded;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The boards that have been asked for and are not stored, kept in order in memory. Each read first asks the database whose games have
 * changed since, and totals only those players again. So a board is never behind the projections, on any node.
 */
@Component
final class RankingCache {
    private static final int BYTES_A_ROW = 200;
    private static final int MOST_CHANGES = 20_000;
    private static final int FEW_CHANGES = 200;
    private static final int MOST_WAITING = 64;

    /** See {@link BoardSource#changesSince}. */
    private record Changes(long position, String generation, List<UUID> players) {}

    private static final class Kept {
        volatile long position = Long.MAX_VALUE;
        volatile int rows;
        volatile boolean loading;
        final ReentrantLock lock = new ReentrantLock();
        String generation = "";

        @Nullable
        SortedRanking ranking;
    }

    private final Semaphore loads = new Semaphore(4, true);
    private final JdbcClient jdbc;
    private final Database database;
    private final Projections projections;
    private final Groups groups;
    private final Ledgers ledgers;
    private final Remembered<Cache<BoardSource, Kept>> remembered;

    RankingCache(JdbcClient jdbc, Database database, Projections projections, Groups groups, Ledgers ledgers) {
        this.groups = groups;
        this.ledgers = ledgers;
        this.jdbc = jdbc;
        this.database = database;
        this.projections = projections;
        remembered = new Remembered<>(
                database,
                () -> Caffeine.newBuilder()
                        .maximumWeight(Runtime.getRuntime().maxMemory() / 4 / BYTES_A_ROW)
                        .<BoardSource, Kept>weigher((board, kept) -> 20 + kept.rows)
                        .expireAfterAccess(Duration.ofDays(1))
                        .executor(Runnable::run)
                        .build());
    }

    /** Any board, stored or not. */
    <T> T read(BoardSource board, Freshness freshness, Function<Ranking, T> reader) {
        projections.await(board.schema(), freshness);
        Optional<Ranking> stored = board instanceof StatBoard asked ? StoredRanking.of(jdbc, asked) : Optional.empty();
        BoardSource whole =
                board instanceof StatBoard asked && asked.query().scores().handicapped ? handicapped(asked) : board;
        return stored.isPresent() ? reader.apply(stored.get()) : remembered.read(boards -> read(boards, whole, reader));
    }

    /** Some players' totals as they would be. See {@link StatBoard#supposing}. */
    List<Total> supposing(StatBoard board, Folded<Scorecard> game, List<UUID> seated, List<UUID> players) {
        return totals(
                board,
                board.query().scores().handicapped
                        ? handicapped(board).supposing(game, seated, players)
                        : board.supposing(game, seated, players));
    }

    HandicapBoard handicapped(StatBoard board) {
        return new HandicapBoard(
                board, groups.averaging(Objects.requireNonNull(board.query().group())), ledgers);
    }

    private List<Total> totals(BoardSource board, Sql few) {
        return totals(jdbc, board, few);
    }

    private <T> T read(Cache<BoardSource, Kept> boards, BoardSource board, Function<Ranking, T> reader) {
        Kept kept = Objects.requireNonNull(boards.get(board, first -> new Kept()));
        long since = kept.position;
        Changes changes = changes(board, since);
        // Working a large board out takes seconds, and its readers must not take every place in the server meanwhile.
        if (kept.loading && kept.lock.getQueueLength() >= MOST_WAITING) {
            throw busy();
        }
        kept.lock.lock();
        try {
            if (kept.position != since
                    && (changes.position() > kept.position
                            || !changes.generation().equals(kept.generation))) {
                // Another reader has moved it on meanwhile, and perhaps not far enough.
                changes = changes(board, kept.position);
            } else if (kept.position != since) {
                return reader.apply(Objects.requireNonNull(kept.ranking));
            }
            SortedRanking ranking = update(board, kept, changes);
            if (kept.rows != ranking.size()) {
                kept.rows = ranking.size();
                boards.put(board, kept);
            }
            return reader.apply(ranking);
        } finally {
            kept.loading = false;
            kept.lock.unlock();
        }
    }

    /** The totals are read after the changes, so at worst a player is totalled once more than was needed. */
    private SortedRanking update(BoardSource board, Kept kept, Changes changes) {
        SortedRanking ranking = kept.ranking;
        if (ranking == null
                || !changes.generation().equals(kept.generation)
                || changes.position() < kept.position
                || changes.players().size() == MOST_CHANGES) {
            kept.loading = true;
            ranking = new SortedRanking(board.descending(), slowly(board, null));
        } else if (!changes.players().isEmpty()) {
            kept.loading = changes.players().size() > FEW_CHANGES;
            ranking.replace(
                    changes.players(),
                    kept.loading ? slowly(board, changes.players()) : totals(board, board.totals(changes.players())));
        }
        kept.ranking = ranking;
        kept.generation = changes.generation();
        kept.position = changes.position();
        return ranking;
    }

    /** A few at a time, so that requests for ever new ranges cannot take every connection. */
    private List<Total> slowly(BoardSource board, @Nullable List<UUID> players) {
        try {
            if (loads.tryAcquire(10, TimeUnit.SECONDS)) {
                try {
                    return database.patiently(patient -> totals(patient, board, board.totals(players)));
                } finally {
                    loads.release();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw busy();
    }

    private Changes changes(BoardSource board, long since) {
        return board.changesSince(since, MOST_CHANGES)
                .in(board.schema().live())
                .on(jdbc)
                .query((row, number) ->
                        new Changes(row.getLong(1), row.getString(2), ResultTables.list(row, "players", UUID.class)))
                .single();
    }

    private static List<Total> totals(JdbcClient jdbc, BoardSource board, Sql query) {
        return query.in(board.schema().live()).on(jdbc).query(board::read).list();
    }

    private static Refusal busy() {
        return Refusal.Code.TOO_MANY.because(
                "too many boards are being worked out; try again shortly", "계산 중인 순위표가 너무 많습니다. 잠시 뒤에 다시 시도하세요");
    }
}
