package dev.scorebook.game;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Role;
import dev.scorebook.cqrs.commands.ChainWriter;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import dev.scorebook.store.SigningKey;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.axonframework.test.aggregate.AggregateTestFixture;
import org.axonframework.test.aggregate.FixtureConfiguration;
import org.axonframework.test.aggregate.ResultValidator;

/** A game aggregate in memory, with a clock that a test can move. */
abstract class GameFixture {
    static final UUID GAME = new UUID(0, 1);
    static final Caller MINA = caller(2, Role.PLAYER);
    static final Caller JOON = caller(3, Role.PLAYER);
    static final Caller REFEREE = caller(4, Role.REFEREE);

    Instant now = Plays.START;
    final ChainWriter chain = new ChainWriter(() -> now, SigningKey.fromPem(SigningKey.generatePem(), "test"));
    final Decider decider =
            new Decider(new Random(1), Plays.dealer(new Random(1)).library(), new NoLinks(), REFEREE.id()::equals);
    final FixtureConfiguration<Game> game = new AggregateTestFixture<>(Game.class)
            .registerInjectableResource(chain)
            .registerInjectableResource(decider);

    static GameCommand start(String kind, String notation, Caller... seated) {
        return new GameCommand.StartGame(
                GAME,
                Request.by(seated[0]),
                Table.of(kind, Map.of(), seated.length),
                Stream.of(seated).map(Caller::id).toList(),
                null,
                notation.isEmpty() ? null : Call.of(notation),
                null,
                List.of(),
                new GameCommand.Origin.Chosen(Set.of()));
    }

    static GameCommand roll(String notation) {
        return roll(Request.by(MINA), notation);
    }

    static GameCommand roll(Request request, String notation) {
        return new GameCommand.RecordMoves(GAME, request, Call.of(notation));
    }

    static GameCommand undo() {
        return new GameCommand.UndoMove(GAME, Request.by(MINA));
    }

    static void refused(ResultValidator<Game> result, String message) {
        result.expectNoEvents()
                .expectException(Refusal.class)
                .expectExceptionMessage(org.hamcrest.CoreMatchers.containsString(message));
    }

    private static Caller caller(int number, Role role) {
        return new Caller(new UUID(0, number), role, Set.of(new UUID(0, number)));
    }
}
