package dev.scorebook.files.imports;

import dev.scorebook.api.Access;
import dev.scorebook.api.BadJson;
import dev.scorebook.api.Page;
import dev.scorebook.api.Problems;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.players.Roster;
import dev.scorebook.game.BulkVoid;
import dev.scorebook.game.GameCommand.VoidGame;
import dev.scorebook.rules.Phrase;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.UUID;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/players")
@Tag(name = "Players")
final class MergeRoutes {
    private final Players players;
    private final Roster roster;
    private final Twins twins;
    private final BulkVoid voids;

    MergeRoutes(Players players, Roster roster, Twins twins, BulkVoid voids) {
        this.players = players;
        this.roster = roster;
        this.twins = twins;
        this.voids = voids;
    }

    @GetMapping("/{id}/twins")
    @Access(Access.Who.REFEREE)
    @Operation(summary = "The games that a merge into another player would leave them with twice, all on one page")
    Page<Twins.Twin> listTwins(@PathVariable String id, @RequestParam String into) {
        return new Page<>(twins.of(players.get(id), players.get(into)), null);
    }

    @PostMapping("/{id}/merge")
    @Access(Access.Who.REFEREE)
    @Operation(
            summary = "Count a mistyped player's games as another's. No event changes, but twins can be voided with it")
    Player mergePlayer(
            @PathVariable String id,
            @RequestBody Player.Merge body,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest http) {
        String into = BadJson.required("into", body.into());
        List<UUID> games = Boolean.TRUE.equals(body.voidTwins())
                ? twins.of(players.get(id), players.get(into)).stream()
                        .map(Twins.Twin::game)
                        .toList()
                : List.of();
        String reason = Phrase.of(
                        "This game was stored twice, under two names that have been merged.",
                        "두 이름으로 두 번 저장된 게임이며, 두 이름은 합쳐졌습니다.")
                .in(Problems.language(http));
        return roster.merge(
                id, into, caller, () -> voids.makeVoid(games, caller, reason, VoidGame.Cause.RULING, () -> {}));
    }
}
