package dev.scorebook.competition.http;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Caller;
import dev.scorebook.competition.CompetitionBodies;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.FixtureView;
import dev.scorebook.competition.Fixtures;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.season.Season;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.WriteHeaders;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.query.feed.Positions;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/competitions/{id}/fixtures")
@Tag(name = "Competitions")
final class FixtureRoutes {
    private final Competitions competitions;
    private final Fixtures fixtures;
    private final Games games;
    private final Positions positions;
    private final Exchange exchange;

    FixtureRoutes(Competitions competitions, Fixtures fixtures, Games games, Positions positions, Exchange exchange) {
        this.competitions = competitions;
        this.fixtures = fixtures;
        this.games = games;
        this.positions = positions;
        this.exchange = exchange;
    }

    @GetMapping
    @Access(Access.Who.READER)
    @Operation(summary = "The fixtures, or those of one round, in order of play")
    Page<FixtureView> listFixtures(
            @PathVariable String id,
            @RequestParam(required = false) @Nullable Integer round,
            @RequestParam(required = false) @Nullable String asOf,
            @ParameterObject Paging paging) {
        NamedSeason named = competitions.read(Competitions.idOf(id), positions.asOf(asOf));
        Season season = named.season();
        return paging.slice(round == null ? season.fixtures() : season.round(season.requireRound("round", round)))
                .map(named::view);
    }

    @GetMapping("/{fixture}")
    @Access(Access.Who.READER)
    @Operation(summary = "One fixture, with the competition's version as its ETag")
    FixtureView getFixture(@PathVariable String id, @PathVariable String fixture) {
        return tagged(competitions.read(Competitions.idOf(id), null), fixture);
    }

    @PostMapping("/{fixture}/games")
    @Access(Access.Who.PLAYER)
    @ApiResponse(responseCode = "200", description = "Linked", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "201", description = "Started", useReturnTypeSchema = true)
    @WriteHeaders.Documented
    @Operation(summary = "Start a game of the fixture (201), or link one that exists (200)")
    GameView addFixtureGame(
            @PathVariable String id,
            @PathVariable String fixture,
            @RequestBody CompetitionBodies.SlotGame body,
            @AuthenticationPrincipal Caller caller) {
        Request request = exchange.request(caller, body);
        if (body.game() != null) {
            return games.view(fixtures.link(Competitions.idOf(id), fixture, request, body));
        }
        GameView game = games.view(fixtures.start(Competitions.idOf(id), fixture, request, body));
        exchange.created("/games/" + game.id());
        return game;
    }

    @PostMapping("/{fixture}/lines")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Operation(summary = "Type in results, all or none; with dryRun, show what would come of them and store nothing")
    FixtureView typeLines(
            @PathVariable String id,
            @PathVariable String fixture,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestBody CompetitionBodies.TypedLines body,
            @AuthenticationPrincipal Caller caller) {
        NamedSeason after = fixtures.type(Competitions.idOf(id), fixture, exchange.request(caller, body), body, dryRun);
        return dryRun ? after.view(after.season().fixture(fixture)) : tagged(after, fixture);
    }

    @PostMapping("/{fixture}/forfeit")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Operation(summary = "Have a side forfeit, or take that back")
    FixtureView forfeitFixture(
            @PathVariable String id,
            @PathVariable String fixture,
            @RequestBody CompetitionBodies.Forfeit body,
            @AuthenticationPrincipal Caller caller) {
        Request request = exchange.request(caller, body);
        return tagged(competitions.change(Competitions.idOf(id), request, () -> body.change(fixture)), fixture);
    }

    @PostMapping("/{fixture}/settle")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Operation(summary = "After a knockout's winner has changed: keep the bracket, or have it played again from here")
    FixtureView settleFixture(
            @PathVariable String id,
            @PathVariable String fixture,
            @RequestBody CompetitionBodies.Settlement body,
            @AuthenticationPrincipal Caller caller) {
        Request request = exchange.request(caller, body);
        return tagged(competitions.change(Competitions.idOf(id), request, () -> body.change(fixture)), fixture);
    }

    private FixtureView tagged(NamedSeason competition, String fixture) {
        return exchange.tagged(competition).view(competition.season().fixture(fixture));
    }
}
