package dev.scorebook.standings;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.Access;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.game.DisputeView;
import dev.scorebook.game.GameView;
import dev.scorebook.groups.Groups;
import dev.scorebook.players.Name;
import dev.scorebook.players.Player;
import dev.scorebook.players.Players;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(
        name = "History and leaderboards",
        description = "These read projections. fresh=true waits for every acknowledged write.")
final class StandingsRoutes {
    private final Projections projections;
    private final History history;
    private final Stats stats;
    private final Groups groups;
    private final Docket docket;
    private final Players players;
    private final ZoneId zone;

    /** Inclusive dates, in the server's zone, and a group's id. */
    record Range(
            @Nullable String from,
            @Nullable String to,
            @Nullable String group) {}

    StandingsRoutes(
            Projections projections,
            History history,
            Stats stats,
            Groups groups,
            Docket docket,
            Players players,
            Clock clock) {
        this.docket = docket;
        this.projections = projections;
        this.history = history;
        this.stats = stats;
        this.groups = groups;
        this.players = players;
        this.zone = clock.getZone();
    }

    @GetMapping("/games")
    @Access(Access.Who.READER)
    @Operation(summary = "List games, newest first; player is an id or a name")
    Page<GameView> listGames(
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(defaultValue = "") String status,
            @RequestParam(defaultValue = "") String player,
            @RequestParam(defaultValue = "false") boolean fresh,
            @ParameterObject Range range,
            @ParameterObject Paging paging) {
        Where where = during(range).kind(kind).status(status);
        if (!player.isEmpty()) {
            Where seats = new Where()
                    .player(
                            Ids.parse(player).isPresent()
                                    ? players.get(player)
                                    : players.named(Name.of(player))
                                            .orElseThrow(() -> Ids.notFound(Player.NOUN, player)));
            where.and(
                    "r.game in (select game from " + Layout.LIVE + ".results r where " + seats.sql() + ")",
                    seats.values().toArray());
        }
        projections.await(fresh);
        projections.awaitBriefly();
        return history.games(where, paging);
    }

    @GetMapping("/players/{id}/games")
    @Access(Access.Who.READER)
    @Operation(summary = "A player's games, newest first")
    Page<History.Entry> playerHistory(
            @PathVariable String id,
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(defaultValue = "false") boolean fresh,
            @ParameterObject Range range,
            @ParameterObject Paging paging) {
        Where where = during(range).player(players.get(id)).kind(kind);
        projections.await(fresh);
        return history.results(where, paging);
    }

    @GetMapping("/players/{id}/stats/{kind}")
    @Access(Access.Who.READER)
    @Operation(summary = "A player's stats over their finished games of one kind; typing also takes language and mode")
    ObjectNode playerStats(
            @PathVariable String id,
            @PathVariable String kind,
            @RequestParam(defaultValue = "false") boolean fresh,
            @ParameterObject Range range,
            @Parameter(hidden = true) @RequestParam Map<String, String> facets) {
        Rules rules = Kinds.named(kind);
        Where where = during(range).player(players.get(id)).facets(rules, facets);
        projections.await(fresh);
        return stats.of(rules, where);
    }

    @GetMapping("/players/{id}/stats/{kind}/progress")
    @Access(Access.Who.READER)
    @Operation(summary = "A player's stats by day, week or month, oldest first")
    Page<ObjectNode> playerProgress(
            @PathVariable String id,
            @PathVariable String kind,
            @RequestParam(defaultValue = "day") String by,
            @RequestParam(defaultValue = "false") boolean fresh,
            @ParameterObject Range range,
            @ParameterObject Paging paging,
            @Parameter(hidden = true) @RequestParam Map<String, String> facets) {
        Rules rules = Kinds.named(kind);
        Where where = during(range).player(players.get(id)).facets(rules, facets);
        projections.await(fresh);
        return paging.slice(stats.progress(rules, where, by));
    }

    @GetMapping("/disputes")
    @Access(Access.Who.READER)
    @Operation(summary = "List disputes, oldest first; status is open, upheld or rejected")
    Page<DisputeView> listDisputes(
            @RequestParam(defaultValue = "") String status,
            @RequestParam(defaultValue = "false") boolean fresh,
            @ParameterObject Paging paging) {
        projections.await(fresh);
        return docket.list(status, paging);
    }

    @PostMapping("/admin/rebuild")
    @Access(Access.Who.ADMIN)
    @Operation(summary = "Rebuild every projection from the events")
    Projections.Progress rebuild() {
        return projections.rebuild();
    }

    private Where during(Range range) {
        return new Where().within(Days.between(range.from(), range.to()), zone).group(groups.chosen(range.group()));
    }
}
