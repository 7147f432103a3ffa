package dev.scorebook.game;

import dev.scorebook.cqrs.commands.ChainWriter;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Relay;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.PostgresEventStore;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntConsumer;
import org.axonframework.modelling.command.ConcurrencyException;
import org.springframework.stereotype.Component;

/** Stores past games by the thousand. None is loaded or cached, and many share one append. */
@Component
public final class BulkWriter {
    /** Few enough that a move in a live game waits only some tens of milliseconds behind them. */
    private static final int EVENTS_AT_ONCE = 4000;

    private final PostgresEventStore store;
    private final ChainWriter chain;
    private final Decider decider;

    BulkWriter(PostgresEventStore store, ChainWriter chain, Decider decider) {
        this.store = store;
        this.chain = chain;
        this.decider = decider;
    }

    /** @param stored is told the number of games in each batch */
    public void store(Iterator<GameCommand.StartGame> starts, IntConsumer stored) {
        try (Relay relay = new Relay()) {
            while (starts.hasNext()) {
                List<StoredEvent> batch = new ArrayList<>();
                while (batch.size() < EVENTS_AT_ONCE && starts.hasNext()) {
                    batch.addAll(events(starts.next()));
                }
                relay.hand(() -> {
                    store.append(batch);
                    stored.accept((int)
                            batch.stream().filter(event -> event.seq() == 1).count());
                });
            }
            relay.finish();
        } catch (ConcurrencyException e) {
            throw Refusal.Code.CONFLICT.because(
                    "some of these games have just been stored by another import; run this one again for the rest",
                    "일부 게임을 다른 가져오기가 방금 저장했습니다. 다시 실행하면 나머지를 저장합니다");
        }
    }

    private List<StoredEvent> events(GameCommand.StartGame start) {
        Instant now = chain.now();
        return chain.link(start, 0, "", now, decider.decide(null, start, now).events());
    }
}
