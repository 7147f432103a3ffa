package dev.scorebook.competition.http;

import dev.scorebook.api.Access;
import dev.scorebook.club.players.Caller;
import dev.scorebook.competition.CompetitionBodies;
import dev.scorebook.competition.CompetitionView;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.Sequels;
import dev.scorebook.competition.Stages;
import dev.scorebook.competition.Write;
import dev.scorebook.competition.Written;
import dev.scorebook.competition.season.Change;
import dev.scorebook.cqrs.commands.WriteHeaders;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** What a referee does to a competition as a whole. */
@RestController
@RequestMapping("/api/v1/competitions/{id}")
@Tag(name = "Competitions")
record OrganisingRoutes(Competitions competitions, Sequels sequels, Stages stages, Exchange exchange) {

    @PatchMapping
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Rename it")
    Answer<CompetitionView> renameCompetition(
            @PathVariable String id,
            @RequestBody CompetitionBodies.Renaming body,
            @AuthenticationPrincipal Caller caller) {
        return answer(competitions.rename(exchange.write(id, caller, body), body));
    }

    @PostMapping("/cancel")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Cancel it, with a reason, and leave its games as they are")
    Answer<CompetitionView> cancelCompetition(
            @PathVariable String id,
            @RequestBody CompetitionBodies.Reason body,
            @AuthenticationPrincipal Caller caller) {
        return change(exchange.write(id, caller, body), Change.Cancel::new);
    }

    @PostMapping("/entrants")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Add an entrant; once play has begun, only to a meet or in place of a knockout's bye")
    Answer<CompetitionView> addEntrant(
            @PathVariable String id,
            @RequestBody CompetitionBodies.Latecomer body,
            @AuthenticationPrincipal Caller caller) {
        return answer(competitions.enter(exchange.write(id, caller, body), body));
    }

    @PatchMapping("/entrants/{entrant}")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(
            summary = "Rename an entrant, or replace its roster for the fixtures that have not begun",
            description = """
            A player's field that is left out keeps what the competition knows, also from another team, and a null
            removes it. With `fromRound` and a reason, averages and handicaps hold from that round on. In a meet they
            hold for the whole night.""")
    Answer<CompetitionView> changeEntrant(
            @PathVariable String id,
            @PathVariable int entrant,
            @RequestBody CompetitionBodies.EntrantChange body,
            @AuthenticationPrincipal Caller caller) {
        return answer(competitions.changeEntrant(exchange.write(id, caller, body), entrant, body));
    }

    @DeleteMapping("/entrants/{entrant}")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Take out an entrant that has no games")
    Answer<CompetitionView> withdrawEntrant(
            @PathVariable String id,
            @PathVariable int entrant,
            @RequestBody(required = false) CompetitionBodies.@Nullable Reason body,
            @AuthenticationPrincipal Caller caller) {
        return change(exchange.write(id, caller, body), () -> new Change.Remove(entrant));
    }

    @PostMapping("/entrants/{entrant}/withdraw")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Have an entrant forfeit each fixture that has not begun, with a reason")
    Answer<CompetitionView> withdrawMidway(
            @PathVariable String id,
            @PathVariable int entrant,
            @RequestBody CompetitionBodies.Reason body,
            @AuthenticationPrincipal Caller caller) {
        return change(exchange.write(id, caller, body), () -> new Change.Withdraw(entrant));
    }

    @DeleteMapping("/entrants/{entrant}/withdraw")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Take a withdrawal back")
    Answer<CompetitionView> takeWithdrawalBack(
            @PathVariable String id,
            @PathVariable int entrant,
            @RequestBody(required = false) CompetitionBodies.@Nullable Reason body,
            @AuthenticationPrincipal Caller caller) {
        return change(exchange.write(id, caller, body), () -> new Change.Return(entrant));
    }

    @PatchMapping("/rounds/{round}")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Move a round, and later ones with it")
    Answer<CompetitionView> moveRound(
            @PathVariable String id,
            @PathVariable int round,
            @RequestBody CompetitionBodies.NewDate body,
            @AuthenticationPrincipal Caller caller) {
        return change(exchange.write(id, caller, body), () -> new Change.MoveRound(round, body.day()));
    }

    @PostMapping("/rounds/{round}/draw")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Draw a position round from the table")
    Answer<CompetitionView> drawRound(
            @PathVariable String id,
            @PathVariable int round,
            @RequestBody(required = false) CompetitionBodies.@Nullable Reason body,
            @AuthenticationPrincipal Caller caller) {
        return change(exchange.write(id, caller, body), () -> new Change.DrawRound(round));
    }

    @PostMapping("/rules")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Change rules from a round on, with a reason", description = """
            These can change: `handicap`, which a null removes, `enteringGames`, `absentPenalty`, `vacancyScore` and
            `points`.""")
    Answer<CompetitionView> changeRules(
            @PathVariable String id,
            @RequestBody CompetitionBodies.NewRules body,
            @AuthenticationPrincipal Caller caller) {
        return change(exchange.write(id, caller, body), body::change);
    }

    @PostMapping("/draw")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Deal a meet's entrants into even teams, or set them by hand")
    Answer<CompetitionView> drawTeams(
            @PathVariable String id,
            @RequestBody CompetitionBodies.Teams body,
            @AuthenticationPrincipal Caller caller) {
        return change(exchange.write(id, caller, body), body::change);
    }

    @PostMapping("/next")
    @Access(Access.Who.REFEREE)
    @ApiResponse(responseCode = "200", description = "A dry run", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "201", description = "Made", useReturnTypeSchema = true)
    @WriteHeaders.Documented
    @Answer.Tried
    @Operation(summary = "Make the next season, or with top or order the next stage", description = """
            The new competition `follows` this one. It keeps the kind, group, options, names and rosters, and in the
            same format the rules, but for those given. `top` sends on that many of the finished table, or of each
            pool; a tie across the cut is a `conflict`. `order` names those who go on, as `A1` or by number: in a
            bracket with no bye neighbours meet, and otherwise it is the seeding. Teams of different lengths leave
            their reserves behind for a knockout. A stage is `outdated` once a correction would have sent others on.""")
    Answer<CompetitionView> addNextCompetition(
            @PathVariable String id, @RequestBody Sequels.Asked body, @AuthenticationPrincipal Caller caller) {
        Write write = exchange.write(id, caller, body);
        Written made = sequels.make(write, body);
        if (!write.dryRun()) {
            exchange.created("/competitions/" + made.named().id());
        }
        return answer(made);
    }

    private Answer<CompetitionView> change(Write write, Supplier<Change> change) {
        return answer(competitions.change(write, change));
    }

    private Answer<CompetitionView> answer(Written written) {
        return exchange.answer(written, stages::view);
    }
}
