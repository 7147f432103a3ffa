package dev.scorebook.club.shares;

import dev.scorebook.api.Access;
import dev.scorebook.api.BadJson;
import dev.scorebook.api.Body;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Caller;
import dev.scorebook.network.Network;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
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
@RequestMapping("/api/v1/shares")
@Tag(name = "Settings and shares")
final class ShareRoutes {
    /** @param path the address of a game's, competition's, night's or board's page */
    @Body
    record NewShare(@Body.Required @Nullable String path) {}

    private final Shares shares;
    private final Network network;

    ShareRoutes(Shares shares, Network network) {
        this.network = network;
        this.shares = shares;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Access(Access.Who.PLAYER)
    @Operation(summary = "Make a link that opens one page with no sign-in; ?share=TOKEN does the same for its JSON")
    Share.View addShare(@RequestBody NewShare body, @AuthenticationPrincipal Caller caller, HttpServletRequest http) {
        return view(shares.make(BadJson.required("path", body.path()), caller), http);
    }

    @GetMapping
    @Access(Access.Who.PLAYER)
    @Operation(summary = "One's own shares, or for a referee all, newest first")
    Page<Share.View> listShares(
            @ParameterObject Paging paging, @AuthenticationPrincipal Caller caller, HttpServletRequest http) {
        return shares.list(caller, paging).map(share -> view(share, http));
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Access(Access.Who.PLAYER)
    @Operation(summary = "Withdraw a share, whose token then stops working")
    void removeShare(@PathVariable String id, @AuthenticationPrincipal Caller caller) {
        shares.withdraw(id, caller);
    }

    private Share.View view(Share share, HttpServletRequest http) {
        return shares.view(share, network.reach(http).forLinks());
    }
}
