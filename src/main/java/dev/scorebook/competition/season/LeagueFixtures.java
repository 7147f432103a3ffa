package dev.scorebook.competition.season;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out the fixtures of a league, or the one of a meet. */
final class LeagueFixtures {
    static final String MEET = "1.1";

    private record Drawn(
            String id,
            int round,
            FixtureEntries entries,
            List<Side> sides,
            @Nullable Integer lanes) {}

    private final Facts facts;
    private final CompetitionState state;
    private final List<List<Drawn>> rounds = new ArrayList<>();
    private final Averages averages;

    LeagueFixtures(Facts facts) {
        this.facts = facts;
        this.state = facts.state();
        Terms terms = state.terms(1);
        if (state.format() == CompetitionFormat.MEET) {
            FixtureEntries entries = state.entriesOf(MEET);
            rounds.add(List.of(new Drawn(
                    MEET,
                    1,
                    entries,
                    state.entrants().stream()
                            .map(entrant -> facts.side(entries, entrant.number(), 1, Terms.or0(terms.games())))
                            .toList(),
                    null)));
        }
        for (List<CompetitionEvent.Pairing> pairings : state.schedule()) {
            int round = rounds.size() + 1;
            rounds.add(IntStream.range(0, pairings.size())
                    .mapToObj(index -> drawn(round + "." + (index + 1), round, pairings.get(index), terms))
                    .toList());
        }
        averages = new Averages(
                facts,
                rounds.stream()
                        .map(round -> round.stream()
                                .flatMap(drawn -> drawn.sides().stream())
                                .flatMap(Side::cells)
                                .toList())
                        .toList());
    }

    Averages averages() {
        return averages;
    }

    List<Fixture> all() {
        boolean byTotals = state.byTotals();
        return rounds.stream()
                .flatMap(List::stream)
                .map(drawn -> byTotals ? byTotals(drawn) : byWins(drawn))
                .toList();
    }

    private Drawn drawn(String id, int round, CompetitionEvent.Pairing pairing, Terms terms) {
        FixtureEntries entries = state.entriesOf(id);
        Function<@Nullable Integer, Side> side = entrant -> entrant == null || entrant.equals(entries.forfeit())
                ? Side.of(entrant)
                : facts.side(entries, entrant, Terms.or0(terms.teamSize()), Terms.or0(terms.games()));
        Integer firstLane = terms.firstLane();
        return new Drawn(
                id,
                round,
                entries,
                List.of(side.apply(pairing.first()), side.apply(pairing.second())),
                firstLane == null ? null : Integer.valueOf(firstLane + 2 * pairing.lanes()));
    }

    private Fixture byTotals(Drawn drawn) {
        Terms terms = state.terms(drawn.round());
        List<Side> sides = drawn.sides().stream()
                .map(side -> averages.priced(side, drawn.round()))
                .toList();
        boolean finished =
                !sides.isEmpty() && sides.stream().flatMap(Side::cells).allMatch(Cell::isSettled);
        Integer winner = null;
        Terms.Points points = terms.points();
        if (finished && points != null) {
            TotalsPoints scoring = new TotalsPoints(points);
            sides = List.of(
                    scored(sides.get(0), sides.get(1), scoring, drawn.round()),
                    scored(sides.get(1), sides.get(0), scoring, drawn.round()));
            winner = Fixture.ahead(sides, side -> Terms.or0(side.halves()));
        }
        return fixture(drawn, finished, sides, winner, facts.games(drawn.entries()), Terms.or0(terms.games()));
    }

    private Side scored(Side own, Side other, TotalsPoints scoring, int round) {
        if (own.lines().isEmpty()) {
            return own.scoring(0);
        }
        return own.scoring(
                other.lines().isEmpty()
                        ? scoring.unopposed(own, averages.absent(own, round))
                        : scoring.against(own, other));
    }

    private Fixture byWins(Drawn drawn) {
        Terms terms = state.terms(drawn.round());
        Terms.Points points = Objects.requireNonNull(terms.points());
        int matches = Objects.requireNonNull(terms.card()).size();
        List<CompetitionEvent.GameLinked> games = facts.games(drawn.entries());
        Integer forfeit = drawn.entries().forfeit();
        boolean bye = drawn.sides().get(1).entrant() == null;
        List<Set<Integer>> winners = games.stream()
                .map(facts::winnersOf)
                .filter(won -> !won.isEmpty())
                .toList();
        int level = forfeit != null
                ? 0
                : (int) winners.stream().filter(won -> won.size() > 1).count();
        int[] won = drawn.sides().stream()
                .mapToInt(side -> forfeit != null
                        ? (bye || forfeit.equals(side.entrant()) ? 0 : matches)
                        : (int) winners.stream()
                                .filter(one -> one.size() == 1 && one.contains(Terms.or0(side.entrant())))
                                .count())
                .toArray();
        boolean finished = bye || forfeit != null || winners.size() == matches;
        List<Side> sides = IntStream.of(0, 1)
                .mapToObj(own -> {
                    int bonus = bye || won[own] < won[1 - own]
                            ? 0
                            : Terms.or0(won[own] > won[1 - own] ? points.win() : points.draw());
                    return new Side(
                            drawn.sides().get(own).entrant(),
                            List.of(),
                            finished
                                    ? Integer.valueOf(Terms.or0(points.match()) * (2 * won[own] + level) + 2 * bonus)
                                    : null,
                            won[own]);
                })
                .toList();
        return fixture(
                drawn, finished, sides, finished ? Fixture.ahead(sides, Side::matchesWon) : null, games, matches);
    }

    private static Fixture fixture(
            Drawn drawn,
            boolean finished,
            List<Side> sides,
            @Nullable Integer winner,
            List<CompetitionEvent.GameLinked> games,
            int slots) {
        boolean begun = !games.isEmpty() || sides.stream().flatMap(Side::cells).anyMatch(Cell::entered);
        return new Fixture(
                drawn.id(),
                drawn.round(),
                Fixture.Progress.of(finished, begun),
                sides,
                winner,
                games,
                slots,
                drawn.entries().forfeit(),
                drawn.lanes(),
                null,
                false);
    }
}
