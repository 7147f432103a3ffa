package dev.scorebook.cqrs.projection;

import dev.scorebook.rules.Options;
import dev.scorebook.store.Database;
import dev.scorebook.store.Relay;
import dev.scorebook.store.events.EventLog;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs every {@link Projection}, and tells how far they are. */
@Component
public final class Projections implements AutoCloseable {
    private static final int MOST_BROKEN_LISTED = 100;
    private static final int LOOKS_BETWEEN_UNAWAITED = 5;

    /**
     * @param head the position of the newest event
     * @param projected the position that every projection has reached
     */
    @Schema(name = "ProjectionProgress")
    public record Progress(long head, long projected) {
        public long behind() {
            return Math.max(0, head - projected);
        }
    }

    private final EventLog log;
    private final TransactionTemplate transaction;
    private final Map<String, LiveProjection> live = new TreeMap<>();
    private final AtomicLong looks = new AtomicLong();

    Projections(
            List<Projection> all,
            List<SwapListener> listeners,
            Processors processors,
            Database database,
            JdbcClient jdbc,
            EventLog log,
            TransactionTemplate transaction) {
        this.log = log;
        this.transaction = transaction;
        try {
            for (Projection projection : all) {
                Handlers handlers = new Handlers(projection);
                Rebuild rebuild = new Rebuild(handlers, database, log, listeners);
                live.put(projection.schema().name(), new LiveProjection(handlers, rebuild, processors, jdbc));
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** For a store that no server is running on. The next start builds them again. */
    public static void discard(JdbcClient jdbc) {
        jdbc.sql(
                        "select quote_ident(schemaname) from pg_tables where schemaname ~ '^scorebook_' and tablename = 'progress'")
                .query(String.class)
                .list()
                .forEach(schema -> jdbc.sql("update " + schema + ".progress set layout = 'discarded'")
                        .update());
    }

    /** Side by side, since one can scan the log while another is building its indexes. */
    public Progress rebuild() {
        inParallel(live.keySet(), LiveProjection::rebuild);
        return progress(Freshness.ANY);
    }

    public Progress rebuild(String only) {
        String name = Options.oneOf("only", only, List.copyOf(live.keySet()));
        inParallel(Set.of(name), LiveProjection::rebuild);
        return progress(Freshness.ANY);
    }

    /** Each look is a query, so an idle server takes few. */
    @Scheduled(initialDelay = 500, fixedDelay = 500)
    void settleIdleOnes() {
        boolean all = looks.getAndIncrement() % LOOKS_BETWEEN_UNAWAITED == 0;
        regularly(one -> {
            if (all || one.isAwaitedNow()) {
                one.settleIfIdle(log, transaction);
            }
        });
    }

    /** Tables that were in use when a rebuild replaced them take as much disk as the new ones. */
    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void dropReplacedTables() {
        regularly(LiveProjection::clearUp);
    }

    private void regularly(Consumer<LiveProjection> work) {
        try {
            live.values().forEach(work);
        } catch (DataAccessException | TransactionException e) {
            LoggerFactory.getLogger(Projections.class).debug("Left for the next time", e);
        }
    }

    /** For a read model's queries, before they read. */
    public void await(ProjectionSchema schema, Freshness freshness) {
        freshness.await(Objects.requireNonNull(live.get(schema.name())), log);
    }

    /** For a writer that has outrun them. Whether those that it waits for have taken in every event within the time. */
    public boolean catchUp(Duration patience) {
        long head = log.head();
        long began = System.nanoTime();
        return live.values().stream()
                .filter(LiveProjection::isAwaitedByWriters)
                .allMatch(one -> one.reach(head, patience.minusNanos(System.nanoTime() - began)));
    }

    public Progress progress(Freshness freshness) {
        live.values().forEach(one -> freshness.await(one, log));
        long projected =
                live.values().stream().mapToLong(LiveProjection::position).min().orElseThrow();
        return new Progress(log.head(), projected);
    }

    /** The streams that some projection has set aside. */
    public List<UUID> broken() {
        return live.values().stream()
                .flatMap(one -> one.broken(MOST_BROKEN_LISTED).stream())
                .distinct()
                .limit(MOST_BROKEN_LISTED)
                .toList();
    }

    @Override
    public void close() {
        inParallel(live.keySet(), LiveProjection::close);
    }

    /** Each on a thread of its own, which a request's memory budget does not bind. Waits for all, also when one fails. */
    private void inParallel(Set<String> names, Consumer<LiveProjection> work) {
        Relay.await(CompletableFuture.allOf(names.stream()
                .map(name -> CompletableFuture.runAsync(
                        () -> work.accept(Objects.requireNonNull(live.get(name))),
                        task -> new Thread(task, name).start()))
                .toArray(CompletableFuture<?>[]::new)));
    }
}
