package dev.scorebook.club.players;

import dev.scorebook.api.Body;
import dev.scorebook.rules.Phrase;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record Player(UUID id, String name, Role role) {
    public static final Phrase NOUN = Phrase.of("player", "선수");

    /** How a game or a board names a player. */
    public record Tag(UUID id, String name) {}

    @Body
    public record NewPlayer(
            @Body.Required @Nullable String name, @Nullable Role role) {}

    @Body
    @Schema(name = "PlayerChange")
    public record Details(@Nullable String name, @Nullable Role role) {}

    /**
     * @param into the id of the player that was meant
     * @param voidTwins whether to void one of each pair of games that they would then have twice
     */
    @Body
    public record Merge(
            @Body.Required @Nullable String into, @Nullable Boolean voidTwins) {}

    public Tag tag() {
        return new Tag(id, name);
    }
}
