package dev.scorebook.standings;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.store.EventLog;
import dev.scorebook.store.Logged;
import dev.scorebook.store.StoredEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Brings one schema of projections up to date. It folds each game once a batch, in the caller's transaction. */
final class Projector {
    private static final Logger LOG = LoggerFactory.getLogger(Projector.class);
    private static final int MOST_EVENTS_IN_PLAY = 100_000;

    /** One game's events within a batch. */
    private record Run(long firstPosition, List<StoredEvent> events) {}

    private final String schema;
    private final JdbcClient jdbc;
    private final EventLog log;
    private final Map<UUID, Scorecard> inPlay = Caffeine.newBuilder()
            .maximumWeight(MOST_EVENTS_IN_PLAY)
            .<UUID, Scorecard>weigher((game, card) -> card.version())
            .softValues()
            .executor(Runnable::run)
            .<UUID, Scorecard>build()
            .asMap();

    Projector(String schema, JdbcClient jdbc, EventLog log) {
        this.schema = schema;
        this.jdbc = jdbc;
        this.log = log;
    }

    /** Events that the schema already has are passed over: a rebuild, or another node, may have got there first. */
    void project(List<Logged> batch) {
        long last = batch.get(batch.size() - 1).position();
        long reached = jdbc.sql("with was as (select position from " + schema + ".progress for update) update " + schema
                        + ".progress set position = greatest(was.position, ?) from was returning was.position")
                .param(last)
                .query(Long.class)
                .single();
        write(batch.stream().filter(logged -> logged.position() > reached).toList(), last);
    }

    /** Writes the games of these events as they stand after them, whatever the schema has. */
    void write(List<Logged> events, long position) {
        Map<UUID, Run> runs = new LinkedHashMap<>();
        for (Logged logged : events) {
            runs.computeIfAbsent(logged.event().game(), game -> new Run(logged.position(), new ArrayList<>()))
                    .events()
                    .add(logged.event());
        }
        Rows rows = new Rows();
        runs.forEach((game, run) -> fold(game, run, rows));
        rows.upsert(jdbc, schema, position);
    }

    /** A database failure fails the batch, which is then tried again. A game that cannot be folded fails only itself. */
    private void fold(UUID game, Run run, Rows rows) {
        int known = run.events().get(0).seq() - 1;
        Scorecard cached = inPlay.remove(game);
        Scorecard card = cached != null && cached.version() == known ? cached : null;
        List<StoredEvent> earlier = card == null && known > 0 ? log.of(game, 0, known) : List.of();
        try {
            if (!earlier.isEmpty()) {
                card = Scorecard.of(earlier);
                rows.touch(card);
            }
            for (StoredEvent event : run.events()) {
                card = Scorecard.fold(card, event);
            }
            rows.add(Objects.requireNonNull(card), run.firstPosition());
            rows.touch(card);
            if (card.status() == Status.PLAYING) {
                inPlay.put(game, card);
            }
        } catch (RuntimeException e) {
            LOG.warn("Game {} is left out of history and the boards: {}", game, e.getMessage());
            rows.addBroken(game, String.valueOf(e.getMessage()));
        }
    }
}
