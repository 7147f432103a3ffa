package dev.scorebook.cqrs.projection;

import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * A read model's way from the log into its own tables. Each bean of this type gets a processor, a token and rebuilds of
 * its own. Its Axon {@code @EventHandler}s write to {@link Rows}, and take one of these first:
 *
 * <ul>
 *   <li>an event, to be called for each one in order, with its {@link Logged} form if that is asked for;
 *   <li>a stream's state, with a {@link StreamChange}, to be called for each milestone that a batch passes, and then
 *       for the state that the batch leaves it in;
 *   <li>a {@link BrokenStream}, to take out what it has of a stream that can no longer be read.
 * </ul>
 */
public interface Projection {
    ProjectionSchema schema();

    /** SQL on the {@code data} of a stream's first event, false for streams that give no rows. A rebuild does not fetch those. */
    default Optional<String> streamsWanted() {
        return Optional.empty();
    }

    /** Whether an import waits for it before it answers. */
    default boolean isAwaitedByWriters() {
        return true;
    }

    /** For rows that follow from other rows. The schema is new, and has its indexes but those that only queries need. */
    default void afterFirstFill(JdbcClient jdbc, String schema) {}

    /**
     * The same, in every batch's transaction.
     *
     * @param before the schema's position before the batch
     */
    default void afterBatch(JdbcClient jdbc, String schema, long before) {}

    /**
     * Work that rests on many streams at once. It is put off while the processor has a backlog, and otherwise done in the
     * batch's transaction.
     *
     * @param position that of the last event that the schema has
     */
    default void settle(JdbcClient jdbc, String schema, long position) {}

    /** False while the live tables wait for {@link #settle}, which something other than an event can bring about. */
    default boolean isSettled(JdbcClient jdbc) {
        return true;
    }
}
