package dev.scorebook.query.results;

import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.feed.Positions;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Makes a {@link GameFilter} of a request's parameters. */
@Component
public final class PlayerFilters {
    /** Inclusive dates, in the server's zone, and the ids of a group and of a competition. */
    public record Range(
            @Nullable String from,
            @Nullable String to,
            @Nullable String group,
            @Nullable String competition) {}

    /**
     * @param asOf a position, a time or a date: only the events stored by then count
     * @param opponent a player's id
     */
    public record Narrowing(@Nullable String asOf, @Nullable String opponent) {}

    private final Groups groups;
    private final Players players;
    private final Positions positions;
    private final CompetitionGames competitions;

    PlayerFilters(Groups groups, Players players, Positions positions, CompetitionGames competitions) {
        this.groups = groups;
        this.players = players;
        this.positions = positions;
        this.competitions = competitions;
    }

    public GameFilter theirs(String player, Range range, Narrowing narrowing, boolean fresh) {
        return everyones(range, narrowing, Freshness.asked(fresh)).playedBy(players.get(player));
    }

    public GameFilter everyones(Range range, Narrowing narrowing, Freshness freshness) {
        Long asOf = positions.asOf(narrowing.asOf());
        return GameFilter.all(freshness)
                .within(Days.between(range.from(), range.to()))
                .inGroup(groups.chosen(range.group()))
                .inCompetition(competitions.chosen(range.competition(), asOf))
                .against(players.chosen(narrowing.opponent()))
                .asOf(asOf);
    }
}
