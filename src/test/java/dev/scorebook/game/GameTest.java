package dev.scorebook.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.kinds.Plays;
import dev.scorebook.kinds.bowling.BallRolled;
import dev.scorebook.kinds.darts.DartThrown;
import dev.scorebook.rules.MoveId;
import dev.scorebook.store.Json;
import java.util.List;
import org.axonframework.test.aggregate.TestExecutor;
import org.junit.jupiter.api.Test;

class GameTest extends GameFixture {

    @Test
    void aGameStartsWithItsOptionsAndItsPlayersIds() {
        game.givenNoPriorActivity()
                .when(start("darts", "2D", MINA))
                .expectEvents(
                        new GameEvent.GameStarted(
                                "darts",
                                1,
                                Json.mapper().createObjectNode(),
                                List.of(MINA.id()),
                                Plays.START,
                                null,
                                null,
                                null),
                        new DartThrown(0, 2, 2, false, false));
    }

    @Test
    void eachBallIsAnEventWithItsSeat() {
        game.givenCommands(start("bowling", "7", MINA, JOON))
                .when(roll("/ F"))
                .expectEvents(new BallRolled(0, 3, false, false), new BallRolled(1, 0, true, false));
    }

    @Test
    void oneIllegalBallRefusesThemAll() {
        refused(
                game.givenCommands(start("bowling", "", MINA)).when(roll("X 7/ 56")),
                "frame 3: 5 + 6 is more than 10 pins");
    }

    @Test
    void anUndoNamesTheMoveByItsEvent() {
        game.givenCommands(start("bowling", "1 2 3", MINA), undo())
                .when(undo())
                .expectEvents(new GameEvent.MoveUndone(new MoveId(3, 0)));
    }

    @Test
    void thereIsNothingToUndoBeforeTheFirstMove() {
        refused(game.givenCommands(start("bowling", "1", MINA), undo()).when(undo()), "no move to undo");
    }

    @Test
    void theLastBallCanBeUndoneForTwoMinutes() {
        TestExecutor<Game> finished = game.givenCommands(start("bowling", "X".repeat(12), MINA));
        now = now.plusSeconds(120);
        finished.when(undo()).expectEvents(new GameEvent.MoveUndone(new MoveId(13, 0)));
    }

    @Test
    void afterThatOnlyARulingChangesIt() {
        TestExecutor<Game> finished = game.givenCommands(start("bowling", "X".repeat(12), MINA));
        now = now.plusSeconds(121);
        refused(finished.when(undo()), "only a ruling");
    }

    @Test
    void aGameAgainstTheClockHasNoUndo() {
        refused(game.givenCommands(start("addition", "", MINA)).when(undo()), "cannot be undone");
    }

    @Test
    void aRulingStoresWhatItsNotationMeantWhereItLanded() {
        Ruling ruling = new Ruling(
                GAME,
                true,
                "Seen",
                List.of(new Ruling.MoveEdit(2, true, "/", null), new Ruling.MoveEdit(1, true, "6", null)),
                List.of(),
                null,
                null);
        game.givenCommands(
                        start("bowling", "8-", MINA),
                        new GameCommand.OpenDispute(GAME, Request.by(MINA), GAME, "Late", 2, null))
                .when(new GameCommand.RuleOnDispute(GAME, Request.by(REFEREE), ruling))
                .expectEvents(new GameEvent.DisputeRuled(
                        GAME,
                        "upheld",
                        "Seen",
                        List.of(
                                new GameEvent.Change(
                                        new MoveId(2, 0),
                                        true,
                                        List.of(GameEvent.Brought.of(new BallRolled(0, 6, false, false)))),
                                new GameEvent.Change(
                                        new MoveId(3, 0),
                                        true,
                                        List.of(GameEvent.Brought.of(new BallRolled(0, 4, false, false))))),
                        List.of(),
                        null,
                        null));
    }

    @Test
    void anAbandonedGameTakesNoMoves() {
        refused(
                game.givenCommands(start("bowling", "1", MINA), new GameCommand.AbandonGame(GAME, Request.by(MINA)))
                        .when(roll("2")),
                "the game is over (abandoned)");
    }

    @Test
    void aRepeatStoresNothingThoughItsVersionIsStale() {
        GameCommand once = roll(Request.of(MINA, "key", "\"1\"", "4"), "4");
        game.givenCommands(start("bowling", "", MINA), once, roll("5"))
                .when(once)
                .expectSuccessfulHandlerExecution()
                .expectNoEvents()
                .expectResultMessagePayloadMatching(
                        org.axonframework.test.matchers.Matchers.<Scorecard>matches(card -> card.version() == 2));
    }

    @Test
    void aKeyIsNotForAnotherRequest() {
        refused(
                game.givenCommands(start("bowling", "", MINA), roll(Request.of(MINA, "key", null, "4"), "4"))
                        .when(roll(Request.of(MINA, "key", null, "5"), "5")),
                "already used");
    }

    @Test
    void eachCallerHasKeysOfTheirOwn() {
        game.givenCommands(start("bowling", "", MINA), roll(Request.of(MINA, "key", null, "4"), "4"))
                .when(roll(Request.of(REFEREE, "key", null, "4"), "4"))
                .expectEvents(new BallRolled(0, 4, false, false));
    }

    @Test
    void aWriteOnAnOldVersionIsStale() {
        refused(
                game.givenCommands(start("bowling", "1", MINA)).when(roll(Request.of(MINA, null, "\"1\""), "2")),
                "at version 2");
    }

    @Test
    void aPlayerKeepsScoreOnlyInTheirOwnGames() {
        refused(
                game.givenCommands(start("bowling", "", MINA)).when(roll(Request.by(JOON), "2")),
                "a game that they sit in");
    }

    @Test
    void aGameHoldsTwentyThousandEvents() {
        Scorecard begun = Scorecard.of(chain.link(
                undo(),
                0,
                "",
                now,
                List.of(new GameEvent.GameStarted(
                        "bowling", 1, Json.mapper().createObjectNode(), List.of(MINA.id()), now, null, null, null))));
        Scorecard nearlyFull = new Scorecard(
                GAME, 19_999, begun.table(), begun.filing(), begun.timeline(), begun.standing(), begun.provenance(), 0);
        assertThat(decider.decide(nearlyFull, roll("1"), now).events()).hasSize(1);
        assertThat(Plays.refusal(() -> decider.decide(nearlyFull, roll("1 2"), now)))
                .startsWith("too_large");
        assertThat(decider.decide(
                        nearlyFull,
                        new GameCommand.VoidGame(
                                GAME, Request.by(REFEREE), "Too long", GameCommand.VoidGame.Cause.RULING),
                        now))
                .isEqualTo(Decider.Decision.of(new GameEvent.GameVoided("Too long")));
    }
}
