package dev.scorebook.players;

import dev.scorebook.rules.Phrase;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record Player(UUID id, String name, Role role) {
    public static final Phrase NOUN = Phrase.of("player", "선수");

    /** How a game or a board names a player. */
    public record Tag(UUID id, String name) {}

    /** What is sent to add a player or to change one. */
    public record Details(@Nullable String name, @Nullable Role role) {}

    /** @param into the id of the player that was meant */
    public record Merge(@Nullable String into) {}

    public Tag tag() {
        return new Tag(id, name);
    }
}
