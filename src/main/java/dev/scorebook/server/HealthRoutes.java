package dev.scorebook.server;

import dev.scorebook.api.Access;
import dev.scorebook.api.Problems;
import dev.scorebook.files.backup.AutomaticBackups;
import dev.scorebook.files.backup.SecondFolder;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import dev.scorebook.store.WriteProbe;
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
     * @param status {@code ok}, or {@code degraded} while any game cannot be scored, or writes fail
     * @param behind how far the projections are behind the events, in positions
     * @param zone the one that dates and periods are in
     * @param backup how this node's automatic backups are: {@code ok}, {@code failed} or {@code off}. Anyone may read
     *     this, so the cause is left to the admin's page
     */
    record Health(String status, long behind, List<UUID> brokenGames, String zone, boolean writable, String backup) {}

    private record Details(long behind, List<UUID> broken) {}

    record Alive(boolean alive) {}

    private final HealthEndpoint actuator;
    private final WriteProbe probe;
    private final AutomaticBackups backups;
    private final SecondFolder second;
    private final Clock clock;

    HealthRoutes(
            HealthEndpoint actuator, WriteProbe probe, AutomaticBackups backups, SecondFolder second, Clock clock) {
        this.second = second;
        this.actuator = actuator;
        this.probe = probe;
        this.backups = backups;
        this.clock = clock;
    }

    @GetMapping(LIVE)
    @Access(Access.Who.ANYONE)
    @Operation(summary = "200 while the process answers, whatever its database does")
    Alive live() {
        return new Alive(true);
    }

    @GetMapping("/api/v1/health/ready")
    @Access(Access.Who.ANYONE)
    @Operation(summary = "200 once the server is ready, and 503 while its database is away or takes no writes")
    Health ready() {
        Health health = health();
        if (!health.writable()) {
            throw Refusal.Code.UNAVAILABLE.because(
                    "the database takes no writes: it is read-only, full, or waiting for a standby",
                    "데이터베이스에 쓸 수 없습니다. 읽기 전용이거나, 가득 찼거나, 대기 서버를 기다리고 있습니다");
        }
        return health;
    }

    @GetMapping("/api/v1/health")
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
        boolean writable = probe.takesWrites();
        return new Health(
                details.broken().isEmpty() && writable ? "ok" : "degraded",
                details.behind(),
                details.broken(),
                clock.getZone().getId(),
                writable,
                backup());
    }

    private String backup() {
        if (backups.path().isEmpty()) {
            return "off";
        }
        return backups.failure().or(second::failure).isPresent() ? "failed" : "ok";
    }
}
