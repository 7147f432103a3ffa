package dev.scorebook.game;

import dev.scorebook.cqrs.commands.ChainWriter;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.StreamReader;
import dev.scorebook.store.Digests;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.PostgresEventStore;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.GenericEventMessage;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Writes to games from inside another aggregate's command, so that both are stored in one append or neither is. */
@Component
public final class JointWrites {
    private final PostgresEventStore store;
    private final StreamReader streams;
    private final ChainWriter chain;
    private final Decider decider;

    JointWrites(PostgresEventStore store, StreamReader streams, ChainWriter chain, Decider decider) {
        this.store = store;
        this.streams = streams;
        this.chain = chain;
        this.decider = decider;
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
        publish(start, null, "", now);
    }

    /** The game as it would begin. Nothing is stored. */
    public Scorecard suppose(GameCommand.StartGame start, Instant now) {
        return GameStreamType.GAME.fold(
                chain.link(start, 0, "", now, decider.decide(null, start, now).events()));
    }

    public void change(GameCommand change, Instant now) {
        StreamReader.Tip<Scorecard> tip = streams.intactTip(GameStreamType.GAME, change.game());
        publish(change, tip.state(), tip.head(), now);
    }

    /** The event store holds the events until the unit of work commits. */
    private void publish(GameCommand command, @Nullable Scorecard before, String head, Instant now) {
        List<?> events = decider.decide(before, command, now).events();
        List<StoredEvent> linked = chain.link(command, before == null ? 0 : before.version(), head, now, events);
        store.publish(IntStream.range(0, events.size())
                .<EventMessage<?>>mapToObj(index ->
                        new GenericEventMessage<Object>(events.get(index), Map.of(StoredEvent.KEY, linked.get(index))))
                .toList());
    }
}
