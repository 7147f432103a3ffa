package dev.scorebook.referee.disputes;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Caller;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.DisputeView;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Disputes")
final class QueueRoutes {
    private final DisputeQueue queue;

    QueueRoutes(DisputeQueue queue) {
        this.queue = queue;
    }

    @GetMapping("/api/v1/disputes")
    @Access(Access.Who.READER)
    @Operation(summary = "List disputes, oldest first; status is open, upheld or rejected")
    Page<DisputeView> listDisputes(
            @RequestParam(defaultValue = "") String status,
            @RequestParam(defaultValue = "false") boolean fresh,
            @ParameterObject Paging paging,
            @AuthenticationPrincipal @Nullable Caller caller) {
        return queue.list(status, paging, Freshness.asked(fresh), caller);
    }
}
