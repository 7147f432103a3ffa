package dev.scorebook.game;

import dev.scorebook.rules.Table;
import dev.scorebook.store.StoredEvent;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BiFunction;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.messaging.MetaData;
import org.axonframework.messaging.annotation.MetaDataValue;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/**
 * The aggregate. It owns what every kind shares: who may write, the version, idempotency and the chain. Each command
 * answers with the scorecard that it led to.
 */
public final class Game {
    private record Answer(@Nullable String digest, Scorecard card) {}

    @AggregateIdentifier
    private UUID id;

    private @Nullable Scorecard card;
    private String head = "";
    private final Map<UUID, Answer> answers = new HashMap<>();

    /** For Axon. */
    public Game() {}

    private Game(GameCommand.StartGame start, UUID parent, Clerk clerk) {
        start(start, parent, clerk);
    }

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    public Scorecard handle(GameCommand.StartGame start, Clerk clerk) {
        start.request().by().requireMayKeepScore(start.players());
        start(start, null, clerk);
        return Objects.requireNonNull(card);
    }

    /** A game that the moves launch is created in the same unit of work, so both are stored or neither. */
    @CommandHandler
    public Scorecard handle(GameCommand.RecordMoves moves, Clerk clerk) throws Exception {
        Dealing dealer = new Dealing(clerk, id, Objects.requireNonNull(card).version() + 1);
        Scorecard after = once(moves, clerk, (before, now) -> Scorekeeping.record(before, moves.call(), dealer, now));
        for (Dealing.Launch launch : dealer.launches()) {
            Table table = Table.of(launch.kind(), Map.of(), after.players().size());
            GameCommand.StartGame start = new GameCommand.StartGame(
                    launch.game(), Request.by(moves.request().by()), table, after.players(), null, null);
            AggregateLifecycle.createNew(Game.class, () -> new Game(start, id, clerk));
        }
        return after;
    }

    @CommandHandler
    public Scorecard handle(GameCommand.UndoMove undo, Clerk clerk) {
        return once(undo, clerk, (before, now) -> List.of(Scorekeeping.undo(before, now)));
    }

    @CommandHandler
    public Scorecard handle(GameCommand.AbandonGame abandon, Clerk clerk) {
        return once(abandon, clerk, (before, now) -> List.of(Scorekeeping.abandon(before)));
    }

    @CommandHandler
    public Scorecard handle(GameCommand.OpenDispute open, Clerk clerk) {
        return once(open, clerk, (before, now) -> List.of(Refereeing.dispute(before, open)));
    }

    @CommandHandler
    public Scorecard handle(GameCommand.RuleOnDispute rule, Clerk clerk) {
        return once(
                rule,
                clerk,
                (before, now) -> List.of(Refereeing.rule(before, rule.request().by(), rule.ruling(), now)));
    }

    @CommandHandler
    public Scorecard handle(GameCommand.VoidGame voiding, Clerk clerk) {
        return once(
                voiding,
                clerk,
                (before, now) ->
                        List.of(Refereeing.makeVoid(before, voiding.request().by(), voiding.reason())));
    }

    private void start(GameCommand.StartGame start, @Nullable UUID parent, Clerk clerk) {
        Instant now = clerk.now();
        append(start, clerk, now, Scorekeeping.start(start, parent, clerk, now));
    }

    /** A repeat is recognised before the version is checked, because its own first try made that version stale. */
    private Scorecard once(GameCommand command, Clerk clerk, BiFunction<Scorecard, Instant, List<?>> decide) {
        Request request = command.request();
        Answer first = answers.get(request.id());
        if (first != null) {
            request.requireSameAs(first.digest());
            return first.card();
        }
        Scorecard before = Objects.requireNonNull(card);
        request.by().requireMayKeepScore(before.players());
        request.requireVersion(before.version());
        Instant now = clerk.now();
        append(command, clerk, now, decide.apply(before, now));
        return Objects.requireNonNull(card);
    }

    private void append(GameCommand command, Clerk clerk, Instant now, List<?> events) {
        Scorekeeping.requireVouchedFor(
                events,
                command instanceof GameCommand.StartGame start
                        ? start.group()
                        : Objects.requireNonNull(card).filing().group(),
                command.request().by());
        List<StoredEvent> linked =
                clerk.link(command.game(), card == null ? 0 : card.version(), head, command.request(), now, events);
        for (int index = 0; index < events.size(); index++) {
            AggregateLifecycle.apply(events.get(index), MetaData.with(StoredEvent.KEY, linked.get(index)));
        }
    }

    @EventSourcingHandler
    void on(Object payload, @MetaDataValue(StoredEvent.KEY) StoredEvent event) {
        id = event.game();
        head = event.hash();
        card = Scorecard.fold(card, event, payload);
        StoredEvent.Closing closing = event.closing();
        if (closing != null && closing.request() != null && closing.digest() != null) {
            answers.put(closing.request(), new Answer(closing.digest(), card));
        }
    }
}
