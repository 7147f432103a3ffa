package dev.scorebook.game;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.MoveId;
import dev.scorebook.rules.Timeline;
import dev.scorebook.store.events.EventFormat;
import dev.scorebook.store.events.StreamTypes;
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
            @Nullable UUID parent,
            @Nullable Source source,
            @Nullable UUID group)
            implements GameEvent {}

    /**
     * Where an imported game came from. A file's name is not kept, since it may be a person's.
     *
     * @param file its SHA-256
     * @param digest of the row's moves and total, to tell later whether the row has changed
     */
    record Source(String file, int row, String digest) {}

    record MoveUndone(MoveId move) implements GameEvent {}

    record GameAbandoned() implements GameEvent {}

    /** @param proposed what an imported file says, where that is the cause */
    record DisputeOpened(
            UUID dispute,
            String reason,
            @Nullable MoveId move,
            @Nullable Proposal proposed) implements GameEvent {}

    /** Notation to put in place of all of one seat's moves, or where {@code seat} is null of the whole game's. */
    record Proposal(@Nullable Integer seat, String notation) {}

    /**
     * @param changes in the order of the game
     * @param playedAt set where the date was corrected
     */
    record DisputeRuled(
            UUID dispute,
            String decision,
            String reason,
            List<Change> changes,
            List<Reseating> seats,
            @Nullable Instant playedAt,
            @Nullable Regrouping regrouped)
            implements GameEvent {}

    record GameVoided(String reason) implements GameEvent {}

    /** {@code moves} go in place of {@code move}, or else after it; where that is null, before the first. */
    record Change(@Nullable MoveId move, boolean replaces, List<Brought> moves) {
        Timeline.Amendment amendment() {
            return new Timeline.Amendment(
                    move, replaces, play -> moves.stream().map(Brought::read).toList());
        }
    }

    /** A move inside a ruling, in the form that it would have as an event. */
    record Brought(String type, JsonNode data) {
        static Brought of(Move move) {
            return new Brought(StreamTypes.FORMAT.nameOf(move.getClass()), EventFormat.tree(move));
        }

        Move read() {
            return (Move) StreamTypes.FORMAT.read(type, data.toString());
        }
    }

    record Reseating(int seat, UUID player) {}

    /** @param group null to make it a practice game */
    record Regrouping(@Nullable UUID group) {}
}
