package dev.scorebook.competition.season;

import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Who goes on from a competition to its next stage or season.
 *
 * @param entrants in the order of their new seeds
 */
public record Sequel(CompetitionEvent.Follows follows, List<Summary.Team> entrants) {

    /**
     * @param top how many from the table, or from each pool
     * @param order each a place such as {@code A1}, or an entrant's number. With no {@code top} either, it is the next season
     */
    public static Sequel of(Standings before, Format next, @Nullable Integer top, @Nullable List<?> order) {
        Season season = before.season();
        UUID id = season.state().id();
        if (top == null && order == null) {
            List<Integer> staying = season.state().numbers().stream()
                    .filter(entrant -> !season.state().withdrawn().contains(entrant))
                    .toList();
            return new Sequel(new CompetitionEvent.Follows(id, null), carried(before, next, staying));
        }
        if (!season.status().equals("finished")) {
            throw Refusal.Code.CONFLICT.because(
                    "this stage is not finished, so it is not known yet who goes on",
                    "이 단계가 끝나지 않아 누가 올라가는지 아직 알 수 없습니다");
        }
        Cut cut = new Cut(before);
        List<String> places = top != null
                ? cut.top(top)
                : Objects.requireNonNull(order).stream()
                        .filter(String.class::isInstance)
                        .map(String.class::cast)
                        .toList();
        List<Integer> qualifiers = cut.entrants(order != null ? order : places);
        List<Integer> bracket = next.seedsFromTheTop(qualifiers.size());
        List<Integer> seeds =
                order != null ? Seeding.asNamed(qualifiers, bracket) : Seeding.fromPools(before, qualifiers, bracket);
        return new Sequel(new CompetitionEvent.Follows(id, cut.record(seeds, places)), carried(before, next, seeds));
    }

    /**
     * The order that seeds the top as usual, once the ties across the cut are split.
     *
     * @param chosen from each of those ties, as many as it has places for
     */
    public static List<Integer> order(
            Standings before, IntFunction<List<Integer>> seedsFromTheTop, int top, Collection<Integer> chosen) {
        Cut cut = new Cut(before);
        List<String> places = cut.top(top);
        List<Object> named = new ArrayList<>(places);
        for (Cut.Level tie : cut.tiesAcross(places)) {
            Iterator<String> free = tie.places().iterator();
            tie.entrants().stream()
                    .filter(chosen::contains)
                    .forEach(entrant -> named.set(places.indexOf(free.next()), entrant));
        }
        List<Integer> bracket = seedsFromTheTop.apply(places.size());
        List<Integer> seeds = Seeding.fromPools(before, cut.entrants(named), bracket);
        return bracket.size() == seeds.size()
                ? bracket.stream().map(seed -> seeds.get(seed - 1)).toList()
                : seeds;
    }

    private static List<Summary.Team> carried(Standings before, Format next, List<Integer> entrants) {
        Season season = before.season();
        CompetitionState state = season.state();
        Map<UUID, Integer> closing = new HashMap<>();
        if (season.format().keepsAverages(state.kind())) {
            before.bowlers(season.lastRoundBegun()).stream()
                    .filter(bowler -> bowler.tally().games() > 0)
                    .forEach(bowler -> closing.put(bowler.player(), bowler.average()));
        }
        Map<Integer, Summary.Team> teams =
                Summary.teams(season).stream().collect(Collectors.toMap(Summary.Team::entrant, team -> team));
        List<Summary.Team> going = entrants.stream().map(teams::get).toList();
        // A knockout has no reserves, and its sides are all of one size.
        boolean uneven =
                going.stream().map(team -> team.players().size()).distinct().count() > 1;
        int most = next.playsOffTies() && uneven
                ? Objects.requireNonNullElse(state.terms(1).teamSize(), Integer.MAX_VALUE)
                : Integer.MAX_VALUE;
        return going.stream()
                .map(team -> new Summary.Team(
                        team.entrant(),
                        team.label(),
                        team.players().stream()
                                .limit(most)
                                .map(member -> new Member(
                                                member.player(),
                                                closing.get(member.player()),
                                                null,
                                                null,
                                                null,
                                                null,
                                                null)
                                        .over(member))
                                .toList(),
                        false,
                        state.entrant(team.entrant()).pool()))
                .toList();
    }
}
