package dev.scorebook.standings;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.store.EventLog;
import dev.scorebook.store.PostgresEventStore;
import dev.scorebook.store.StoredEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.EventMessageHandler;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Folds each game once a batch, and writes its rows in the transaction that moves the token. */
final class Projector implements EventMessageHandler {
    private static final Logger LOG = LoggerFactory.getLogger(Projector.class);
    private static final int MOST_GAMES_IN_PLAY = 10_000;

    /** One game's events within a batch. */
    private record Run(long firstPosition, List<StoredEvent> events) {}

    private final String schema;
    private final JdbcClient jdbc;
    private final EventLog log;
    private final Map<UUID, Scorecard> inPlay = Caffeine.newBuilder()
            .maximumSize(MOST_GAMES_IN_PLAY)
            .softValues()
            .executor(Runnable::run)
            .<UUID, Scorecard>build()
            .asMap();

    Projector(String schema, JdbcClient jdbc, EventLog log) {
        this.schema = schema;
        this.jdbc = jdbc;
        this.log = log;
    }

    @Override
    public @Nullable Object handle(EventMessage<?> message) {
        UnitOfWork<?> work = CurrentUnitOfWork.get();
        List<TrackedEventMessage<?>> batch = work.getOrComputeResource(schema, key -> {
            List<TrackedEventMessage<?>> events = new ArrayList<>();
            work.onPrepareCommit(committing -> project(events));
            return events;
        });
        batch.add((TrackedEventMessage<?>) message);
        return null;
    }

    private void project(List<TrackedEventMessage<?>> batch) {
        Map<UUID, Run> runs = new LinkedHashMap<>();
        for (TrackedEventMessage<?> message : batch) {
            StoredEvent event = StoredEvent.of(message);
            runs.computeIfAbsent(
                            event.game(),
                            game -> new Run(PostgresEventStore.position(message.trackingToken()), new ArrayList<>()))
                    .events()
                    .add(event);
        }
        Rows rows = new Rows();
        runs.forEach((game, run) -> project(game, run, rows));
        rows.write(jdbc, schema);
        jdbc.sql("update " + schema + ".progress set position = greatest(position, ?)")
                .param(PostgresEventStore.position(batch.get(batch.size() - 1).trackingToken()))
                .update();
    }

    /** A database failure fails the batch, which is then tried again. A game that cannot be folded fails only itself. */
    private void project(UUID game, Run run, Rows rows) {
        int known = run.events().get(0).seq() - 1;
        Scorecard cached = inPlay.remove(game);
        Scorecard card = cached != null && cached.version() == known ? cached : null;
        List<StoredEvent> events = new ArrayList<>(card == null && known > 0 ? log.of(game, 0, known) : List.of());
        events.addAll(run.events());
        try {
            for (StoredEvent event : events) {
                card = Scorecard.fold(card, event);
            }
            rows.add(Objects.requireNonNull(card), run.firstPosition());
            if (card.status() == Status.PLAYING) {
                inPlay.put(game, card);
            }
        } catch (RuntimeException e) {
            LOG.warn("Game {} is left out of history and the boards: {}", game, e.getMessage());
            rows.addBroken(game, String.valueOf(e.getMessage()));
        }
    }
}
