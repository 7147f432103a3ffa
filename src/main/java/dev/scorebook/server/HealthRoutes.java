package dev.scorebook.server;

import dev.scorebook.api.Access;
import dev.scorebook.standings.Projections;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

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

    record Alive(boolean alive) {}

    private final Projections projections;
    private final Clock clock;

    HealthRoutes(Projections projections, Clock clock) {
        this.projections = projections;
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

        List<UUID> broken = projections.brokenGames();
        return new Health(
                broken.isEmpty() ? "ok" : "degraded",
                projections.progress().behind(),
                broken,
                clock.getZone().getId());
    }
}
