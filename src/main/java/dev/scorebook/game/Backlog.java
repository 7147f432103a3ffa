package dev.scorebook.game;

import dev.scorebook.store.PostgresEventStore;
import dev.scorebook.store.StoredEvent;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import org.axonframework.modelling.command.ConcurrencyException;
import org.springframework.stereotype.Component;

/**
 * Stores past games by the thousand. Each gets the events that the aggregate would decide on, but none is loaded or
 * cached, and many share one append.
 */
@Component
public final class Backlog {
    /** Few enough that a move in a live game waits only some tens of milliseconds behind them. */
    private static final int EVENTS_AT_ONCE = 4000;

    private final PostgresEventStore store;
    private final Games games;
    private final Clerk clerk;

    Backlog(PostgresEventStore store, Games games, Clerk clerk) {
        this.store = store;
        this.games = games;
        this.clerk = clerk;
    }

    /** One batch is written while the next is made. {@code stored} is told the number of games in each. */
    public void store(Iterator<GameCommand.StartGame> starts, IntConsumer stored) {
        ExecutorService writer = Executors.newSingleThreadExecutor();
        try {
            CompletableFuture<?> writing = CompletableFuture.completedFuture(null);
            while (starts.hasNext()) {
                List<List<StoredEvent>> batch = new ArrayList<>();
                for (int events = 0;
                        events < EVENTS_AT_ONCE && starts.hasNext();
                        events += batch.get(batch.size() - 1).size()) {
                    batch.add(events(starts.next()));
                }
                writing.join();
                writing = CompletableFuture.runAsync(
                        () -> {
                            append(batch);
                            stored.accept(batch.size());
                        },
                        writer);
            }
            writing.join();
        } finally {
            writer.shutdown();
        }
    }

    private List<StoredEvent> events(GameCommand.StartGame start) {
        start.request().by().requireMayKeepScore(start.players());
        Instant now = clerk.now();
        List<Object> decided = Scorekeeping.start(start, null, clerk, now);
        Scorekeeping.requireVouchedFor(decided, start.group(), start.request().by());
        return clerk.link(start.game(), 0, "", start.request(), now, decided);
    }

    /** An imported game's id follows from its row, so one that another node has just stored is the same game. */
    private void append(List<List<StoredEvent>> batch) {
        try {
            store.append(batch.stream().flatMap(List::stream).toList());
        } catch (ConcurrencyException e) {
            if (batch.size() == 1) {
                games.events(batch.get(0).get(0).game());
            } else {
                batch.forEach(game -> append(List.of(game)));
            }
        }
    }
}
