package dev.scorebook.game;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.rules.MoveId;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What can happen to a game of any kind. Its moves are events too, and each kind brings its own. */
public sealed interface GameEvent {

    /**
     * @param rules the version of the kind's rules
     * @param options the kind's {@link Rules.Setup}
     * @param parent the game that launched this one
     */
    record GameStarted(
            String kind,
            int rules,
            JsonNode options,
            List<UUID> players,
            Instant playedAt,
            @Nullable UUID parent) implements GameEvent {}

    record MoveUndone(MoveId move) implements GameEvent {}

    record GameAbandoned() implements GameEvent {}
}
