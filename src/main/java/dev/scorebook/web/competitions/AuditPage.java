package dev.scorebook.web.competitions;

import dev.scorebook.api.Access;
import dev.scorebook.api.Paging;
import dev.scorebook.competition.CompetitionAudits;
import dev.scorebook.competition.Competitions;
import dev.scorebook.web.Html;
import dev.scorebook.web.Visit;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** What changed in a competition, and why. */
@Controller
public final class AuditPage {
    private static final int LISTED = 40;

    public record Shown(CompetitionAudits.Trail trail, boolean onlyReasoned) {}

    private final CompetitionAudits audits;

    AuditPage(CompetitionAudits audits) {
        this.audits = audits;
    }

    @GetMapping("/competitions/{id}/audit")
    @Access(Access.Who.READER)
    ResponseEntity<String> trail(
            Visit visit,
            @PathVariable String id,
            @RequestParam(defaultValue = "false") boolean changes,
            @RequestParam(required = false) @Nullable String cursor) {
        return Html.page(
                "competition/audit",
                visit,
                new Shown(
                        audits.trail(Competitions.idOf(id), changes, new Paging(LISTED, cursor), visit.language()),
                        changes));
    }
}
