package dev.scorebook.query.boards;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.api.Problems;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "History and leaderboards")
final class BoardRoutes {
    /** @param page only of a dry run */
    @Schema(name = "MadeBoard")
    record Made(
            @JsonUnwrapped Boards.Listing board,
            @JsonUnwrapped @Nullable Page<Leaderboards.Row> page) {}

    private final Boards boards;
    private final Leaderboards leaderboards;
    private final Players players;

    BoardRoutes(Boards boards, Leaderboards leaderboards, Players players) {
        this.boards = boards;
        this.leaderboards = leaderboards;
        this.players = players;
    }

    @GetMapping("/leaderboards")
    @Access(Access.Who.READER)
    @Operation(summary = "List the leaderboards")
    Page<Boards.Listing> listBoards(@ParameterObject Paging paging, HttpServletRequest http) {
        return paging.slice(boards.all()).map(entry -> entry.listing(Problems.language(http)));
    }

    @PostMapping("/leaderboards")
    @ApiResponse(responseCode = "200", description = "A dry run", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "201", description = "Made", useReturnTypeSchema = true)
    @Access(Access.Who.REFEREE)
    @Operation(
            summary =
                    "Make a board from a stat or a formula; it covers past games at once. With dryRun, answer 200 with its first page, and store nothing",
            description = """
            Without an `id`, one is made from the `title`.""")
    ResponseEntity<Made> addBoard(
            @RequestBody NewBoard body,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @ParameterObject Leaderboards.Scope scope,
            @RequestParam(required = false) @Nullable Integer limit,
            @Parameter(hidden = true) @RequestParam Map<String, String> facets,
            HttpServletRequest http) {
        if (!dryRun) {
            return ResponseEntity.status(HttpStatus.CREATED)
                    .body(new Made(boards.add(body).listing(Problems.language(http)), null));
        }
        Boards.Entry entry = boards.rehearse(body);
        Page<Leaderboards.Row> first =
                leaderboards.rank(entry, scope, facets, null, new Paging(limit, null), Freshness.patient());
        return ResponseEntity.ok(new Made(entry.listing(Problems.language(http)), first));
    }

    @DeleteMapping("/leaderboards/{board}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Remove a board that a referee made")
    void removeBoard(@PathVariable String board) {
        boards.remove(board);
    }

    @GetMapping("/leaderboards/{board}")
    @Access(Access.Who.READER)
    @Operation(
            summary =
                    "A leaderboard, for all time or a period (2026, 2026-03, 2026-W09, 2026-03-01), or around a player; typing boards also take mode")
    Page<Leaderboards.Row> getBoard(
            @PathVariable String board,
            @ParameterObject Leaderboards.Scope scope,
            @RequestParam(defaultValue = "") String around,
            @RequestParam(defaultValue = "false") boolean fresh,
            @ParameterObject Paging paging,
            @Parameter(hidden = true) @RequestParam Map<String, String> facets) {

        return leaderboards.rank(
                boards.get(board),
                scope,
                facets,
                around.isEmpty() ? null : players.get(around),
                paging,
                Freshness.asked(fresh));
    }
}
