package dev.scorebook.server;

import dev.scorebook.api.Access;
import dev.scorebook.standings.Projections;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Operations")
final class MetricsRoutes {
    private final PrometheusMeterRegistry meters;

    MetricsRoutes(PrometheusMeterRegistry meters, Projections projections) {
        this.meters = meters;
        Gauge.builder(
                        "scorebook.projection.lag.events",
                        () -> projections.progress().behind())
                .description("Events that history, stats and boards have yet to take in")
                .register(meters);
        Gauge.builder("scorebook.broken.games", () -> projections.brokenGames().size())
                .description("Games that cannot be scored, up to 100")
                .register(meters);
        List.of(new JvmMemoryMetrics(), new ProcessorMetrics(), new UptimeMetrics())
                .forEach(binder -> binder.bindTo(meters));
    }

    @GetMapping("/api/v1/admin/metrics")
    @Access(Access.Who.ADMIN)
    @Operation(summary = "This node's metrics, for Prometheus")
    ResponseEntity<String> metrics() {
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType("text/plain;version=0.0.4;charset=utf-8"))
                .body(meters.scrape());
    }
}
