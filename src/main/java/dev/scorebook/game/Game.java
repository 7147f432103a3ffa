package dev.scorebook.game;

import dev.scorebook.cqrs.commands.ChainWriter;
import dev.scorebook.cqrs.commands.ChainedAggregate;
import dev.scorebook.store.events.StreamType;
import java.util.ArrayList;
import java.util.List;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.axonframework.modelling.command.CreationPolicy;

/** The aggregate, which appends what the {@link Decider} decides. Each command answers with the scorecard that it led to. */
public final class Game extends ChainedAggregate<Scorecard> {

    /** For Axon. */
    public Game() {}

    private Game(GameCommand.StartGame launch, ChainWriter chain, Decider decider) {
        begin(launch, chain, now -> decider.decide(null, launch, now).events());
    }

    @Override
    protected StreamType<Scorecard> type() {
        return GameStreamType.GAME;
    }

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    public Scorecard handle(GameCommand.StartGame start, ChainWriter chain, Decider decider) {
        begin(start, chain, now -> decider.decide(null, start, now).events());
        return state();
    }

    /** A game that the moves launch is created in the same unit of work, so both are stored or neither. */
    @CommandHandler
    public Scorecard handle(GameCommand.RecordMoves moves, ChainWriter chain, Decider decider) throws Exception {
        List<GameCommand.StartGame> launches = new ArrayList<>();
        int version = state().version();
        Scorecard after = once(moves, chain, (before, now) -> {
            Decider.Decision decision = decider.decide(before, moves, now);
            launches.addAll(decision.launches());
            return decision.events();
        });
        // Only now is their size known. A refusal rolls the unit of work back, so nothing is stored.
        if (after.version() > version) {
            Scorekeeping.requireWithinBytes(after);
        }
        for (GameCommand.StartGame launch : launches) {
            AggregateLifecycle.createNew(Game.class, () -> new Game(launch, chain, decider));
        }
        return after;
    }

    @CommandHandler
    public Scorecard handle(GameCommand.UndoMove undo, ChainWriter chain, Decider decider) {
        return decide(undo, chain, decider);
    }

    @CommandHandler
    public Scorecard handle(GameCommand.AbandonGame abandon, ChainWriter chain, Decider decider) {
        return decide(abandon, chain, decider);
    }

    @CommandHandler
    public Scorecard handle(GameCommand.OpenDispute open, ChainWriter chain, Decider decider) {
        return decide(open, chain, decider);
    }

    @CommandHandler
    public Scorecard handle(GameCommand.RuleOnDispute rule, ChainWriter chain, Decider decider) {
        return decide(rule, chain, decider);
    }

    @CommandHandler
    public Scorecard handle(GameCommand.VoidGame voiding, ChainWriter chain, Decider decider) {
        return decide(voiding, chain, decider);
    }

    private Scorecard decide(GameCommand command, ChainWriter chain, Decider decider) {
        return once(
                command,
                chain,
                (before, now) -> decider.decide(before, command, now).events());
    }
}
