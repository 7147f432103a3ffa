package dev.scorebook.standings;

import dev.scorebook.game.Status;
import dev.scorebook.groups.Group;
import dev.scorebook.players.Player;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Rules;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The conditions of a query on the projections, in which the table is called {@code r}. Values are always bound. */
public final class Where {
    private final List<String> conditions = new ArrayList<>(List.of("true"));
    private final List<Object> values = new ArrayList<>();

    Where and(String condition, Object... bound) {
        conditions.add(condition);
        values.addAll(List.of(bound));
        return this;
    }

    public Where kind(@Nullable String kind) {
        return kind == null || kind.isEmpty()
                ? this
                : and("r.kind = ?", Kinds.named(kind).kind());
    }

    public Where status(String status) {
        return status.isEmpty() ? this : and("r.status = ?", Status.of(status).id());
    }

    /** One row for each game. */
    public Where firstSeats() {
        return and("r.seat = 0");
    }

    Where finished(Rules rules) {
        return kind(rules.kind()).and("r.status = 'finished'");
    }

    /** Includes the games of anyone merged into the player. */
    public Where player(Player player) {
        return player(player.id());
    }

    Where player(UUID player) {
        return and("r.player = any(array(select id from players where counts_as = ?))", player);
    }

    /** @param group null for games in any group or none */
    public Where group(@Nullable Group group) {
        return group == null ? this : and("r.group_id = ?", group.id());
    }

    public Where disputed() {
        return and("r.disputed");
    }

    public Where within(Days days, ZoneId zone) {
        if (days.first() != null) {
            and("r.played_at >= ?", days.first().atStartOfDay(zone).toOffsetDateTime());
        }
        if (days.last() != null) {
            and("r.played_at < ?", days.last().plusDays(1).atStartOfDay(zone).toOffsetDateTime());
        }
        return this;
    }

    /** @param asked a request's parameters, of which those that name one of the kind's facets apply. An unfinished game has no tally, and passes */
    public Where facets(Rules rules, Map<String, String> asked) {
        Options options = new Options(asked);
        for (Rules.Facet facet : rules.facets()) {
            if (!asked.getOrDefault(facet.name(), "").isEmpty()) {
                options.choice(facet.name(), facet.values())
                        .ifPresent(value -> and("(r.tally is null or r.tally ->> ? = ?)", facet.name(), value));
            }
        }
        return this;
    }

    String sql() {
        return String.join(" and ", conditions);
    }

    /** The bound values, and then those of the query's later placeholders. */
    List<Object> values(Object... later) {
        return Stream.concat(values.stream(), Arrays.stream(later)).toList();
    }
}
