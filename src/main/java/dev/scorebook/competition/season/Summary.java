package dev.scorebook.competition.season;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the API says of a competition, without its names or its entrants. It is small enough to keep for a list.
 *
 * @param rules as the last change has left them
 */
public record Summary(
        UUID id,
        String format,
        String kind,
        Map<String, Object> options,
        @Nullable UUID group,
        LocalDate startsOn,
        int version,
        String status,
        Terms rules,
        List<RuleChange> ruleChanges,
        @Nullable String seeding,
        CompetitionEvent.@Nullable Follows follows) {

    public record RuleChange(int fromRound, String reason) {}

    /** @param label what its name, if it has one, is kept under */
    public record Team(
            int entrant,
            UUID label,
            List<Member> players,
            boolean withdrawn,
            @Nullable String pool) {}

    public static Summary of(Season season) {
        CompetitionState state = season.state();
        CompetitionEvent.CompetitionCreated created = state.created();
        return new Summary(
                state.id(),
                created.format(),
                created.kind(),
                created.options(),
                created.group(),
                state.dateOf(1),
                state.version(),
                season.status(),
                state.terms(Integer.MAX_VALUE),
                state.changes().stream()
                        .map(change -> new RuleChange(change.fromRound(), change.reason()))
                        .toList(),
                created.seeding(),
                created.follows());
    }

    public static List<Team> teams(Season season) {
        return season.state().entrants().stream()
                .map(entrant -> new Team(
                        entrant.number(),
                        entrant.label(),
                        season.facts().roster(entrant.number()).stream()
                                .map(season.averages()::member)
                                .toList(),
                        season.state().withdrawn().contains(entrant.number()),
                        season.state().poolOf(entrant.number())))
                .toList();
    }
}
