package dev.scorebook.web;

import dev.scorebook.club.players.Player;
import dev.scorebook.game.GameLinks;
import dev.scorebook.game.Status;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * All that a pad needs to go on with a game, and with those after it, once the signal has gone. {@code copies.js} has the
 * same types.
 *
 * @param undoable how many of the last moves the scorer could take back now
 * @param outOfTurn whether a move may name a seat that is not up
 * @param group only for a referee, since nobody else may file a game there under an earlier time
 */
public record PadState(
        PadGame.Setup setup,
        List<PadGame.Move> moves,
        int version,
        Status status,
        boolean disputed,
        Instant playedAt,
        int undoable,
        boolean outOfTurn,
        @Nullable UUID group,
        GameLinks.@Nullable Link fixture,
        List<Offer> next) {

    /**
     * Another game of the same fixture, which is not over.
     *
     * @param alone whether it has its slot to itself, as a match does and a lane does not
     * @param choices who could take each seat; empty where that is settled
     */
    public record Offer(
            int slot,
            String title,
            PadGame.Setup setup,
            boolean outOfTurn,
            boolean alone,
            List<List<Player.Tag>> choices) {}
}
