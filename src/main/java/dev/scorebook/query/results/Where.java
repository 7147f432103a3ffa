package dev.scorebook.query.results;

import dev.scorebook.club.players.Merges;
import dev.scorebook.game.Status;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The conditions of a query on this read model, in which the table is called {@code r}. Values are always bound. */
final class Where {
    private final List<String> conditions = new ArrayList<>(List.of("true"));
    private final List<Object> values = new ArrayList<>();
    private String table;

    Where(Seats seats) {
        table = seats.sql();
        values.addAll(seats.values());
    }

    /**
     * For the table of seats, or without a player and facets for that of games too.
     *
     * @param ids all of the player's. With only one, as nearly always, the index gives their games in order
     */
    static Where of(Seats seats, GameFilter filter, @Nullable List<UUID> ids, ZoneId zone) {
        Status status = filter.sort().status();
        return new Where(seats)
                .ifGiven("r.kind = ?", filter.sort().kind())
                // In the text, because a partial index is of no use to a plan that does not know the value.
                .and(status == null ? "true" : "r.status = '" + status.id() + "'")
                .ifGiven("r.player = ?", ids != null && ids.size() == 1 ? ids.get(0) : null)
                .ifGiven("r.player = any(?)", ids != null && ids.size() != 1 ? ids.toArray(UUID[]::new) : null)
                .ifGiven("r.opponents && " + Merges.idsOf("?"), filter.people().opponent())
                .ifGiven("r.group_id = ?", filter.group())
                .and(filter.sort().onlyDisputed() ? "r.disputed" : "true")
                .shownTo(filter)
                .within(filter.days(), zone)
                .having(filter.facets());
    }

    Where and(String condition, Object... bound) {
        conditions.add(condition);
        values.addAll(List.of(bound));
        return this;
    }

    Where ifGiven(String condition, @Nullable Object value) {
        return value == null ? this : and(condition, new Object[] {value});
    }

    Where shownTo(GameFilter filter) {
        Set<UUID> readers = filter.people().readers();
        return ifGiven(
                "(r.only_for is null or r.only_for = any(?))", readers == null ? null : readers.toArray(UUID[]::new));
    }

    Where within(Days days, ZoneId zone) {
        if (days.first() != null) {
            and("r.played_at >= ?", days.first().atStartOfDay(zone).toOffsetDateTime());
        }
        if (days.last() != null) {
            and("r.played_at < ?", days.last().plusDays(1).atStartOfDay(zone).toOffsetDateTime());
        }
        return this;
    }

    Where having(Set<GameFilter.Facet> facets) {
        facets.forEach(
                facet -> and("(r.tally is null or coalesce(r.tally ->> ?, '') = ?)", facet.name(), facet.value()));
        return this;
    }

    /** Makes it a query on games, and not on their seats. */
    Where onGames() {
        table = ResultTables.GAMES;
        return this;
    }

    /** What follows a query's columns. */
    String from() {
        return " from " + table + " r where " + sql();
    }

    String sql() {
        return String.join(" and ", conditions);
    }

    /** The bound values, and then those of the query's later placeholders. */
    List<Object> values(Object... later) {
        return Stream.concat(values.stream(), Arrays.stream(later)).toList();
    }
}
