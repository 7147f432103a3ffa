package dev.scorebook.club.players;

import java.util.Optional;
import java.util.UUID;

/** Who has met whom. Only a read model knows that, and players know no read model. */
public interface SharedGames {

    /** A game in which both sit, of all that have been acknowledged. */
    Optional<UUID> anyOf(Player one, Player other);
}
