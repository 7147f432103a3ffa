package dev.scorebook.server;

import dev.scorebook.api.Access;
import dev.scorebook.api.Problems;
import dev.scorebook.store.Json;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.springframework.boot.health.actuate.endpoint.CompositeHealthDescriptor;
import org.springframework.boot.health.actuate.endpoint.HealthEndpoint;
import org.springframework.boot.health.actuate.endpoint.IndicatedHealthDescriptor;
import org.springframework.boot.health.contributor.Status;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Actuator's health, in the shape and at the addresses that were promised. */
@RestController
@Tag(name = "Operations")
final class HealthRoutes {
    static final String LIVE = "/api/v1/health/live";

    /**
     * @param status {@code ok}, or {@code degraded} while any game cannot be scored
     * @param behind how far the projections are behind the events, in positions
     * @param zone the one that dates and periods are in
     */
    record Health(String status, long behind, List<UUID> brokenGames, String zone) {}

    private record Details(long behind, List<UUID> broken) {}

    record Alive(boolean alive) {}

    private final HealthEndpoint actuator;
    private final Clock clock;

    HealthRoutes(HealthEndpoint actuator, Clock clock) {
        this.actuator = actuator;
        this.clock = clock;
    }

    @GetMapping(LIVE)
    @Access(Access.Who.ANYONE)
    @Operation(summary = "200 while the process answers, whatever its database does")
    Alive live() {
        return new Alive(true);
    }

    @GetMapping({"/api/v1/health", "/api/v1/health/ready"})
    @Access(Access.Who.ANYONE)
    @Operation(summary = "200 once the server is ready, and 503 while its database is away")
    Health health() {

        if (!(actuator.health() instanceof CompositeHealthDescriptor all
                && all.getStatus().equals(Status.UP)
                && Objects.requireNonNull(all.getComponents()).get(ProjectionHealth.NAME)
                        instanceof IndicatedHealthDescriptor projections)) {
            throw Problems.databaseAway();
        }
        Details details = Json.convert(projections.getDetails(), Details.class);
        return new Health(
                details.broken().isEmpty() ? "ok" : "degraded",
                details.behind(),
                details.broken(),
                clock.getZone().getId());
    }
}
