package dev.scorebook.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Finds out whether the database takes writes, by committing one that leaves nothing. It goes on answering reads while
 * it is read-only, waits for a standby that is gone, or has a full disk.
 */
@Component
public final class WriteProbe {
    private static final String WRITE =
            "insert into backups values ('-infinity'); delete from backups where made_at = '-infinity'";

    /** On a full disk a small write still finds room in a page that is there, where a new table does not. */
    private static final String GROW = "create table room as select generate_series(1, 10000); drop table room; ";

    private static final int PATIENCE_SECONDS = 3;

    /** Anyone may ask, and each probe costs a flush. */
    private static final long GOOD_FOR_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final DataSource pool;
    private volatile boolean inDoubt;
    private boolean writable;
    private long goodUntil = System.nanoTime();

    WriteProbe(DataSource pool) {
        this.pool = pool;
    }

    /** For whoever has seen a write fail. */
    public void doubt() {
        inDoubt = true;
    }

    public synchronized boolean takesWrites() {
        if (System.nanoTime() - goodUntil >= 0 || (writable && inDoubt)) {
            writable = commits(inDoubt ? GROW + WRITE : WRITE);
            inDoubt = !writable;
            goodUntil = System.nanoTime() + GOOD_FOR_NANOS;
        }
        return writable;
    }

    private boolean commits(String sql) {
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            statement.setQueryTimeout(PATIENCE_SECONDS);
            statement.execute(sql);
            // A wait for the standby that is cancelled ends in a warning (class 01), and no error.
            return Stream.iterate(statement.getWarnings(), Objects::nonNull, SQLWarning::getNextWarning)
                    .noneMatch(warning -> String.valueOf(warning.getSQLState()).startsWith("01"));
        } catch (SQLException e) {
            LoggerFactory.getLogger(WriteProbe.class).debug("The database takes no writes", e);
            return false;
        }
    }
}
