package dev.scorebook.teaching;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Caller;
import dev.scorebook.cqrs.commands.WriteHeaders;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Assignments")
final class AssignmentRoutes {
    private final Assignments assignments;
    private final Attempts attempts;
    private final Groups groups;
    private final Games games;

    AssignmentRoutes(Assignments assignments, Attempts attempts, Groups groups, Games games) {
        this.assignments = assignments;
        this.attempts = attempts;
        this.groups = groups;
        this.games = games;
    }

    @PostMapping("/groups/{id}/assignments")
    @ResponseStatus(HttpStatus.CREATED)
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Set a typing game for a class. Its lines are copied now", description = """
            It takes any of typing's options except `drill`.""")
    Assignment addAssignment(
            @PathVariable String id,
            @RequestBody Assignment.NewAssignment body,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest http) {
        return assignments.add(groups.get(id), body, WriteHeaders.request(caller, http, body));
    }

    @GetMapping("/groups/{id}/assignments")
    @Access(Access.Who.READER)
    @Operation(summary = "A class's assignments, oldest first")
    Page<Assignment> listAssignments(@PathVariable String id, @ParameterObject Paging paging) {
        return paging.slice(assignments.of(groups.get(id)));
    }

    @DeleteMapping("/assignments/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Delete an assignment. Its games stay")
    void deleteAssignment(@PathVariable String id) {
        assignments.delete(id);
    }

    @PostMapping("/assignments/{id}/games")
    @Access(Access.Who.PLAYER)
    @Operation(summary = "The caller's unfinished game of it, or else a new one with 201")
    @ApiResponse(responseCode = "200", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "201", useReturnTypeSchema = true)
    GameView sitAssignment(
            @PathVariable String id, @AuthenticationPrincipal Caller caller, HttpServletResponse response) {
        Assignments.Sitting sitting = assignments.sit(id, caller);
        response.setStatus((sitting.created() ? HttpStatus.CREATED : HttpStatus.OK).value());
        return games.view(sitting.game());
    }

    @GetMapping("/assignments/{id}/results")
    @Access(Access.Who.PLAYER)
    @Operation(summary = "How each member stands with it. A player gets only their own row", description = """
            It is never behind a write. `state` is `done` once any game is finished, and `passed` says whether the
            best one passes. `lines`, `of` and `lastAt` are of the game begun last, and `of` is null for a timed test.""")
    Page<Attempts.Result> listAssignmentResults(
            @PathVariable String id, @AuthenticationPrincipal Caller caller, @ParameterObject Paging paging) {
        Assignment assignment = assignments.get(id);
        return paging.slice(attempts.results(
                assignment,
                Markbook.pupilsShownTo(caller, groups.get(assignment.group().toString()))));
    }
}
