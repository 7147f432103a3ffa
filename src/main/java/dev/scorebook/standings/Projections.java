package dev.scorebook.standings;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.EventLog;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.axonframework.eventhandling.TrackingEventProcessor;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Runs the live projections, and tells how far they are. */
@Component
public final class Projections implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int MOST_BROKEN_LISTED = 100;

    /**
     * @param head the position of the newest event
     * @param projected the position that history, stats and boards have reached
     */
    public record Progress(long head, long projected) {
        public long behind() {
            return Math.max(0, head - projected);
        }
    }

    private final JdbcClient jdbc;
    private final EventLog log;
    private final Rebuild rebuild;
    private final Pace pace = new Pace();
    private final TrackingEventProcessor live;

    Projections(JdbcClient jdbc, EventLog log, Rebuild rebuild, Processors processors) {
        this.jdbc = jdbc;
        this.log = log;
        this.rebuild = rebuild;
        rebuild.run(() -> !Layout.isCurrent(jdbc));
        this.live = processors.start(pace);
    }

    /** For a store that no server is running on. The next start builds them again. */
    public static void discard(JdbcClient jdbc) {
        if (Layout.exists(jdbc)) {
            jdbc.sql("update " + Layout.LIVE + ".progress set layout = 'discarded'")
                    .update();
        }
    }

    public Progress rebuild() {
        rebuild.run(() -> true);
        return progress();
    }

    /** Waits, if asked to, until the projections include every write that has been acknowledged. */
    public void await(boolean fresh) {
        if (fresh && !catchUp(PATIENCE)) {
            throw Refusal.Code.UNAVAILABLE.because(
                    "history and boards are more than 10 s behind; try again, or leave out fresh",
                    "기록과 순위 반영이 10초 넘게 밀려 있습니다. 다시 시도하거나 fresh를 빼세요");
        }
    }

    /** For readers who expect to find what they have just done, and would rather have old rows than an error. */
    public void awaitBriefly() {
        catchUp(Duration.ofSeconds(1));
    }

    public boolean catchUp(Duration patience) {
        long head = log.head();
        return pace.until(() -> Layout.position(jdbc, Layout.LIVE) >= head, patience);
    }

    public Progress progress() {
        long projected = Layout.position(jdbc, Layout.LIVE);
        return new Progress(log.head(), projected);
    }

    /** Games whose events could not be folded. They are in no history and on no board. */
    public List<UUID> brokenGames() {
        return jdbc.sql("select game from " + Layout.LIVE + ".broken_games order by game limit ?")
                .param(MOST_BROKEN_LISTED)
                .query(UUID.class)
                .list();
    }

    @Override
    public void close() {
        Processors.stop(live);
    }
}
