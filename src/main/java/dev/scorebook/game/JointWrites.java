package dev.scorebook.game;

import dev.scorebook.club.players.Caller;
import dev.scorebook.cqrs.commands.ChainWriter;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.StreamReader;
import dev.scorebook.store.Digests;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.PostgresEventStore;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.GenericEventMessage;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Writes to games from inside another aggregate's command, so that both are stored in one append or neither is. The events
 * are those that a game would decide on. Who may ask is for that other aggregate to say.
 */
@Component
public final class JointWrites {
    private final PostgresEventStore store;
    private final StreamReader streams;
    private final ChainWriter chain;
    private final Dealers dealers;

    JointWrites(PostgresEventStore store, StreamReader streams, ChainWriter chain, Dealers dealers) {
        this.store = store;
        this.streams = streams;
        this.chain = chain;
        this.dealers = dealers;
    }

    /** The request that such a game is started by, so that a repeat finds the game as it first was. */
    public static Request startOf(UUID game, Request joint) {
        return new Request(startOf(game), joint.digest(), joint.by(), null);
    }

    static boolean closesItsStart(StoredEvent event) {
        StoredEvent.Closing closing = event.closing();
        return closing != null && startOf(event.game()).equals(closing.request());
    }

    private static UUID startOf(UUID game) {
        return Digests.id("start\n" + game);
    }

    public void start(GameCommand.StartGame start, Instant now) {
        publish(start, null, "", now, Scorekeeping.start(start, null, dealers, now));
    }

    /** A dispute and its ruling, which gives a game of one seat other moves, and perhaps another player. */
    public void correct(UUID game, Caller by, UUID player, String notation, String reason, Instant now) {
        GameCommand.OpenDispute open =
                new GameCommand.OpenDispute(game, Request.by(by), UUID.randomUUID(), reason, null);
        change(open, now, card -> {
            GameEvent opened = Refereeing.dispute(card, open);
            Scorecard disputed = Scorecard.fold(
                    card,
                    chain.link(open, card.version(), "", now, List.of(opened)).get(0));
            int moves = card.timeline().moves().size();
            List<Ruling.MoveEdit> edits = IntStream.rangeClosed(Math.min(1, moves), moves)
                    .mapToObj(move -> new Ruling.MoveEdit(move, move > 0, move <= 1 ? notation : null, null))
                    .toList();
            List<GameEvent.Reseating> seats =
                    card.players().contains(player) ? List.of() : List.of(new GameEvent.Reseating(0, player));
            return List.of(
                    opened,
                    Refereeing.rule(
                            disputed,
                            inOwnGameToo(by),
                            new Ruling(open.dispute(), true, reason, edits, seats, null, null),
                            now));
        });
    }

    public void makeVoid(UUID game, Caller by, String reason, Instant now) {
        change(
                new GameCommand.VoidGame(game, Request.by(by), reason),
                now,
                card -> List.of(Refereeing.makeVoid(card, inOwnGameToo(by), reason)));
    }

    /** A league's secretary usually bowls in it. Which games of their own they may change is the competition's to say. */
    private static Caller inOwnGameToo(Caller by) {
        return new Caller(by.id(), by.role(), Set.of());
    }

    private void change(GameCommand command, Instant now, Function<Scorecard, List<?>> decide) {
        Scorecard card = null;
        String head = "";
        for (StoredEvent event : streams.intactEvents(GameStreamType.GAME, command.game())) {
            card = Scorecard.fold(card, event);
            head = event.hash();
        }
        publish(command, card, head, now, decide.apply(Objects.requireNonNull(card)));
    }

    /** The event store holds them until the unit of work commits. */
    private void publish(GameCommand command, @Nullable Scorecard before, String head, Instant now, List<?> events) {
        List<StoredEvent> linked = chain.link(command, before == null ? 0 : before.version(), head, now, events);
        store.publish(IntStream.range(0, events.size())
                .<EventMessage<?>>mapToObj(index ->
                        new GenericEventMessage<Object>(events.get(index), Map.of(StoredEvent.KEY, linked.get(index))))
                .toList());
    }
}
