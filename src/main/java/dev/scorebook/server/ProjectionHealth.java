package dev.scorebook.server;

import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.List;
import java.util.UUID;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** How the projections are, for Actuator's health and metrics. Asking that is also the check of the database. */
@Component
final class ProjectionHealth implements HealthIndicator, MeterBinder {
    static final String NAME = "projectionHealth";
    static final String BEHIND = "behind";
    static final String BROKEN = "broken";

    /** Meters are bound before most beans exist, and the projections need meters themselves. */
    private final ObjectProvider<Projections> projections;

    ProjectionHealth(ObjectProvider<Projections> projections) {
        this.projections = projections;
    }

    /** A stream that is set aside is no reason to take a node out of service. */
    @Override
    public Health health() {
        try {
            return Health.up()
                    .withDetail(BEHIND, behind())
                    .withDetail(BROKEN, broken())
                    .build();
        } catch (DataAccessException e) {
            return Health.down(e).build();
        }
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder("scorebook.projection.lag.events", this::behind)
                .description("Events that the slowest projection has yet to take in")
                .register(meters);
        Gauge.builder("scorebook.broken.games", () -> broken().size())
                .description("Games that cannot be scored, up to 100")
                .register(meters);
    }

    private long behind() {
        return projections.getObject().progress(Freshness.ANY).behind();
    }

    private List<UUID> broken() {
        return projections.getObject().broken();
    }
}
