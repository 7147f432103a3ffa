package dev.scorebook.referee.disputes;

import dev.scorebook.api.Access;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.api.Problems;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.WriteHeaders;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.DisputeView;
import dev.scorebook.game.GameCommand;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Standing;
import dev.scorebook.store.Digests;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.UUID;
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
@RequestMapping("/api/v1")
@Tag(name = "Disputes")
final class DisputeRoutes {
    private final Games games;
    private final Rulings rulings;
    private final Players players;
    private final DisputeQueue queue;

    DisputeRoutes(Games games, Rulings rulings, Players players, DisputeQueue queue) {
        this.games = games;
        this.rulings = rulings;
        this.players = players;
        this.queue = queue;
    }

    @GetMapping("/disputes")
    @Access(Access.Who.READER)
    @Operation(summary = "List disputes, oldest first; status is open, upheld or rejected")
    Page<DisputeView> listDisputes(
            @RequestParam(defaultValue = "") String status,
            @RequestParam(defaultValue = "false") boolean fresh,
            @ParameterObject Paging paging,
            @AuthenticationPrincipal @Nullable Caller caller) {
        return queue.list(status, paging, Freshness.asked(fresh), caller);
    }

    @PostMapping("/games/{id}/disputes")
    @ResponseStatus(HttpStatus.CREATED)
    @Access(Access.Who.PLAYER)
    @WriteHeaders.Documented
    @Operation(summary = "Open a dispute on a game, or on one of its moves")
    DisputeView openDispute(
            @PathVariable String id,
            @RequestBody DisputeBodies.NewDispute body,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest http) {
        Request request = WriteHeaders.request(caller, http, body);
        UUID dispute = Digests.id("dispute\n" + request.id());
        Scorecard card = games.send(new GameCommand.OpenDispute(
                Ids.of(Scorecard.NOUN, id),
                request,
                dispute,
                DisputeBodies.checkedReason(body.reason()),
                body.move(),
                null));
        return DisputeView.of(card, card.standing().dispute(dispute), players.tags(List.of(caller.id())));
    }

    @GetMapping("/games/{id}/disputes")
    @Access(Access.Who.READER)
    @Operation(summary = "A game's disputes, oldest first")
    Page<DisputeView> listGameDisputes(@PathVariable String id, @ParameterObject Paging paging) {
        return paging.slice(games.disputes(games.read(Ids.of(Scorecard.NOUN, id))));
    }

    @PostMapping("/games/{id}/disputes/{dispute}/ruling")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Operation(summary = "Decide a dispute; with dryRun, show the result and store nothing")
    Rulings.Ruled rule(
            @PathVariable String id,
            @PathVariable String dispute,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestBody DisputeBodies.Decision body,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest http,
            HttpServletResponse response) {
        UUID game = Ids.of(Scorecard.NOUN, id);
        UUID disputed = Ids.of(Standing.Dispute.NOUN, dispute);
        Request request = WriteHeaders.request(caller, http, body);
        if (dryRun) {
            return rulings.preview(game, disputed, request, body, Problems.language(http));
        }
        GameView ruled = rulings.rule(game, disputed, request, body);
        WriteHeaders.tag(ruled.version(), response);
        return new Rulings.Ruled(ruled, List.of(), null, List.of());
    }

    @PostMapping("/games/{id}/void")
    @Access(Access.Who.REFEREE)
    @WriteHeaders.Documented
    @Operation(summary = "Take a game out of stats and boards; it stays in history")
    GameView voidGame(
            @PathVariable String id,
            @RequestBody DisputeBodies.Voiding body,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest http) {
        Scorecard card = games.send(new GameCommand.VoidGame(
                Ids.of(Scorecard.NOUN, id),
                WriteHeaders.request(caller, http, body),
                DisputeBodies.checkedReason(body.reason()),
                GameCommand.VoidGame.Cause.RULING));
        return games.view(card);
    }
}
