package dev.scorebook.query.boards;

import dev.scorebook.api.Dates;
import dev.scorebook.api.Ids;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.query.results.ResultChanges;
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

    private final ResultChanges changes;
    private final Positions positions;
    private final Leaderboards leaderboards;
    private final Clock clock;

    BoardPast(ResultChanges changes, Positions positions, Leaderboards leaderboards, Clock clock) {
        this.changes = changes;
        this.positions = positions;
        this.leaderboards = leaderboards;
        this.clock = clock;
    }

    /** @param shown rows of the board in this scope */
    public Moment around(
            Boards.Entry entry, Leaderboards.Scope scope, Map<String, String> facets, List<Leaderboards.Row> shown) {
        String kind = entry.rules().kind();
        UUID group = Ids.parse(Objects.requireNonNullElse(scope.group(), "")).orElse(null);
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
                && changes.upTo(weekBefore, kind, group).isPresent()) {
            leaderboards
                    .ranksAt(
                            weekBefore,
                            entry,
                            scope,
                            facets,
                            shown.stream().map(row -> row.player().id()).toList())
                    .ifPresent(ranks -> {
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
                dayOf(changes.upTo(position, kind, group))
                        .flatMap(day -> dayOf(changes.upTo(positions.atEndOf(day.minusDays(1)), kind, group)))
                        .orElse(null),
                dayOf(changes.after(position, kind, group))
                        .filter(today::isAfter)
                        .orElse(null),
                moves,
                newcomers);
    }

    private Optional<LocalDate> dayOf(Optional<Long> position) {
        return position.flatMap(positions::timeOf).map(time -> LocalDate.ofInstant(time, clock.getZone()));
    }
}
