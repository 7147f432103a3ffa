package dev.scorebook.server;

import dev.scorebook.api.Access;
import dev.scorebook.api.Answers;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.boot.micrometer.metrics.autoconfigure.export.prometheus.PrometheusOutputFormat;
import org.springframework.boot.micrometer.metrics.autoconfigure.export.prometheus.PrometheusScrapeEndpoint;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Actuator's metrics, at the address that was promised and behind an admin's token. */
@RestController
@Tag(name = "Operations")
final class MetricsRoutes {
    private static final String TYPE = "text/plain;version=0.0.4;charset=utf-8";

    private final PrometheusScrapeEndpoint actuator;

    MetricsRoutes(PrometheusScrapeEndpoint actuator) {
        this.actuator = actuator;
    }

    @GetMapping("/api/v1/admin/metrics")
    @Access(Access.Who.ADMIN)
    @Operation(summary = "This node's metrics, for Prometheus")
    @Answers(MediaType.TEXT_PLAIN_VALUE)
    ResponseEntity<byte[]> metrics() {
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType(TYPE))
                .body(actuator.scrape(PrometheusOutputFormat.CONTENT_TYPE_004, null)
                        .getBody());
    }
}
