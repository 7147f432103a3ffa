package dev.scorebook.store.events;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.dao.RecoverableDataAccessException;

/** One reader's way through the events of all streams, woken by an append on any node. */
public final class Feed {

    /** Only for a notification that was lost. */
    private static final long POLL_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final Head head;
    private final EventLog log;
    private final int batch;
    private final int era;
    private long seen;
    private long pollAt = System.nanoTime();

    Feed(Head head, EventLog log, long after, int batch) {
        this.batch = batch;
        this.head = head;
        this.log = log;
        this.seen = after;
        this.era = head.era();
    }

    /** Whether another PostgreSQL has taken over since it was opened. It then gives nothing more. */
    public boolean isCutOff() {
        return head.era() != era;
    }

    /** Empty if nothing came within the time. */
    public List<Logged> next(long nanos) throws InterruptedException {
        if (!isPollDue() && !head.awaitBeyond(seen, nanos) && !isPollDue() && !isCutOff()) {
            return List.of();
        }
        List<Logged> found = head.recentAfter(seen, batch);
        if (found.isEmpty()) {
            found = log.after(seen, batch);
        }
        if (isCutOff()) {
            throw new RecoverableDataAccessException("another database server has taken over");
        }
        if (found.isEmpty()) {
            pollAt = System.nanoTime() + POLL_NANOS;
        } else {
            seen = found.get(found.size() - 1).position();
            head.advance(seen);
        }
        return found;
    }

    private boolean isPollDue() {
        return System.nanoTime() - pollAt >= 0;
    }
}
