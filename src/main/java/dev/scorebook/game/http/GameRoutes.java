package dev.scorebook.game.http;

import dev.scorebook.api.Access;
import dev.scorebook.api.Answers;
import dev.scorebook.api.Dates;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.api.Problems;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Viewer;
import dev.scorebook.cqrs.commands.WriteHeaders;
import dev.scorebook.game.EventView;
import dev.scorebook.game.GameBodies;
import dev.scorebook.game.GameCommand;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.game.Rematches;
import dev.scorebook.game.ReplayStep;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Table;
import dev.scorebook.store.StoredEvent;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

@RestController
@RequestMapping("/api/v1/games")
@Tag(name = "Games")
final class GameRoutes {
    private final Games games;

    private final GameStreams streams;
    private final Clock clock;
    private final Groups groups;
    private final Rematches rematches;

    GameRoutes(Games games, GameStreams streams, Clock clock, Groups groups, Rematches rematches) {
        this.rematches = rematches;
        this.groups = groups;
        this.games = games;

        this.streams = streams;
        this.clock = clock;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Access(Access.Who.PLAYER)
    @WriteHeaders.Documented
    @Operation(summary = "Start a game, with its first moves if notation is given")
    GameView startGame(
            @RequestBody GameBodies.NewGame body,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest http,
            HttpServletResponse response) {
        Table table = body.table();
        List<Name> names = body.names();
        Instant playedAt = body.playedAt() == null ? null : Dates.moment("playedAt", body.playedAt(), clock.getZone());
        Scorecard card = games.start(
                WriteHeaders.request(caller, http, body),
                table,
                names,
                playedAt,
                body.notation() == null ? null : Call.of(body.notation()),
                body.group() == null ? null : groups.referredTo(body.group()));
        response.setHeader(HttpHeaders.LOCATION, "/api/v1/games/" + card.id());
        return games.liveView(card);
    }

    @PostMapping("/{id}/moves")
    @Access(Access.Who.PLAYER)
    @WriteHeaders.Documented
    @Operation(summary = "Record one move or many: all are stored, or none")
    GameView recordMoves(
            @PathVariable String id,
            @RequestBody GameBodies.Moves body,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest http) {
        return send(new GameCommand.RecordMoves(game(id), WriteHeaders.request(caller, http, body), body.call()));
    }

    @PostMapping("/{id}/undo")
    @Access(Access.Who.PLAYER)
    @WriteHeaders.Documented
    @Operation(summary = "Take back the last move, with a new event")
    GameView undoMove(@PathVariable String id, @AuthenticationPrincipal Caller caller, HttpServletRequest http) {
        return send(new GameCommand.UndoMove(game(id), WriteHeaders.request(caller, http)));
    }

    @PostMapping("/{id}/abandon")
    @Access(Access.Who.PLAYER)
    @WriteHeaders.Documented
    @Operation(summary = "End a game unfinished")
    GameView abandonGame(@PathVariable String id, @AuthenticationPrincipal Caller caller, HttpServletRequest http) {
        return send(new GameCommand.AbandonGame(game(id), WriteHeaders.request(caller, http)));
    }

    @PostMapping("/{id}/rematch")
    @Access(Access.Who.PLAYER)
    @Operation(
            summary =
                    "The game that follows this one, with the same players and options. Only the first request starts it")
    GameView rematchGame(
            @PathVariable String id, @RequestBody GameBodies.Rematch body, @AuthenticationPrincipal Caller caller) {
        Instant begun = body.playedAt() == null ? null : Dates.moment("playedAt", body.playedAt(), clock.getZone());
        return games.view(rematches.following(games.read(game(id)), caller, begun));
    }

    @GetMapping("/{id}")
    @Access(Access.Who.READER)
    @Operation(summary = "A game now, or as it stood at a version")
    GameView getGame(@PathVariable String id, @RequestParam(required = false) @Nullable Integer at) {
        return games.view(at == null ? games.read(game(id)) : games.read(game(id), at));
    }

    @GetMapping("/{id}/replay")
    @Access(Access.Who.READER)
    @Operation(summary = "The moves that count, with the scores after each")
    Page<ReplayStep> replayGame(@PathVariable String id, @ParameterObject Paging paging, HttpServletRequest http) {
        return ReplayStep.page(games.read(game(id)), paging, Problems.language(http));
    }

    @GetMapping("/{id}/events")
    @Access(Access.Who.READER)
    @Operation(summary = "Every event, as stored and chained")
    Page<EventView> listEvents(
            @PathVariable String id, @ParameterObject Paging paging, @AuthenticationPrincipal @Nullable Caller caller) {
        Iterable<StoredEvent> found = games.events(game(id), paging.afterNumber(), paging.size() + 1);
        return paging.page(found, StoredEvent::seq, event -> event.data().length())
                .map(event -> EventView.of(event, caller != null));
    }

    @GetMapping(
            path = "/{id}/stream",
            produces = {MediaType.TEXT_EVENT_STREAM_VALUE, MediaType.ALL_VALUE})
    @Access(Access.Who.READER)
    @Operation(summary = "Server-sent events: the game at each version, from now or after Last-Event-ID")
    @Answers(MediaType.TEXT_EVENT_STREAM_VALUE)
    SseEmitter streamGame(
            @PathVariable String id,
            @RequestHeader(name = "Last-Event-ID", required = false) @Nullable Integer lastSeen,
            @Parameter(hidden = true) @RequestAttribute(Viewer.ATTRIBUTE) Viewer viewer,
            HttpServletResponse response) {
        response.setHeader("X-Accel-Buffering", "no");
        return streams.open(games.read(game(id)), lastSeen, viewer);
    }

    private GameView send(GameCommand command) {
        return games.liveView(games.send(command));
    }

    private static UUID game(String id) {
        return Ids.of(Scorecard.NOUN, id);
    }
}
