package dev.scorebook.club.players;

import dev.scorebook.api.Access;
import dev.scorebook.api.BadJson;
import dev.scorebook.network.Network;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Objects;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/players")
@Tag(name = "Players")
final class RosterRoutes {
    private final Roster roster;
    private final Network network;

    RosterRoutes(Roster roster, Network network) {
        this.network = network;
        this.roster = roster;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Access(Access.Who.ADMIN)
    @Operation(summary = "Add a player")
    Player addPlayer(@RequestBody Player.NewPlayer body) {
        return roster.add(
                Name.given("name", BadJson.required("name", body.name())),
                Objects.requireNonNullElse(body.role(), Role.PLAYER));
    }

    @PatchMapping("/{id}")
    @Access(Access.Who.REFEREE)
    @Operation(
            summary =
                    "Rename a player, everywhere at once, or change their role. A referee only mends a name that never signed in")
    Player updatePlayer(
            @PathVariable String id, @RequestBody Player.Details body, @AuthenticationPrincipal Caller caller) {
        return roster.update(id, body.name() == null ? null : Name.given("name", body.name()), body.role(), caller);
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Access(Access.Who.ADMIN)
    @Operation(summary = "Erase a player's name and sign-ins; their games stay whole")
    void erasePlayer(@PathVariable String id) {
        roster.erase(id);
    }

    @PostMapping("/{id}/tokens")
    @ResponseStatus(HttpStatus.CREATED)
    @Access(Access.Who.ADMIN)
    @Operation(summary = "Issue a token, which is shown this once")
    Tokens.Issued issueToken(@PathVariable String id) {
        return new Tokens.Issued(roster.issueToken(id));
    }

    @PostMapping("/{id}/invitations")
    @ResponseStatus(HttpStatus.CREATED)
    @Access(Access.Who.ADMIN)
    @Operation(summary = "Make a one-time link with which a player sets, or resets, their password")
    Invitations.Link invite(@PathVariable String id, HttpServletRequest http) {
        return Invitations.Link.at(network.reach(http).forLinks(), roster.invite(id));
    }

    @DeleteMapping("/{id}/tokens")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Access(Access.Who.ADMIN)
    @Operation(summary = "Revoke all of a player's tokens")
    void revokeTokens(@PathVariable String id) {
        roster.revokeTokens(id);
    }
}
