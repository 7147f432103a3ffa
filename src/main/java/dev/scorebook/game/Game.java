package dev.scorebook.game;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Referees;
import dev.scorebook.cqrs.commands.ChainWriter;
import dev.scorebook.cqrs.commands.ChainedAggregate;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.rules.Table;
import dev.scorebook.store.events.StreamType;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.axonframework.modelling.command.CreationPolicy;

/** The aggregate. Each command answers with the scorecard that it led to. */
public final class Game extends ChainedAggregate<Scorecard> {

    /** For Axon. */
    public Game() {}

    private Game(GameCommand.StartGame start, UUID parent, ChainWriter chain, Dealers dealers) {
        begin(start, chain, now -> Scorekeeping.start(start, parent, dealers, now));
    }

    @Override
    protected StreamType<Scorecard> type() {
        return GameStreamType.GAME;
    }

    @Override
    protected void authorise(Caller caller, Scorecard card) {
        caller.requireMayKeepScore(card.players());
    }

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    public Scorecard handle(GameCommand.StartGame start, ChainWriter chain, Dealers dealers) {
        start.request().by().requireMayKeepScore(start.players());
        begin(start, chain, now -> Scorekeeping.start(start, null, dealers, now));
        return state();
    }

    /** A game that the moves launch is created in the same unit of work, so both are stored or neither. */
    @CommandHandler
    public Scorecard handle(GameCommand.RecordMoves moves, ChainWriter chain, Dealers dealers, GameLinks links)
            throws Exception {
        Caller by = moves.request().by();
        Dealing dealer = dealers.of(moves.game(), state().version() + 1);
        int version = state().version();
        Scorecard after = once(
                moves,
                chain,
                (caller, card) -> Scorekeeping.requireScorer(card, caller, links),
                (before, now) -> Scorekeeping.record(
                        before,
                        moves.call(),
                        by,
                        dealer,
                        now,
                        () -> links.of(before.id()).isPresent()));
        // Only now is their size known. A refusal rolls the unit of work back, so nothing is stored.
        if (after.version() > version) {
            Scorekeeping.requireWithinBytes(after);
        }
        for (Dealing.Launch launch : dealer.launches()) {
            Table table = Table.of(launch.kind(), Map.of(), after.players().size());
            GameCommand.StartGame start =
                    new GameCommand.StartGame(launch.game(), Request.by(by), table, after.players(), null, null);
            AggregateLifecycle.createNew(Game.class, () -> new Game(start, moves.game(), chain, dealers));
        }
        return after;
    }

    @CommandHandler
    public Scorecard handle(GameCommand.UndoMove undo, ChainWriter chain, Referees referees, GameLinks links) {
        return once(
                undo,
                chain,
                (caller, card) -> Scorekeeping.requireScorer(card, caller, links),
                (before, now) ->
                        List.of(Scorekeeping.undo(before, undo.request().by(), referees, now)));
    }

    @CommandHandler
    public Scorecard handle(GameCommand.AbandonGame abandon, ChainWriter chain, GameLinks links) {
        return once(
                abandon,
                chain,
                (before, now) -> List.of(Scorekeeping.abandon(
                        before, abandon.request().by(), links.of(before.id()).isPresent())));
    }

    @CommandHandler
    public Scorecard handle(GameCommand.OpenDispute open, ChainWriter chain) {
        return once(open, chain, (before, now) -> List.of(Refereeing.dispute(before, open)));
    }

    @CommandHandler
    public Scorecard handle(GameCommand.RuleOnDispute rule, ChainWriter chain) {
        return once(
                rule,
                chain,
                (before, now) -> List.of(Refereeing.rule(before, rule.request().by(), rule.ruling(), now)));
    }

    @CommandHandler
    public Scorecard handle(GameCommand.VoidGame voiding, ChainWriter chain) {
        return once(
                voiding,
                chain,
                (before, now) ->
                        List.of(Refereeing.makeVoid(before, voiding.request().by(), voiding.reason())));
    }
}
