package dev.scorebook.game;

import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.StreamCommand;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Table;
import dev.scorebook.store.Digests;
import dev.scorebook.store.events.StreamType;
import java.time.Instant;
import java.util.List;
import java.util.Set;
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

    /**
     * @param opening moves to store along with the start, so that a finished game is recorded whole or not at all
     * @param dealt what the kind dealt beforehand
     */
    record StartGame(
            UUID game,
            Request request,
            Table table,
            List<UUID> players,
            @Nullable Instant playedAt,
            @Nullable Call opening,
            @Nullable UUID group,
            List<Move.Dealt> dealt,
            Origin origin)
            implements GameCommand {

        /** One that begins now, with no moves and in no group. */
        public static StartGame of(UUID game, Request request, Table table, List<UUID> players, Origin origin) {
            return new StartGame(game, request, table, players, null, null, null, List.of(), origin);
        }

        StartGame seating(List<UUID> others, Rules.Opening opened) {
            Table set = new Table(table.rules(), opened.setup(), table.seats());
            return new StartGame(game, request, set, others, playedAt, opening, group, opened.dealt(), origin);
        }
    }

    /** How a game comes to be started, which settles who may start it. */
    sealed interface Origin {
        /** @param members those of the game's group, if it has one */
        record Chosen(Set<UUID> members) implements Origin {}

        /** As one that is chosen, but that a phone with no signal may have begun earlier. */
        record Rematch(Set<UUID> members) implements Origin {}

        /** @param doubt the reason for a dispute that is stored with the game, so that a crash cannot part the two */
        record Imported(GameEvent.Source source, @Nullable String doubt, GameEvent.@Nullable Proposal proposed)
                implements Origin {
            /** The id of that dispute. */
            public static UUID doubtOf(UUID game) {
                return Digests.id("doubt\n" + game);
            }
        }

        /** By a move in another game. */
        record Launched(UUID parent) implements Origin {}

        /** By a fixture or an assignment, whose own rules have said who may. */
        record Arranged() implements Origin {}
    }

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
            implements GameCommand {}

    record RuleOnDispute(UUID game, Request request, Ruling ruling) implements GameCommand {}

    record VoidGame(UUID game, Request request, String reason, Cause cause) implements GameCommand {
        public enum Cause {
            RULING,
            /** Its fixture no longer has a place for it. */
            FIXTURE,
            /** The caller takes back a whole import of their own. */
            OWN_IMPORT
        }
    }

    /** A dispute and its ruling at once, which gives a game of one seat other moves, and perhaps another player. */
    record CorrectInFixture(UUID game, Request request, UUID dispute, UUID player, String notation, String reason)
            implements GameCommand {}
}
