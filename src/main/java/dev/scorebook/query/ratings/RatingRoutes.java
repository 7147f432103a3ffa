package dev.scorebook.query.ratings;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.rules.Kinds;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "History and leaderboards")
final class RatingRoutes {
    private final Ratings ratings;
    private final Players players;
    private final Groups groups;

    RatingRoutes(Ratings ratings, Players players, Groups groups) {
        this.ratings = ratings;
        this.players = players;
        this.groups = groups;
    }

    @GetMapping("/api/v1/players/{id}/ratings/{kind}")
    @Access(Access.Who.READER)
    @Operation(summary = "A player's rating after each game, newest first; with group, among that group's games alone")
    Page<Ratings.Entry> playerRatings(
            @PathVariable String id,
            @PathVariable String kind,
            @RequestParam(defaultValue = "") String group,
            @RequestParam(defaultValue = "false") boolean fresh,
            @ParameterObject Paging paging) {
        return ratings.of(
                players.get(id),
                Pool.of(
                        Kinds.named(kind),
                        group.isEmpty() ? null : groups.get(group).id()),
                paging,
                Freshness.asked(fresh));
    }
}
