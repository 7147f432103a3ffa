package dev.scorebook.game;

import dev.scorebook.club.players.Caller;
import dev.scorebook.rules.Phrase;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/** Which fixture a game is part of. The competition owns that link, and games know no competition. */
public interface GameLinks {
    /** @param id the competition's */
    @io.swagger.v3.oas.annotations.media.Schema(name = "FixtureLink")
    record Link(UUID id, String fixture, int slot) {}

    /** Never behind a write. A game in no fixture is left out. */
    Map<UUID, Link> of(Collection<UUID> games);

    default Optional<Link> of(UUID game) {
        return Optional.ofNullable(of(List.of(game)).get(game));
    }

    default boolean wasEverLinked(UUID game) {
        return false;
    }

    /** What people call the fixture, such as "Quarter-final 2". Empty for a club night, which has only the one. */
    default Optional<Phrase> titleOf(Link link) {
        return Optional.empty();
    }

    /** Whether the game is part of a fixture in which this player has a place, on either roster or as a substitute. */
    boolean sharesFixture(UUID game, Caller player);

    /** Whether they are a captain of either side of it. */
    boolean isCaptain(UUID game, Caller player);

    /** For the answer to each move, where a query would cost more than the move. It may miss another node's last second. */
    Optional<Link> remembered(UUID game);

    /** Around the start of a game, which is in no fixture if that succeeds. It spares {@link #remembered} its first query. */
    default Scorecard starting(UUID game, Supplier<Scorecard> start) {
        return start.get();
    }
}
