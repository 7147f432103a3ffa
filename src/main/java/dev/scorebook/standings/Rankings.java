package dev.scorebook.standings;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Database;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The boards that have been asked for, kept in order in memory. Each read first asks the database whose games have
 * changed since, and totals only those players again. So a board is never behind the projections, on any node.
 */
@Component
final class Rankings {
    private static final int BYTES_A_ROW = 200;
    private static final int MOST_CHANGES = 20_000;
    private static final int FEW_CHANGES = 200;
    private static final int MOST_WAITING = 64;
    private static final String NEWS = """
            select position, build || ' ' || (select count(*) from players where id <> counts_as),
                   array(select (select counts_as from players where id = c.player) from {live}.changes c
                         where c.kind = ? and c.position > ? order by c.position limit ?)
            from {live}.progress""".replace("{live}", Layout.LIVE);

    /** @param footing changes with a rebuild or a merge of players, after which nothing remembered holds */
    private record News(long position, String footing, List<UUID> changed) {}

    private static final class Kept {
        volatile long position = Long.MAX_VALUE;
        volatile int rows;
        volatile boolean loading;
        final ReentrantLock lock = new ReentrantLock();
        String footing = "";

        @Nullable
        Ranking ranking;
    }

    private final JdbcClient jdbc;
    private final Database database;
    private final Semaphore loads = new Semaphore(4, true);
    private final Cache<Totals, Kept> boards = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / 4 / BYTES_A_ROW)
            .<Totals, Kept>weigher((board, kept) -> 20 + kept.rows)
            .expireAfterAccess(Duration.ofDays(1))
            .executor(Runnable::run)
            .build();

    Rankings(JdbcClient jdbc, Database database) {
        this.jdbc = jdbc;
        this.database = database;
    }

    <T> T read(Totals board, Function<Ranking, T> reader) {
        Kept kept = Objects.requireNonNull(boards.get(board, first -> new Kept()));
        long since = kept.position;
        News news = news(board, since);
        // Working a large board out takes seconds, and its readers must not take every place in the server meanwhile.
        if (kept.loading && kept.lock.getQueueLength() >= MOST_WAITING) {
            throw busy();
        }
        kept.lock.lock();
        try {
            if (kept.position != since
                    && (news.position() > kept.position || !news.footing().equals(kept.footing))) {
                // Another reader has moved it on meanwhile, and perhaps not far enough.
                news = news(board, kept.position);
            } else if (kept.position != since) {
                return reader.apply(Objects.requireNonNull(kept.ranking));
            }
            return reader.apply(update(board, kept, news));
        } finally {
            kept.loading = false;
            kept.lock.unlock();
        }
    }

    /** The totals are read after the news, so at worst a player is totalled once more than was needed. */
    private Ranking update(Totals board, Kept kept, News news) {
        Ranking ranking = kept.ranking;
        if (ranking == null
                || !news.footing().equals(kept.footing)
                || news.position() < kept.position
                || news.changed().size() == MOST_CHANGES) {
            kept.loading = true;
            ranking = new Ranking(board, slowly(board, null));
        } else if (!news.changed().isEmpty()) {
            kept.loading = news.changed().size() > FEW_CHANGES;
            ranking.replace(
                    news.changed(), kept.loading ? slowly(board, news.changed()) : board.read(jdbc, news.changed()));
        }
        kept.ranking = ranking;
        kept.footing = news.footing();
        kept.position = news.position();
        if (kept.rows != ranking.size()) {
            kept.rows = ranking.size();
            boards.put(board, kept);
        }
        return ranking;
    }

    /** A few at a time, so that requests for ever new ranges cannot take every connection. */
    private List<Totals.Total> slowly(Totals board, @Nullable List<UUID> players) {
        try {
            if (loads.tryAcquire(10, TimeUnit.SECONDS)) {
                try {
                    return database.patiently(slow -> board.read(slow, players));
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

    private News news(Totals board, long since) {
        return jdbc.sql(NEWS)
                .params(board.kind(), since, MOST_CHANGES)
                .query((row, number) -> new News(
                        row.getLong(1),
                        row.getString(2),
                        Stream.of((UUID[]) row.getArray(3).getArray())
                                .filter(Objects::nonNull)
                                .toList()))
                .single();
    }
}
