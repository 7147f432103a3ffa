package dev.scorebook.query.boards;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.api.Problems;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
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
    @ResponseStatus(HttpStatus.CREATED)
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Make a board on any stat of a kind; it covers past games at once")
    Boards.Listing addBoard(@RequestBody Boards.NewBoard body, HttpServletRequest http) {
        return boards.add(body).listing(Problems.language(http));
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
