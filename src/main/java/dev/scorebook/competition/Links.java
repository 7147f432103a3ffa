package dev.scorebook.competition;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.club.players.Caller;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Rights;
import dev.scorebook.competition.season.Season;
import dev.scorebook.game.GameLinks;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Database;
import dev.scorebook.store.Remembered;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.Head;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Finds a game's fixture in the log itself, by an index on the events that link and unlink. */
@Component
final class Links implements GameLinks {
    static final String EVENTS = "type in ('GameLinked', 'GameUnlinked')";

    private final JdbcClient jdbc;
    private final Head head;
    private final Seasons seasons;
    private final Remembered<Cache<UUID, Optional<Link>>> recent;

    private volatile long seen;

    Links(JdbcClient jdbc, EventLog log, Head head, Seasons seasons, Database database) {
        this.seasons = seasons;
        this.jdbc = jdbc;
        this.head = head;
        recent = new Remembered<>(
                database,
                () -> Caffeine.newBuilder()
                        .maximumSize(20_000)
                        .executor(Runnable::run)
                        .build());
        seen = log.head();
    }

    @Override
    public Map<UUID, Link> of(Collection<UUID> games) {
        Map<UUID, Link> links = new HashMap<>();
        String[] ids = games.stream().map(UUID::toString).toArray(String[]::new);
        // PostgreSQL plans afresh for each array of unknown length, which takes longer than looking up one game.
        boolean one = ids.length == 1;
        jdbc.sql("select asked::uuid, game, type, data ->> 'fixture', (data ->> 'slot')::integer from unnest("
                        + (one ? "array[?::text]" : "?::text[]") + ") asked,"
                        + " lateral (select * from events where data ->> 'game' = asked and " + EVENTS
                        + " offset 0) e order by position")
                .param(one ? ids[0] : ids)
                .query(row -> {
                    if (row.getString(3).equals("GameLinked")) {
                        links.put(
                                row.getObject(1, UUID.class),
                                new Link(row.getObject(2, UUID.class), row.getString(4), row.getInt(5)));
                    } else {
                        links.remove(row.getObject(1, UUID.class));
                    }
                });
        return links;
    }

    @Override
    public boolean sharesFixture(UUID game, Caller player) {
        return holds(game, player, Rights::playsIn);
    }

    @Override
    public boolean isCaptain(UUID game, Caller player) {
        return holds(game, player, Rights::isCaptainIn);
    }

    @Override
    public Optional<Phrase> titleOf(Link link) {
        return seasons.unlessBroken(link.id())
                .filter(season -> season.format().pairsSides())
                .map(season -> season.titleOf(season.fixture(link.fixture())));
    }

    private boolean holds(UUID game, Caller player, BiPredicate<Rights, Fixture> right) {
        return of(game).flatMap(link -> seasons.unlessBroken(link.id())
                        .filter(season -> !season.state().cancelled())
                        .map(season -> right.test(new Rights(season, player), season.fixture(link.fixture()))))
                .orElse(false);
    }

    @Override
    public Optional<Link> remembered(UUID game) {
        return Objects.requireNonNull(recent.get().get(game, this::of));
    }

    @Override
    public Scorecard starting(UUID game, Supplier<Scorecard> start) {
        // Beforehand, so that a link made straight after the start is not overwritten.
        recent.get().asMap().putIfAbsent(game, Optional.empty());
        try {
            return start.get();
        } catch (RuntimeException e) {
            recent.get().invalidate(game);
            throw e;
        }
    }

    @Override
    public boolean wasEverLinked(UUID game) {
        return timesLinked(game) > 0;
    }

    private int timesLinked(UUID game) {
        return jdbc.sql("select count(*) filter (where type = 'GameLinked') from events where data ->> 'game' = ? and "
                        + EVENTS)
                .param(game.toString())
                .query(Integer.class)
                .single();
    }

    /** For a game that is to be linked: how often it has been before. */
    int requireFree(UUID game) {
        int before = timesLinked(game);
        of(game).ifPresent(link -> {
            Season season = seasons.now(link.id());
            throw Refusal.Code.CONFLICT.because(
                    "that game is already part of {0} of competition {1}",
                    "그 게임은 이미 대회 {1}의 {0}에 들어 있습니다", season.titleOf(season.fixture(link.fixture())), link.id());
        });
        return before;
    }

    /** One query a second while events come, where each game in play would otherwise have to ask for itself. */
    @Scheduled(initialDelay = 1000, fixedDelay = 1000)
    void forgetWhatOtherNodesChanged() {
        try {
            long newest = head.position();
            if (newest > seen) {
                recent.get()
                        .invalidateAll(
                                jdbc.sql("select (data ->> 'game')::uuid from events where position > ? and " + EVENTS)
                                        .param(seen)
                                        .query(UUID.class)
                                        .list());
            }
            seen = newest;
        } catch (DataAccessException e) {
            LoggerFactory.getLogger(Links.class).debug("Left for the next second", e);
        }
    }

    void forget(List<CompetitionEvent> events) {
        for (CompetitionEvent event : events) {
            if (event instanceof CompetitionEvent.GameLinked linked) {
                recent.get().invalidate(linked.game());
            } else if (event instanceof CompetitionEvent.GameUnlinked unlinked) {
                recent.get().invalidate(unlinked.game());
            }
        }
    }
}
