package dev.scorebook.game;

import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.StreamCommand;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Table;
import dev.scorebook.store.events.StreamType;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What can be asked of a game. */
public sealed interface GameCommand extends StreamCommand<Scorecard> {
    UUID game();

    @Override
    default UUID stream() {
        return game();
    }

    @Override
    default StreamType<Scorecard> type() {
        return GameStreamType.GAME;
    }

    /** @param opening moves to store along with the start, so that a finished game is recorded whole or not at all
     * @param dealt what the kind dealt beforehand
     */
    record StartGame(
            UUID game,
            Request request,
            Table table,
            List<UUID> players,
            @Nullable Instant playedAt,
            @Nullable Call opening,
            @Nullable Imported imported,
            @Nullable UUID group,
            List<Move.Dealt> dealt)
            implements GameCommand {
        public StartGame(
                UUID game,
                Request request,
                Table table,
                List<UUID> players,
                @Nullable Instant playedAt,
                @Nullable Call opening,
                @Nullable Imported imported,
                @Nullable UUID group) {
            this(game, request, table, players, playedAt, opening, imported, group, List.of());
        }

        public StartGame(
                UUID game,
                Request request,
                Table table,
                List<UUID> players,
                @Nullable Instant playedAt,
                @Nullable Call opening) {
            this(game, request, table, players, playedAt, opening, null, null);
        }
    }

    /** @param doubt the reason for a dispute that is stored with the game, so that a crash cannot part the two */
    record Imported(GameEvent.Source source, @Nullable String doubt, GameEvent.@Nullable Proposal proposed) {}

    record RecordMoves(UUID game, Request request, Call call) implements GameCommand {}

    record UndoMove(UUID game, Request request) implements GameCommand {}

    record AbandonGame(UUID game, Request request) implements GameCommand {}

    /** @param move its number in the replay */
    record OpenDispute(
            UUID game,
            Request request,
            UUID dispute,
            String reason,
            @Nullable Integer move,
            GameEvent.@Nullable Proposal proposed)
            implements GameCommand {
        public OpenDispute(UUID game, Request request, UUID dispute, String reason, @Nullable Integer move) {
            this(game, request, dispute, reason, move, null);
        }
    }

    record RuleOnDispute(UUID game, Request request, Ruling ruling) implements GameCommand {}

    record VoidGame(UUID game, Request request, String reason) implements GameCommand {}
}
