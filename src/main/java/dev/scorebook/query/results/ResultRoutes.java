package dev.scorebook.query.results;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.query.results.PlayerFilters.Narrowing;
import dev.scorebook.query.results.PlayerFilters.Range;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(
        name = "History and leaderboards",
        description = "These read projections. fresh=true waits for every acknowledged write.")
final class ResultRoutes {
    private final History history;
    private final Stats stats;
    private final GroupResults results;
    private final Groups groups;
    private final Players players;
    private final GameLists lists;
    private final Positions positions;
    private final PlayerFilters filters;

    ResultRoutes(
            History history,
            Stats stats,
            GroupResults results,
            Groups groups,
            Players players,
            GameLists lists,
            Positions positions,
            PlayerFilters filters) {
        this.filters = filters;
        this.lists = lists;
        this.positions = positions;
        this.history = history;
        this.stats = stats;
        this.results = results;
        this.groups = groups;
        this.players = players;
    }

    @GetMapping("/games")
    @Access(Access.Who.READER)
    @Operation(summary = "List games, newest first; player is an id or a name")
    Page<GameView> listGames(
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(defaultValue = "") String status,
            @RequestParam(defaultValue = "") String player,
            @RequestParam(defaultValue = "false") boolean fresh,
            @AuthenticationPrincipal @Nullable Caller caller,
            @ParameterObject Range range,
            @ParameterObject Paging paging) {
        return lists.newestFirst(
                filters.everyones(range, new Narrowing(null, null), fresh ? Freshness.fresh() : Freshness.recent())
                        .seenBy(caller)
                        .ofKind(kind)
                        .withStatus(status.isEmpty() ? null : Status.of(status))
                        .playedBy(player.isEmpty() ? null : players.withIdOrName(player)),
                paging);
    }

    @GetMapping("/players/{id}/games")
    @Access(Access.Who.READER)
    @Operation(summary = "A player's games, newest first")
    Page<History.Entry> playerHistory(
            @PathVariable String id,
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(defaultValue = "false") boolean fresh,
            @AuthenticationPrincipal @Nullable Caller caller,
            @ParameterObject Range range,
            @ParameterObject Narrowing narrowing,
            @ParameterObject Paging paging) {
        return history.results(
                filters.theirs(id, range, narrowing, fresh).seenBy(caller).ofKind(kind), paging);
    }

    @GetMapping("/players/{id}/stats/{kind}")
    @Access(Access.Who.READER)
    @Operation(summary = "A player's stats over their finished games of one kind; typing also takes language and mode")
    ObjectNode playerStats(
            @PathVariable String id,
            @PathVariable String kind,
            @RequestParam(required = false) @Nullable Integer last,
            @RequestParam(defaultValue = "false") boolean fresh,
            @AuthenticationPrincipal @Nullable Caller caller,
            @ParameterObject Range range,
            @ParameterObject Narrowing narrowing,
            @Parameter(hidden = true) @RequestParam Map<String, String> facets) {
        Rules rules = Kinds.named(kind);
        return stats.of(
                rules,
                filters.theirs(id, range, narrowing, fresh)
                        .seenBy(caller)
                        .narrowed(rules, facets)
                        .last(Latest.of(last)));
    }

    @GetMapping("/players/{id}/stats/{kind}/progress")
    @Access(Access.Who.READER)
    @Operation(summary = "A player's stats by day, week or month, oldest first")
    Page<ObjectNode> playerProgress(
            @PathVariable String id,
            @PathVariable String kind,
            @RequestParam(defaultValue = "day") String by,
            @RequestParam(required = false) @Nullable Integer last,
            @RequestParam(defaultValue = "false") boolean fresh,
            @AuthenticationPrincipal @Nullable Caller caller,
            @ParameterObject Range range,
            @ParameterObject Narrowing narrowing,
            @ParameterObject Paging paging,
            @Parameter(hidden = true) @RequestParam Map<String, String> facets) {
        Rules rules = Kinds.named(kind);
        GameFilter filter = filters.theirs(id, range, narrowing, fresh)
                .seenBy(caller)
                .narrowed(rules, facets)
                .last(Latest.of(last));
        return paging.slice(stats.progress(rules, rules.stats(), filter, by));
    }

    @GetMapping("/players/{id}/versus/{other}")
    @Access(Access.Who.READER)
    @Operation(summary = "A player's record against another, over finished games with the two on different sides")
    History.Versus versus(
            @PathVariable String id,
            @PathVariable String other,
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(defaultValue = "false") boolean fresh,
            @AuthenticationPrincipal @Nullable Caller caller,
            @RequestParam(required = false) @Nullable String asOf,
            @ParameterObject Range range) {
        return history.versus(
                filters.theirs(id, range, new Narrowing(asOf, null), fresh)
                        .seenBy(caller)
                        .ofKind(kind),
                players.get(other));
    }

    @GetMapping("/changes")
    @Access(Access.Who.READER)
    @Operation(summary = "Each game that has ever ended and has an event after a position, once, as it now stands")
    Page<GameLists.Change> listChanges(
            @RequestParam(defaultValue = "0") String after,
            @RequestParam(defaultValue = "false") boolean fresh,
            @AuthenticationPrincipal @Nullable Caller caller,
            @ParameterObject Paging paging) {
        return lists.changes(
                positions.seen("after", after),
                paging,
                GameFilter.all(Freshness.asked(fresh)).seenBy(caller));
    }

    @GetMapping("/groups/{id}/results")
    @Access(Access.Who.READER)
    @Operation(summary = "Every member's stats in a group, unranked games included")
    Page<GroupResults.Row> groupResults(
            @PathVariable String id,
            @RequestParam String kind,
            @RequestParam(defaultValue = "") String from,
            @RequestParam(defaultValue = "") String to,
            @RequestParam(defaultValue = "false") boolean fresh,
            @AuthenticationPrincipal @Nullable Caller caller,
            @ParameterObject Paging paging,
            @Parameter(hidden = true) @RequestParam Map<String, String> facets) {
        Group group = groups.get(id);
        Rules rules = Kinds.named(kind);
        return results.page(
                group,
                rules,
                GameFilter.all(Freshness.asked(fresh))
                        .seenBy(caller)
                        .within(Days.between(from, to))
                        .narrowed(rules, facets),
                paging);
    }
}
