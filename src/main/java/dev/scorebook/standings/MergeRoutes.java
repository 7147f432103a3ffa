package dev.scorebook.standings;

import dev.scorebook.api.Access;
import dev.scorebook.api.BadJson;
import dev.scorebook.players.Player;
import dev.scorebook.players.Roster;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Merging is here, and not with the other changes to players, because only the projections know who has met whom. */
@RestController
@Tag(name = "Players")
final class MergeRoutes {

    private final Roster roster;
    private final Projections projections;
    private final History history;

    MergeRoutes(Roster roster, Projections projections, History history) {
        this.roster = roster;
        this.projections = projections;
        this.history = history;
    }

    @PostMapping("/api/v1/players/{id}/merge")
    @Access(Access.Who.ADMIN)
    @Operation(summary = "Count a mistyped player's games as another's; no event changes")
    Player mergePlayer(@PathVariable String id, @RequestBody Player.Merge body) {
        String into = BadJson.required("into", body.into());
        projections.await(true);
        return roster.merge(id, into, history::gameWithBoth);
    }
}
