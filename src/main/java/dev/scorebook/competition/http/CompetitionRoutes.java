package dev.scorebook.competition.http;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.api.Problems;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Caller;
import dev.scorebook.competition.CompetitionAudits;
import dev.scorebook.competition.CompetitionBodies;
import dev.scorebook.competition.CompetitionPlayers;
import dev.scorebook.competition.CompetitionView;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.Stages;
import dev.scorebook.competition.season.Standings;
import dev.scorebook.competition.season.StandingsRow;
import dev.scorebook.cqrs.commands.WriteHeaders;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.rules.Options;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/competitions")
@Tag(name = "Competitions", description = """
        Reads are never behind a write. Every write takes a `reason`. One that needs it and has none is a `conflict`,
        whose `effects` list the other finished fixtures that would change, with their points `before` and `after`. A dry
        run needs no reason. Working out a large season anew, as for `asOf`, waits its turn, and is refused with 429 after
        five seconds.""")
final class CompetitionRoutes {
    private final Competitions competitions;
    private final CompetitionAudits audits;
    private final CompetitionPlayers players;
    private final Groups groups;
    private final Positions positions;
    private final Stages stages;
    private final Exchange exchange;

    CompetitionRoutes(
            Competitions competitions,
            CompetitionAudits audits,
            CompetitionPlayers players,
            Groups groups,
            Positions positions,
            Stages stages,
            Exchange exchange) {
        this.competitions = competitions;
        this.audits = audits;
        this.players = players;
        this.groups = groups;
        this.positions = positions;
        this.stages = stages;
        this.exchange = exchange;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Operation(summary = "Make a club night, a league or a knockout, and draw its fixtures", description = """
            `format` is `meet`, `league` or `knockout`. `then` only tells the pages which next stage to announce and
            to offer.""")
    CompetitionView addCompetition(
            @RequestBody CompetitionBodies.NewCompetition body, @AuthenticationPrincipal Caller caller) {
        NamedSeason made = competitions.create(exchange.request(caller, body), body);
        exchange.created("/competitions/" + made.id());
        return tagged(made);
    }

    @GetMapping
    @Access(Access.Who.READER)
    @Operation(summary = "List the competitions, newest first")
    Page<CompetitionView> listCompetitions(
            @RequestParam(defaultValue = "") String group, @ParameterObject Paging paging) {
        return competitions.list(group.isEmpty() ? null : groups.get(group).id(), paging);
    }

    @GetMapping("/{id}")
    @Access(Access.Who.READER)
    @Operation(summary = "A competition, with its rules and entrants")
    CompetitionView getCompetition(@PathVariable String id) {
        return tagged(competitions.read(Competitions.idOf(id), null));
    }

    @GetMapping("/{id}/standings")
    @Access(Access.Who.READER)
    @Operation(summary = "The table, or that of some rounds alone, now or as it stood; by=team for a meet's teams")
    Page<StandingsRow> getStandings(
            @PathVariable String id,
            @RequestParam(required = false) @Nullable Integer fromRound,
            @RequestParam(required = false) @Nullable Integer round,
            @RequestParam(defaultValue = "entrant") String by,
            @RequestParam(required = false) @Nullable String asOf,
            @ParameterObject Paging paging) {
        Standings standings =
                competitions.read(Competitions.idOf(id), positions.asOf(asOf)).standings();
        return paging.slice(List.<StandingsRow>copyOf(
                Options.oneOf("by", by, List.of("entrant", "team")).equals("team")
                        ? standings.teams()
                        : standings.of(fromRound, round)));
    }

    @GetMapping("/{id}/players")
    @Access(Access.Who.READER)
    @Operation(
            summary =
                    "Each player up to a round: by totals their pins, average and handicap; by wins their matches, legs and stats")
    Page<CompetitionPlayers.Row> getCompetitionPlayers(
            @PathVariable String id,
            @RequestParam(required = false) @Nullable Integer round,
            @RequestParam(required = false) @Nullable String asOf,
            @ParameterObject Paging paging) {
        Long position = positions.asOf(asOf);
        return paging.slice(players.rows(competitions.read(Competitions.idOf(id), position), round, position));
    }

    @GetMapping("/{id}/audit")
    @Access(Access.Who.READER)
    @Operation(
            summary =
                    "Check a competition's chain, and list who did what to it and its games, when, why, and the points that it moved",
            description = """
            Oldest first, an event to an entry. As `asOf`, an entry's `position` gives the competition just after it.
            A write's last entry has its `effects`. For a game's own events, `seq` counts in that `game`. `intact` and
            `brokenAt` are of the competition's own chain.""")
    CompetitionAudits.Audit auditCompetition(@PathVariable String id, HttpServletRequest http) {
        return audits.of(Competitions.idOf(id), Problems.language(http));
    }

    private CompetitionView tagged(NamedSeason competition) {
        return stages.view(exchange.tagged(competition));
    }
}
