package dev.scorebook.club.shares;

import dev.scorebook.club.players.Player;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.UUID;
import org.springframework.web.util.UriComponentsBuilder;

/**
 * A link that stands for a sign-in on one page, and on what that page leads to.
 *
 * @param path the page's address, with its query
 */
public record Share(UUID id, String token, String path, UUID madeBy, Instant madeAt) {
    /** The query parameter that holds the token, and the attribute of a request that the share has let in. */
    public static final String NAME = "share";

    @Schema(name = "Share")
    public record View(UUID id, String token, String url, String path, Player.Tag by, Instant at) {}

    public Subject subject() {
        return Subject.at(path).orElseThrow();
    }

    /** An address on this server, with the token. */
    public String on(String address) {
        return UriComponentsBuilder.fromUriString(address)
                .replaceQueryParam(NAME, token)
                .build()
                .toUriString();
    }

    /** @param origin the scheme, host and port that the server was reached at */
    public View view(String origin, Player.Tag by) {
        return new View(id, token, origin + on(path), path, by, madeAt);
    }
}
