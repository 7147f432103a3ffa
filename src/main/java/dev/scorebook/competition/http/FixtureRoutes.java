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
import dev.scorebook.competition.Write;
import dev.scorebook.competition.Written;
import dev.scorebook.competition.season.Change;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Season;
import dev.scorebook.cqrs.commands.WriteHeaders;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.store.MemoryBudget;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/competitions/{id}/fixtures")
@Tag(name = "Competitions")
final class FixtureRoutes {
    private static final long BYTES_A_CELL = 200;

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
        Page<Fixture> page =
                paging.slice(round == null ? season.fixtures() : season.round(season.requireRound("round", round)));
        MemoryBudget.need(page.items().size()
                * page.items().stream().limit(1).flatMap(Fixture::cells).count()
                * BYTES_A_CELL);
        return page.map(named::view);
    }

    @GetMapping("/{fixture}")
    @Access(Access.Who.READER)
    @Operation(summary = "One fixture, with the competition's version as its ETag")
    FixtureView getFixture(@PathVariable String id, @PathVariable String fixture) {
        NamedSeason named = exchange.tagged(competitions.read(Competitions.idOf(id), null));
        return named.view(named.season().fixture(fixture));
    }

    @PostMapping("/{fixture}/games")
    @Access(Access.Who.PLAYER)
    @ApiResponse(responseCode = "200", description = "Linked", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "201", description = "Started", useReturnTypeSchema = true)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Start a game of the fixture (201), or link one that exists (200)", description = """
            A game that was begun with no signal takes `playedAt`, which for a player is up to 14 days back. A
            league's match that is typed in after its day gets the fixture's date. A game has one fixture at most,
            named in its `competition`; in the answer to a move, that can be about a second behind a link made on
            another node. Someone without a seat can undo the move that finished the game only if they kept its score.""")
    Answer<GameView> addFixtureGame(
            @PathVariable String id,
            @PathVariable String fixture,
            @RequestBody CompetitionBodies.SlotGame body,
            @AuthenticationPrincipal Caller caller) {
        Write write = exchange.write(id, caller, body);
        Fixtures.Played played =
                body.game() != null ? fixtures.link(write, fixture, body) : fixtures.start(write, fixture, body);
        if (body.game() == null && !write.dryRun()) {
            exchange.created("/games/" + played.game().id());
        }
        return exchange.untagged(played.written(), games.view(played.game()));
    }

    @PostMapping("/{fixture}/lines")
    @Access(Access.Who.PLAYER)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Type in results, all or none. A captain may fill the empty cells", description = """
            Each of `scores` is a total, a game's notation, `absent`, `vacant`, `empty`, or null to leave the cell. A
            player's average or handicap holds for their empty cells here and for fixtures that have not begun, or
            with `fromRound` and a reason from that round on.""")
    Answer<FixtureView> typeLines(
            @PathVariable String id,
            @PathVariable String fixture,
            @RequestBody CompetitionBodies.TypedLines body,
            @AuthenticationPrincipal Caller caller) {
        return answer(fixtures.type(exchange.write(id, caller, body), fixture, body), fixture);
    }

    @PutMapping("/{fixture}/lineup")
    @Access(Access.Who.PLAYER)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "By wins: say who plays each match for one side")
    Answer<FixtureView> setLineup(
            @PathVariable String id,
            @PathVariable String fixture,
            @RequestBody CompetitionBodies.Lineup body,
            @AuthenticationPrincipal Caller caller) {
        return answer(fixtures.setLineup(exchange.write(id, caller, body), fixture, body), fixture);
    }

    @PatchMapping("/{fixture}")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Move one fixture of a league to a date of its own", description = """
            Games that are typed in from then on get the new date. It needs a reason if a finished fixture's result
            would differ, its own included.""")
    Answer<FixtureView> moveFixture(
            @PathVariable String id,
            @PathVariable String fixture,
            @RequestBody CompetitionBodies.NewDate body,
            @AuthenticationPrincipal Caller caller) {
        return change(exchange.write(id, caller, body), fixture, () -> new Change.MoveFixture(fixture, body.day()));
    }

    @PostMapping("/{fixture}/forfeit")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Have a side forfeit, or take all forfeits back, with a reason", description = """
            A null `entrant` takes all forfeits back.""")
    Answer<FixtureView> forfeitFixture(
            @PathVariable String id,
            @PathVariable String fixture,
            @RequestBody CompetitionBodies.Forfeit body,
            @AuthenticationPrincipal Caller caller) {
        return change(exchange.write(id, caller, body), fixture, () -> body.change(fixture));
    }

    @PostMapping("/{fixture}/settle")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "After a knockout's winner has changed: keep the bracket, or have it played again from here")
    Answer<FixtureView> settleFixture(
            @PathVariable String id,
            @PathVariable String fixture,
            @RequestBody CompetitionBodies.Settlement body,
            @AuthenticationPrincipal Caller caller) {
        return change(exchange.write(id, caller, body), fixture, () -> body.change(fixture));
    }

    private Answer<FixtureView> change(Write write, String fixture, Supplier<Change> change) {
        return answer(competitions.change(write, change), fixture);
    }

    private Answer<FixtureView> answer(Written written, String fixture) {
        return exchange.answer(written, named -> named.view(named.season().fixture(fixture)));
    }
}
