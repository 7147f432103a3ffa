package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Paging;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.referee.inbox.Inbox;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** A player's inbox. */
@Controller
final class InboxPages {
    private static final int LISTED = 30;

    private final Inbox inbox;

    InboxPages(Inbox inbox) {
        this.inbox = inbox;
    }

    @GetMapping("/inbox")
    @Access(Access.Who.PLAYER)
    ResponseEntity<String> inbox(Visit visit, @RequestParam(required = false) @Nullable String cursor) {
        return Html.page(
                "inbox",
                visit,
                inbox.of(visit.signedIn(), visit.language(), new Paging(LISTED, cursor), Freshness.recent()));
    }
}
