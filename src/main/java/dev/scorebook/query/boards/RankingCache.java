package dev.scorebook.query.boards;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.results.BoardValues;
import dev.scorebook.query.results.Ranking;
import dev.scorebook.rules.Refusal;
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

    private record Key(BoardSource board, boolean descending) {}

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
    private final Cache<Key, Kept> boards = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / 4 / BYTES_A_ROW)
            .<Key, Kept>weigher((key, kept) -> 20 + kept.rows)
            .expireAfterAccess(Duration.ofDays(1))
            .executor(Runnable::run)
            .build();

    <T> T read(BoardSource board, boolean descending, Freshness freshness, Function<Ranking, T> reader) {
        Optional<Ranking> stored = board.stored(descending, freshness);
        if (stored.isPresent()) {
            return reader.apply(stored.get());
        }
        Key key = new Key(board, descending);
        Kept kept = Objects.requireNonNull(boards.get(key, first -> new Kept()));
        long since = kept.position;
        BoardValues.Changes changes = board.changesSince(since, MOST_CHANGES, freshness);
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
                changes = board.changesSince(kept.position, MOST_CHANGES, Freshness.ANY);
            } else if (kept.position != since) {
                return reader.apply(Objects.requireNonNull(kept.ranking));
            }
            return reader.apply(update(key, kept, changes));
        } finally {
            kept.loading = false;
            kept.lock.unlock();
        }
    }

    /** The totals are read after the changes, so at worst a player is totalled once more than was needed. */
    private SortedRanking update(Key key, Kept kept, BoardValues.Changes changes) {
        BoardSource board = key.board();
        SortedRanking ranking = kept.ranking;
        if (ranking == null
                || !changes.generation().equals(kept.generation)
                || changes.position() < kept.position
                || changes.players().size() == MOST_CHANGES) {
            kept.loading = true;
            ranking = new SortedRanking(key.descending(), slowly(board, null));
        } else if (!changes.players().isEmpty()) {
            kept.loading = changes.players().size() > FEW_CHANGES;
            ranking.replace(
                    changes.players(),
                    kept.loading ? slowly(board, changes.players()) : board.ofFew(changes.players()));
        }
        kept.ranking = ranking;
        kept.generation = changes.generation();
        kept.position = changes.position();
        if (kept.rows != ranking.size()) {
            kept.rows = ranking.size();
            boards.put(key, kept);
        }
        return ranking;
    }

    /** A few at a time, so that requests for ever new ranges cannot take every connection. */
    private List<BoardValues.Total> slowly(BoardSource board, @Nullable List<UUID> players) {
        try {
            if (loads.tryAcquire(10, TimeUnit.SECONDS)) {
                try {
                    return board.ofMany(players);
                } finally {
                    loads.release();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw busy();
    }

    private static Refusal busy() {
        return Refusal.Code.TOO_MANY.because(
                "too many boards are being worked out; try again shortly", "계산 중인 순위표가 너무 많습니다. 잠시 뒤에 다시 시도하세요");
    }
}
