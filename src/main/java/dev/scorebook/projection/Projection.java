package dev.scorebook.projection;

/**
 * A read model's way from the log into its own tables. Each bean of this type gets a processor, a token and rebuilds of
 * its own. Its Axon {@code @EventHandler}s write to {@link Rows}, and take one of these first:
 *
 * <ul>
 *   <li>an event, to be called for each one in order, with its {@link Logged} form if that is asked for;
 *   <li>a stream's state, to be called once a batch for each stream that changed, with a {@link StreamChange};
 *   <li>a {@link BrokenStream}, to take out what it has of a stream that can no longer be read.
 * </ul>
 */
public interface Projection {

    ProjectionSchema schema();
}
