package dev.scorebook.game;

import dev.scorebook.club.players.Caller;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** For a game aggregate that runs without competitions. */
public final class NoLinks implements GameLinks {
    @Override
    public Map<UUID, GameLinks.Link> of(Collection<UUID> games) {
        return Map.of();
    }

    @Override
    public boolean isCaptain(UUID game, Caller player) {
        return false;
    }

    @Override
    public boolean sharesFixture(UUID game, Caller player) {
        return false;
    }

    @Override
    public Optional<GameLinks.Link> remembered(UUID game) {
        return Optional.empty();
    }
}
