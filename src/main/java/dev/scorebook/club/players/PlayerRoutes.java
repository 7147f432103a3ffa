package dev.scorebook.club.players;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/players")
@Tag(name = "Players")
final class PlayerRoutes {
    private final Players players;

    PlayerRoutes(Players players) {
        this.players = players;
    }

    @GetMapping
    @Access(Access.Who.READER)
    @Operation(summary = "List players: all, the one with a name, or those whose name contains q")
    Page<Player> listPlayers(
            @RequestParam(required = false) @Nullable String name,
            @RequestParam(defaultValue = "") String q,
            @ParameterObject Paging paging) {
        return name == null || name.isBlank()
                ? players.list(q, paging)
                : paging.slice(players.named(Name.of(name)).stream().toList());
    }

    @GetMapping("/{id}")
    @Access(Access.Who.READER)
    @Operation(summary = "A player")
    Player getPlayer(@PathVariable String id) {
        return players.get(id);
    }
}
