package dev.scorebook.results;

import dev.scorebook.projection.Freshness;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds the finished games in which a player had a given score on a given day. */
@Component
public final class SameScores {

    /** @param player as the events have it */
    public record Wanted(UUID player, LocalDate day, int score) {}

    public record Found(UUID game, @Nullable UUID group) {}

    private final ResultTables tables;

    SameScores(ResultTables tables) {
        this.tables = tables;
    }

    /** In the order they were stored. */
    public Map<Wanted, List<Found>> among(String kind, List<Wanted> wanted, Freshness freshness) {
        tables.await(freshness);
        Map<Wanted, List<Found>> found = new HashMap<>();
        tables.jdbc()
                .sql("select w.number, r.game, r.group_id"
                        + " from unnest(?::uuid[], ?::timestamptz[], ?::timestamptz[], ?) with ordinality w(player, since, until, score, number),"
                        + " lateral (select * from " + ResultTables.SEATS
                        + " r where r.player = w.player and r.played_at >= w.since and r.played_at < w.until offset 0) r"
                        + " where r.score = w.score and r.kind = ? and r.status = 'finished' order by r.started")
                .params(
                        wanted.stream().map(Wanted::player).toArray(UUID[]::new),
                        wanted.stream().map(one -> start(one.day())).toArray(String[]::new),
                        wanted.stream().map(one -> start(one.day().plusDays(1))).toArray(String[]::new),
                        wanted.stream().mapToInt(Wanted::score).toArray(),
                        kind)
                .query(row -> {
                    found.computeIfAbsent(wanted.get(row.getInt(1) - 1), none -> new ArrayList<>())
                            .add(new Found(row.getObject(2, UUID.class), row.getObject(3, UUID.class)));
                });
        return found;
    }

    private String start(LocalDate day) {
        return day.atStartOfDay(tables.zone()).toInstant().toString();
    }
}
