package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Which places of a table lead on to the next stage, and who has them. Those who have withdrawn have none. */
public final class Cut {

    /**
     * Entrants who are level.
     *
     * @param places that they share, such as {@code A2} and {@code A3}
     */
    public record Level(List<Integer> entrants, List<String> places) {}

    /** @param in who would go on now, and {@code out} who no longer would */
    public record Difference(List<Integer> in, List<Integer> out) {
        public boolean isEmpty() {
            return in.isEmpty() && out.isEmpty();
        }
    }

    private final Standings standings;
    private final List<String> pools;
    private final List<Level> levels = new ArrayList<>();

    public Cut(Standings standings) {
        this.standings = standings;
        CompetitionState state = standings.season().state();
        pools = state.pools().isEmpty()
                ? List.of("")
                : IntStream.range(0, state.pools().size())
                        .mapToObj(Pools::letter)
                        .toList();
        List<? extends StandingsRow.OfEntrant> table = standings.of(null, null);
        for (String pool : pools) {
            Map<Integer, List<Integer>> byRank = new TreeMap<>();
            for (StandingsRow.OfEntrant row : table) {
                if (row.rank() != null
                        && !state.withdrawn().contains(row.entrant())
                        && pool.equals(Objects.toString(state.poolOf(row.entrant()), ""))) {
                    byRank.computeIfAbsent(row.rank(), rank -> new ArrayList<>())
                            .add(row.entrant());
                }
            }
            int above = 0;
            for (List<Integer> level : byRank.values()) {
                levels.add(new Level(
                        level,
                        IntStream.rangeClosed(above + 1, above + level.size())
                                .mapToObj(place -> pool + place)
                                .toList()));
                above += level.size();
            }
        }
    }

    /** The most that can go on from each pool. */
    public int most() {
        return (int) pools.stream()
                .mapToLong(pool -> levels.stream()
                        .flatMap(level -> level.places.stream())
                        .filter(place -> place.startsWith(pool))
                        .count())
                .min()
                .orElse(0);
    }

    /** From the top of each pool, one pool after the other. */
    public List<Level> levels() {
        return levels;
    }

    /** The first places of all pools, then the second ones, and so on. */
    public List<String> top(int each) {
        Defaults.within("top", each, 1, Math.max(1, most()));
        return IntStream.rangeClosed(1, each)
                .boxed()
                .flatMap(place -> pools.stream().map(pool -> pool + place))
                .toList();
    }

    /** The ties that these places go through. */
    public List<Level> tiesAcross(Collection<String> places) {
        return levels.stream()
                .filter(level -> !places.containsAll(level.places) && !Collections.disjoint(places, level.places))
                .toList();
    }

    /** @param order each a place, or an entrant's number */
    List<Integer> entrants(List<?> order) {
        List<Integer> entrants = new ArrayList<>();
        for (Object named : order) {
            int entrant =
                    named instanceof Integer number ? requireStaying(number) : holder(String.valueOf(named), order);
            if (entrants.contains(entrant) || Collections.frequency(order, named) > 1) {
                throw Refusal.badRequest(
                                "{0} is named twice",
                                "{0}이(가) 두 번 들어 있습니다",
                                Phrase.quote(standings.names().apply(entrant)))
                        .about("order");
            }
            entrants.add(entrant);
        }
        return entrants;
    }

    private int requireStaying(int entrant) {
        CompetitionState state = standings.season().state();
        if (!state.numbers().contains(entrant) || state.withdrawn().contains(entrant)) {
            throw Refusal.badRequest("there is no entrant {0}, or it has withdrawn", "{0}번 참가자는 없거나 중도 포기했습니다", entrant)
                    .about("order");
        }
        return entrant;
    }

    /** Those who are level and all go on take their places in the order of their numbers. */
    private int holder(String place, List<?> order) {
        Level level = levels.stream()
                .filter(one -> one.places.contains(place))
                .findFirst()
                .orElseThrow(() -> Refusal.badRequest(
                                "the table has no place {0}; name a pool and a place, as in A1, or an entrant's number",
                                "순위표에 {0} 자리는 없습니다. A1처럼 조와 순위를 적거나 참가자 번호를 적으세요", Phrase.quote(place))
                        .about("order"));
        List<String> wanted = level.places.stream().filter(order::contains).toList();
        List<Integer> left = level.entrants.stream()
                .filter(entrant -> !order.contains(entrant))
                .toList();
        if (left.size() > wanted.size()) {
            throw Refusal.Code.CONFLICT.because(
                    "{0} are level for place {1}, and not all of them go on; say who does in {2}",
                    "{0}이(가) {1} 자리에서 동률입니다. 누가 올라가는지 {2}에 정해 주세요",
                    left.stream().map(standings.names()::apply).collect(Collectors.joining(", ")),
                    level.places.get(0),
                    Wording.field("order"));
        }
        return (left.size() == wanted.size() ? left : level.entrants).get(wanted.indexOf(place));
    }

    CompetitionEvent.Qualified record(List<Integer> entrants, List<String> places) {
        return new CompetitionEvent.Qualified(
                entrants,
                places,
                having(level -> places.containsAll(level.places)),
                having(level -> !Collections.disjoint(places, level.places)));
    }

    private List<Integer> having(Predicate<Level> test) {
        return levels.stream()
                .filter(test)
                .flatMap(level -> level.entrants.stream())
                .toList();
    }

    /** What has changed since they went on. Someone who was passed over or let in on purpose is no change. */
    public Difference since(CompetitionEvent.Qualified then) {
        CompetitionEvent.Qualified now = record(then.entrants(), then.places());
        List<Integer> out = then.entrants().stream()
                .filter(entrant ->
                        then.possible().contains(entrant) && !now.possible().contains(entrant))
                .toList();
        return new Difference(
                (out.isEmpty() ? now.sure() : now.possible())
                        .stream()
                                .filter(entrant -> !then.entrants().contains(entrant)
                                        && !then.sure().contains(entrant))
                                .toList(),
                out);
    }
}
