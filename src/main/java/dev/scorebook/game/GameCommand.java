package dev.scorebook.game;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.axonframework.modelling.command.TargetAggregateIdentifier;
import org.jspecify.annotations.Nullable;

/** What can be asked of a game. */
public sealed interface GameCommand {
    UUID game();

    Request request();

    /** @param opening moves to store along with the start, so that a finished game is recorded whole or not at all */
    record StartGame(
            @TargetAggregateIdentifier UUID game,
            Request request,
            Table table,
            List<UUID> players,
            @Nullable Instant playedAt,
            @Nullable Call opening,
            @Nullable Imported imported,
            @Nullable UUID group)
            implements GameCommand {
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
    record Imported(GameEvent.Source source, @Nullable String doubt) {}

    record RecordMoves(@TargetAggregateIdentifier UUID game, Request request, Call call) implements GameCommand {}

    record UndoMove(@TargetAggregateIdentifier UUID game, Request request) implements GameCommand {}

    record AbandonGame(@TargetAggregateIdentifier UUID game, Request request) implements GameCommand {}

    /** @param move its number in the replay */
    record OpenDispute(
            @TargetAggregateIdentifier UUID game,
            Request request,
            UUID dispute,
            String reason,
            @Nullable Integer move) implements GameCommand {}

    record RuleOnDispute(@TargetAggregateIdentifier UUID game, Request request, Ruling ruling) implements GameCommand {}

    record VoidGame(@TargetAggregateIdentifier UUID game, Request request, String reason) implements GameCommand {}
}
