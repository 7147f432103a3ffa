package dev.scorebook.cqrs.projection;

import dev.scorebook.api.Access;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Operations")
final class RebuildRoutes {
    private final Projections projections;

    RebuildRoutes(Projections projections) {
        this.projections = projections;
    }

    @PostMapping("/api/v1/admin/rebuild")
    @Access(Access.Who.ADMIN)
    @Operation(summary = "Rebuild every projection from the events, or only one, such as results or ratings")
    Projections.Progress rebuild(@RequestParam(defaultValue = "") String only) {
        return only.isEmpty() ? projections.rebuild() : projections.rebuild(only);
    }
}
