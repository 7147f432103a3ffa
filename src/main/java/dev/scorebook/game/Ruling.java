package dev.scorebook.game;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a referee has decided, before it has been tried on the game. Moves go by their numbers in the replay.
 *
 * @param seats those whose player was filed wrongly
 */
public record Ruling(
        UUID dispute,
        boolean upheld,
        String reason,
        List<MoveEdit> moves,
        List<GameEvent.Reseating> seats,
        @Nullable Instant playedAt,
        GameEvent.@Nullable Regrouping regrouped) {
    public static final String UPHELD = "upheld";
    public static final String REJECTED = "rejected";

    /**
     * @param replaces otherwise the notation goes in after the move, or for move 0 before the first
     * @param notation null to remove the move
     */
    public record MoveEdit(
            int move,
            boolean replaces,
            @Nullable String notation,
            @Nullable Integer seat) {}

    public Ruling withSeats(List<GameEvent.Reseating> others) {
        return new Ruling(dispute, upheld, reason, moves, others, playedAt, regrouped);
    }
}
