package dev.scorebook.competition.season;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a bracket through from its results. A fixture that has begun keeps its sides, whatever changes before it. */
final class KnockoutFixtures {
    private final Facts facts;
    private final CompetitionState state;
    private final Bracket bracket;
    private final List<CompetitionState.Entrant> seeds;
    private final Map<String, Fixture> done = new LinkedHashMap<>();

    /** The fixtures whose recorded sides hold: those that have begun, and those that lead to one that has. */
    private final Map<String, List<Integer>> held = new HashMap<>();

    KnockoutFixtures(Facts facts, Bracket bracket) {
        this.facts = facts;
        this.state = facts.state();
        this.bracket = bracket;
        this.seeds = List.copyOf(state.entrants());
        for (int last = bracket.ties().size() - 1; last >= 0; last--) {
            String id = bracket.ties().get(last).id();
            FixtureEntries entries = state.entriesOf(id);
            List<Integer> sides = entries.sides();
            if (sides != null
                    && (result(bracket.ties().get(last), sides).hasBegun()
                            || bracket.fedBy(id).stream().anyMatch(fed -> held.containsKey(fed.id())))) {
                held.put(id, sides);
            }
        }
    }

    List<Fixture> all() {
        for (Bracket.Tie tie : bracket.ties()) {
            if (!tie.id().equals(Bracket.RESET) || isResetNeeded()) {
                done.put(tie.id(), play(tie));
            }
        }
        return List.copyOf(done.values());
    }

    private boolean isResetNeeded() {
        Fixture last = Objects.requireNonNull(done.get(Bracket.FINAL));
        return last.through() != null
                && last.through().equals(last.sides().get(1).entrant());
    }

    private Fixture play(Bracket.Tie tie) {
        List<Side> sides = tie.sources().stream()
                .map(source -> Side.of(entrantFrom(source)))
                .toList();
        List<Integer> entrants = held.getOrDefault(
                tie.id(),
                sides.stream()
                        .flatMap(side -> Stream.ofNullable(side.entrant()))
                        .toList());
        if (entrants.size() < 2) {
            return new Fixture(
                    tie.id(),
                    tie.round(),
                    Fixture.Progress.WAITING,
                    sides,
                    null,
                    List.of(),
                    1,
                    null,
                    null,
                    null,
                    false);
        }
        Fixture fixture = result(tie, entrants);
        CompetitionEvent.ConflictSettled kept = state.entriesOf(tie.id()).kept();
        if (kept != null && Objects.equals(kept.result(), fixture.winner()) && entrants.contains(kept.winner())) {
            return fixture.movingOn(kept.winner(), false);
        }
        Integer movedOn = movedOn(tie, entrants);
        return movedOn == null
                ? fixture.movingOn(fixture.winner(), false)
                : fixture.movingOn(movedOn, !movedOn.equals(fixture.winner()));
    }

    /** Who must have won, going by the sides of a later fixture that holds. */
    private @Nullable Integer movedOn(Bracket.Tie tie, List<Integer> entrants) {
        for (Bracket.Tie fed : bracket.fedBy(tie.id())) {
            List<Integer> sides = held.getOrDefault(fed.id(), List.of());
            for (int side = 0; side < sides.size(); side++) {
                if (fed.sources().get(side) instanceof Bracket.Result result
                        && result.fixture().equals(tie.id())
                        && entrants.contains(sides.get(side))) {
                    return result.won() ? sides.get(side) : entrants.get(1 - entrants.indexOf(sides.get(side)));
                }
            }
        }
        return null;
    }

    private @Nullable Integer entrantFrom(Bracket.Source source) {
        if (source instanceof Bracket.Seed seed) {
            return seeds.get(seed.seed() - 1).number();
        }
        Bracket.Result result = (Bracket.Result) source;
        Fixture before = Objects.requireNonNull(done.get(result.fixture()));
        Integer through = before.through();
        return through == null || result.won()
                ? through
                : before.entrants().get(1 - before.entrants().indexOf(through));
    }

    /** One game decides. After a tie or a draw, the next slot does. */
    private Fixture result(Bracket.Tie tie, List<Integer> entrants) {
        FixtureEntries recorded = state.entriesOf(tie.id());
        FixtureEntries entries = entrants.equals(recorded.sides()) ? recorded : FixtureEntries.NONE;
        List<CompetitionEvent.GameLinked> games = facts.games(entries);
        for (int slot = 1; ; slot++) {
            List<Side> sides = sides(entries, entrants, slot);
            Set<Integer> winners = state.byTotals() ? winnersByTotals(sides, slot) : winnersByWins(games, slot);
            if (winners.size() < 2) {
                Integer forfeit = entries.forfeit();
                Integer winner = forfeit != null
                        ? entrants.get(1 - entrants.indexOf(forfeit))
                        : winners.stream().findFirst().orElse(null);
                boolean begun =
                        !games.isEmpty() || sides.stream().flatMap(Side::cells).anyMatch(Cell::entered);
                return new Fixture(
                        tie.id(),
                        tie.round(),
                        Fixture.Progress.of(winner != null, begun),
                        sides,
                        winner,
                        games,
                        slot,
                        forfeit,
                        null,
                        null,
                        false);
            }
        }
    }

    private List<Side> sides(FixtureEntries entries, List<Integer> entrants, int slots) {
        return entrants.stream()
                .map(entrant -> state.byTotals()
                        ? facts.side(
                                entries,
                                entrant,
                                state.entrant(entrant).players().size(),
                                slots)
                        : Side.of(entrant))
                .toList();
    }

    private static Set<Integer> winnersByTotals(List<Side> sides, int slot) {
        if (!sides.stream().flatMap(side -> side.slot(slot - 1).stream()).allMatch(Cell::isSettled)) {
            return Set.of();
        }
        Integer ahead = Fixture.ahead(sides, side -> side.totals().get(slot - 1));
        return ahead != null
                ? Set.of(ahead)
                : sides.stream().map(side -> Terms.or0(side.entrant())).collect(Collectors.toSet());
    }

    private Set<Integer> winnersByWins(List<CompetitionEvent.GameLinked> games, int slot) {
        return games.stream()
                .filter(link -> link.slot() == slot)
                .findFirst()
                .map(facts::winnersOf)
                .orElse(Set.of());
    }
}
