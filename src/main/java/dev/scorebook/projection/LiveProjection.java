package dev.scorebook.projection;

import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.axonframework.eventhandling.TrackingEventProcessor;
import org.springframework.jdbc.core.simple.JdbcClient;

/** One projection as it runs on this node. */
final class LiveProjection implements AutoCloseable {
    private final ProjectionSchema schema;
    private final JdbcClient jdbc;
    private final Rebuild rebuild;
    private final BatchThrottle throttle = new BatchThrottle();
    private final TrackingEventProcessor processor;

    /** Returns once its tables are those of this build. */
    LiveProjection(
            ProjectionSchema schema, Handlers handlers, Rebuild rebuild, Processors processors, JdbcClient jdbc) {
        this.schema = schema;
        this.jdbc = jdbc;
        this.rebuild = rebuild;
        rebuild.run(() -> !schema.isCurrent(jdbc));
        this.processor = processors.start(schema, handlers, throttle);
    }

    void rebuild() {
        rebuild.run(() -> true);
    }

    long position() {
        return schema.position(jdbc);
    }

    boolean reach(long position, Duration patience) {
        return throttle.until(() -> position() >= position, patience);
    }

    List<UUID> broken(int most) {
        return jdbc.sql("select stream from " + schema.live() + ".broken order by stream limit ?")
                .param(most)
                .query(UUID.class)
                .list();
    }

    @Override
    public void close() {
        Processors.stop(processor);
    }
}
