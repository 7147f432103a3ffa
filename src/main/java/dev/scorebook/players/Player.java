package dev.scorebook.players;

import dev.scorebook.rules.Phrase;
import java.util.UUID;

public record Player(UUID id, String name, Role role) {
    public static final Phrase NOUN = Phrase.of("player", "선수");

    /** How a game or a board names a player. */
    public record Tag(UUID id, String name) {}

    public Tag tag() {
        return new Tag(id, name);
    }
}
