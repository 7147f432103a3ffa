package dev.scorebook.cqrs.projection;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.events.EventLog;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** How far a query may trail the log. One is made for each request, so that all of its queries share one wait. */
public final class Freshness {
    /** Whatever the projection has. */
    public static final Freshness ANY = new Freshness(Duration.ZERO, false);

    private final Duration patience;
    private final boolean required;
    private final long began = System.nanoTime();
    private final AtomicLong target = new AtomicLong(-1);

    private Freshness(Duration patience, boolean required) {
        this.patience = patience;
        this.required = required;
    }

    /** Every write that has been acknowledged, or a refusal. */
    public static Freshness fresh() {
        return new Freshness(Duration.ofSeconds(10), true);
    }

    /** For readers who expect to find what they have just done, and would rather have old rows than an error. */
    public static Freshness recent() {
        return new Freshness(Duration.ofSeconds(1), false);
    }

    /** For a warning that is worth a wait, but should not keep a write from being made. */
    public static Freshness patient() {
        return new Freshness(Duration.ofSeconds(10), false);
    }

    /** As a route's {@code fresh} parameter asks. */
    public static Freshness asked(boolean fresh) {
        return fresh ? fresh() : ANY;
    }

    void await(LiveProjection projection, EventLog log) {
        if (patience.isZero()) {
            return;
        }
        long head = target.updateAndGet(known -> known < 0 ? log.head() : known);
        if (!projection.reach(head, patience.minusNanos(System.nanoTime() - began)) && required) {
            throw Refusal.Code.UNAVAILABLE.because(
                    "history and boards are more than 10 s behind; try again, or leave out fresh",
                    "기록과 순위 반영이 10초 넘게 밀려 있습니다. 다시 시도하거나 fresh를 빼세요");
        }
    }
}
