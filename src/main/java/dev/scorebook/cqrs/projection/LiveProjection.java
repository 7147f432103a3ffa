package dev.scorebook.cqrs.projection;

import dev.scorebook.store.events.EventLog;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.axonframework.eventhandling.TrackingEventProcessor;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

/** One projection as it runs on this node. */
final class LiveProjection implements AutoCloseable {
    private final Projection projection;
    private final ProjectionSchema schema;
    private final JdbcClient jdbc;
    private final Rebuild rebuild;
    private final Processors processors;
    private final BatchThrottle throttle = new BatchThrottle();
    private final TrackingEventProcessor processor;

    /** Returns once its tables are those of this build. */
    LiveProjection(Handlers handlers, Rebuild rebuild, Processors processors, JdbcClient jdbc) {
        this.projection = handlers.projection();
        this.schema = projection.schema();
        this.jdbc = jdbc;
        this.rebuild = rebuild;
        this.processors = processors;
        if (schema.isCurrent(jdbc)) {
            rebuild.clearUp(jdbc);
        } else {
            rebuild.atStart(() -> !schema.isCurrent(jdbc));
        }
        this.processor = processors.start(schema, handlers, throttle);
    }

    void rebuild() {
        rebuild.run(() -> true, position -> {});
    }

    void clearUp() {
        rebuild.clearUp(jdbc);
    }

    long position() {
        return schema.position(jdbc);
    }

    boolean reach(long position, Duration patience) {
        return throttle.until(() -> position() >= position && projection.isSettled(jdbc), patience);
    }

    boolean isAwaitedNow() {
        return throttle.isAwaited();
    }

    boolean isAwaitedByWriters() {
        return projection.isAwaitedByWriters();
    }

    /** For when no batch is coming that would do it. The locks keep it apart from a swap, and from a batch on any node. */
    void settleIfIdle(EventLog log, TransactionTemplate transaction) {
        if (!projection.isSettled(jdbc) && position() >= log.head()) {
            transaction.executeWithoutResult(status -> {
                jdbc.sql("lock table " + schema.live() + ".tokens in row exclusive mode")
                        .update();
                jdbc.sql("select position from " + schema.live() + ".progress for update skip locked")
                        .query(Long.class)
                        .optional()
                        .ifPresent(position -> projection.settle(jdbc, schema.live(), position));
            });
        }
    }

    List<UUID> broken(int most) {
        return jdbc.sql("select stream from " + schema.live() + ".broken order by stream limit ?")
                .param(most)
                .query(UUID.class)
                .list();
    }

    @Override
    public void close() {
        processors.stop(processor);
    }
}
