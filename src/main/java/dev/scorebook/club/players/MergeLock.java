package dev.scorebook.club.players;

import dev.scorebook.api.Problems;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.AdvisoryLock;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.jdbc.UncategorizedSQLException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Keeps a merge apart from seating. A merge is refused if both players sit in one game, and a game if one player has two
 * seats, so each must see what the other has done.
 */
@Component
public final class MergeLock {
    /** Each holds a connection while its append needs another. */
    private static final int MOST_SEATING = 4;

    private final DataSource pool;
    private final JdbcClient jdbc;
    private final Semaphore seating = new Semaphore(MOST_SEATING, true);

    MergeLock(DataSource pool, JdbcClient jdbc) {
        this.pool = pool;
        this.jdbc = jdbc;
    }

    /** No merge happens during the work. That is in no transaction, since an event must name only stored players. */
    public <T> T whileSeating(Supplier<T> work) {
        try {
            if (!seating.tryAcquire(5, TimeUnit.SECONDS)) {
                throw Refusal.Code.TOO_MANY.because(
                        "too many games are being started; try again shortly", "시작 중인 게임이 너무 많습니다. 잠시 뒤에 다시 시도하세요");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Problems.databaseAway();
        }
        // The pool ends the transaction, and with it the lock.
        try (Connection held = pool.getConnection();
                Statement statement = held.createStatement()) {
            held.setAutoCommit(false);
            statement.execute("select pg_advisory_xact_lock_shared" + AdvisoryLock.MERGE.key());
            return work.get();
        } catch (SQLException e) {
            throw new UncategorizedSQLException("seating", null, e);
        } finally {
            seating.release();
        }
    }

    /** For a merge, until its transaction ends. An import seats players for minutes, and is not waited for. */
    void take() {
        if (!jdbc.sql("select pg_try_advisory_xact_lock" + AdvisoryLock.IMPORT.key())
                .query(Boolean.class)
                .single()) {
            throw Refusal.Code.TOO_MANY.because(
                    "an import is running; merge when it is done", "가져오기가 진행 중입니다. 끝난 뒤에 합치세요");
        }
        jdbc.sql("select pg_advisory_xact_lock" + AdvisoryLock.MERGE.key())
                .query()
                .singleRow();
    }
}
