package dev.scorebook.query.boards;

import dev.scorebook.api.Dates;
import dev.scorebook.api.Ids;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.query.results.ResultTables;
import dev.scorebook.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A board's way through its past: the days on which it changed, and who has moved on it. */
@Component
public final class BoardPast {
    private static final int DAYS_BACK = 7;

    /** To mark who has moved, last week's board is worked out whole. */
    private static final int MOST_PLAYERS = 100_000;

    /** Where in the log some results changed: at their games' last events, and at those of their past. */
    private static final String CHANGE = """
            select {ofTwo}((select {ofMany}(changed) from {schema}.games where status <> 'abandoned' and changed {wanted}),
                (select {ofMany}(position) from {schema}.past where ranked and position {wanted}))""";

    /**
     * @param time of the moment shown; null for now, and before the first event
     * @param earlier the last day before this one's on which a result was stored or changed
     * @param later the next such day; null if there is none before today
     * @param moves how many ranks each player has risen in the week before
     * @param newcomers those who were not on the board a week before. Empty if nobody was
     */
    public record Moment(
            @Nullable Instant time,
            @Nullable LocalDate earlier,
            @Nullable LocalDate later,
            Map<UUID, Integer> moves,
            Set<UUID> newcomers) {}

    private final ResultTables tables;
    private final Positions positions;
    private final Leaderboards leaderboards;
    private final Clock clock;

    BoardPast(ResultTables tables, Positions positions, Leaderboards leaderboards, Clock clock) {
        this.tables = tables;
        this.positions = positions;
        this.leaderboards = leaderboards;
        this.clock = clock;
    }

    /** @param shown rows of the board in this scope */
    public Moment around(
            Boards.Entry entry, Leaderboards.Scope scope, Map<String, String> facets, List<Leaderboards.Row> shown) {
        UUID group = Ids.parse(Objects.requireNonNullElse(scope.group(), "")).orElse(null);
        Sql games = Sql.of("kind = ?", entry.rules().kind()).andIfGiven("group_id = ?", group);
        String asked = Objects.requireNonNullElse(scope.asOf(), "").strip();
        Long moment = positions.asOf(asked);
        long position = Objects.requireNonNullElse(moment, Long.MAX_VALUE);
        Instant time = moment == null
                ? null
                : asked.matches("[0-9]+")
                        ? positions.timeOf(moment).orElse(null)
                        : Dates.moment("asOf", asked, clock.getZone());
        LocalDate today = LocalDate.now(clock);
        long weekBefore = positions.atEndOf(
                (time == null ? today : LocalDate.ofInstant(time, clock.getZone())).minusDays(DAYS_BACK));
        Map<UUID, Integer> moves = new HashMap<>();
        Set<UUID> newcomers = new HashSet<>();
        if (!shown.isEmpty()
                && leaderboards.size(entry, scope, facets) <= MOST_PLAYERS
                && lastChange(weekBefore, games).isPresent()) {
            List<UUID> players = shown.stream().map(row -> row.player().id()).toList();
            leaderboards.ranksAt(weekBefore, entry, scope, facets, players).ifPresent(ranks -> {
                for (Leaderboards.Row row : shown) {
                    Integer was = ranks.get(row.player().id());
                    if (was == null) {
                        newcomers.add(row.player().id());
                    } else if (was != row.rank()) {
                        moves.put(row.player().id(), was - row.rank());
                    }
                }
            });
        }
        return new Moment(
                time,
                dayOf(lastChange(position, games))
                        .flatMap(day -> dayOf(lastChange(positions.atEndOf(day.minusDays(1)), games)))
                        .orElse(null),
                dayOf(nextChange(position, games)).filter(today::isAfter).orElse(null),
                moves,
                newcomers);
    }

    private Optional<Long> lastChange(long upTo, Sql games) {
        return change("greatest", "max", Sql.of("<= ? and ?", upTo, games));
    }

    private Optional<Long> nextChange(long after, Sql games) {
        return change("least", "min", Sql.of("> ? and ?", after, games));
    }

    private Optional<Long> change(String ofTwo, String ofMany, Sql wanted) {
        Sql nearest = Sql.of(CHANGE)
                .with("ofTwo", Sql.of(ofTwo))
                .with("ofMany", Sql.of(ofMany))
                .with("wanted", wanted);
        return tables.query("?", nearest).query(Long.class).optional();
    }

    private Optional<LocalDate> dayOf(Optional<Long> position) {
        return position.flatMap(positions::timeOf).map(time -> LocalDate.ofInstant(time, clock.getZone()));
    }
}
