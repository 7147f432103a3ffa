package dev.scorebook.ballots;

import dev.scorebook.cqrs.projection.Projection;
import dev.scorebook.cqrs.projection.ProjectionSchema;
import dev.scorebook.cqrs.projection.RowShape;
import dev.scorebook.cqrs.projection.Rows;
import org.axonframework.eventhandling.EventHandler;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.stereotype.Component;

/** It runs only in servers that are started while its revision is set, so that it weighs on no other test or benchmark. */
@Component
@ConditionalOnProperty(BallotsProjection.REVISION)
final class BallotsProjection implements Projection {
    static final String REVISION = "ballots.revision";

    private static final RowShape BALLOTS = new RowShape("ballots", "id uuid, votes integer, yes integer", "id");

    private final ProjectionSchema schema =
            ProjectionSchema.of("ballots", "scorebook_ballots", System.getProperty(REVISION));

    @Override
    public ProjectionSchema schema() {
        return schema;
    }

    @EventHandler
    void on(Ballot.Count count, Rows rows) {
        rows.put(BALLOTS, count.id(), count.voters().size(), count.yes());
    }
}
