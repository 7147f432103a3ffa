package dev.scorebook.referee.inbox;

import dev.scorebook.api.Access;
import dev.scorebook.api.BadJson;
import dev.scorebook.api.Body;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.api.Problems;
import dev.scorebook.club.players.Caller;
import dev.scorebook.cqrs.projection.Freshness;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Disputes")
final class InboxRoutes {
    @Body
    record ReadMark(@Body.Required @Nullable Long position) {}

    private final Inbox inbox;

    InboxRoutes(Inbox inbox) {
        this.inbox = inbox;
    }

    @GetMapping("/inbox")
    @Access(Access.Who.PLAYER)
    @Operation(summary = "The disputes, rulings, voids and entered games that touch the caller, newest first")
    Page<Inbox.Item> listInbox(
            @RequestParam(defaultValue = "false") boolean fresh,
            @ParameterObject Paging paging,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest http) {
        return inbox.of(caller, Problems.language(http), paging, Freshness.asked(fresh));
    }

    @PostMapping("/inbox/read")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Access(Access.Who.PLAYER)
    @Operation(summary = "Mark all of the caller's items up to a position as read")
    void readInbox(@RequestBody ReadMark body, @AuthenticationPrincipal Caller caller) {
        inbox.markRead(caller, BadJson.required("position", body.position()));
    }
}
