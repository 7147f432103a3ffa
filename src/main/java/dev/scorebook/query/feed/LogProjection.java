package dev.scorebook.query.feed;

import dev.scorebook.cqrs.projection.Projection;
import dev.scorebook.cqrs.projection.ProjectionSchema;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Sums up the log a block at a time, so that a checkpoint, or the position of a time, reads one block's events at most. */
@Component
final class LogProjection implements Projection {
    static final ProjectionSchema SCHEMA = ProjectionSchema.of("log", "scorebook_log", "1");

    @Override
    public ProjectionSchema schema() {
        return SCHEMA;
    }

    @Override
    public void settle(JdbcClient jdbc, String schema, long position) {
        Prefix prefix = Prefix.stored(jdbc, schema);
        while (position - prefix.position() >= Prefix.BLOCK && prefix.grow(jdbc, position)) {
            prefix.store(jdbc, schema);
        }
    }
}
