package dev.scorebook.competition;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.game.GameLinks;
import dev.scorebook.rules.Refusal;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds a game's fixture in the log itself, by an index on the events that link and unlink. */
@Component
final class Links implements GameLinks {
    static final String EVENTS = "type in ('GameLinked', 'GameUnlinked')";

    private final JdbcClient jdbc;
    private final Cache<UUID, Optional<Link>> recent = Caffeine.newBuilder()
            .maximumSize(20_000)
            .expireAfterWrite(Duration.ofSeconds(5))
            .executor(Runnable::run)
            .build();

    Links(JdbcClient jdbc) {
        this.jdbc = jdbc;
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
    public Optional<Link> remembered(UUID game) {
        return Objects.requireNonNull(recent.get(game, this::of));
    }

    /** For a game that is to be linked: how often it has been before. */
    int requireFree(UUID game) {
        int before = jdbc.sql(
                        "select count(*) filter (where type = 'GameLinked') from events where data ->> 'game' = ? and "
                                + EVENTS)
                .param(game.toString())
                .query(Integer.class)
                .single();
        of(game).ifPresent(link -> {
            throw Refusal.Code.CONFLICT.because(
                    "that game is already part of fixture {0} of competition {1}",
                    "그 게임은 이미 대회 {1}의 경기 {0}에 들어 있습니다", link.fixture(), link.id());
        });
        return before;
    }

    void forget(List<CompetitionEvent> events) {
        for (CompetitionEvent event : events) {
            if (event instanceof CompetitionEvent.GameLinked linked) {
                recent.invalidate(linked.game());
            } else if (event instanceof CompetitionEvent.GameUnlinked unlinked) {
                recent.invalidate(unlinked.game());
            }
        }
    }
}
