package dev.scorebook.competition.season;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a bracket through from its results. A fixture that has begun keeps its sides, whatever changes before it. */
final class KnockoutFixtures {
    private final Facts facts;
    private final CompetitionState state;
    private final Bracket bracket;
    private final List<Integer> seeds;
    private final Map<FixtureId, Fixture> done = new LinkedHashMap<>();

    /** The fixtures whose recorded sides hold: those that have begun, and those that lead to one that has. */
    private final Map<FixtureId, List<Integer>> held = new HashMap<>();

    KnockoutFixtures(Facts facts, Bracket bracket) {
        this.facts = facts;
        this.state = facts.state();
        this.bracket = bracket;
        this.seeds = state.numbers();
        List<Bracket.Tie> ties = bracket.ties();
        for (int last = ties.size() - 1; last >= 0; last--) {
            FixtureId id = ties.get(last).id();
            List<Integer> sides = state.entriesOf(id).sides();
            if (sides != null
                    && (result(ties.get(last), sides).hasBegun()
                            || bracket.fedBy(id).stream().anyMatch(fed -> held.containsKey(fed.id())))) {
                held.put(id, sides);
            }
        }
    }

    List<Fixture> all(Elimination elimination) {
        for (Bracket.Tie tie : bracket.ties()) {
            if (elimination.isPlayed(tie.id(), done)) {
                done.put(tie.id(), play(tie));
            }
        }
        return List.copyOf(done.values());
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
            return Fixture.waiting(tie, sides);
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
                    return result.won() ? sides.get(side) : other(entrants, sides.get(side));
                }
            }
        }
        return null;
    }

    private @Nullable Integer entrantFrom(Bracket.Source source) {
        if (source instanceof Bracket.Seed seed) {
            return seeds.get(seed.seed() - 1);
        }
        Bracket.Result result = (Bracket.Result) source;
        Fixture before = Objects.requireNonNull(done.get(result.fixture()));
        Integer through = before.through();
        return through == null || result.won() ? through : other(before.entrants(), through);
    }

    /** One game decides. After a tie or a draw, the next slot does. */
    private Fixture result(Bracket.Tie tie, List<Integer> entrants) {
        FixtureEntries recorded = state.entriesOf(tie.id());
        FixtureEntries entries = entrants.equals(recorded.sides()) ? recorded : FixtureEntries.NONE;
        Scoring scoring = state.scoring(tie.round());
        for (int slot = 1; ; slot++) {
            int slots = slot;
            List<Side> sides = entrants.stream()
                    .map(entrant -> scoring.side(facts, entries, entrant, slots))
                    .toList();
            Drawn drawn = new Drawn(tie.id(), tie.round(), entries, sides, null);
            Set<Integer> winners = scoring.winners(drawn, facts, slot);
            if (winners.size() < 2) {
                Integer forfeit = entries.forfeit();
                Integer winner = forfeit != null
                        ? other(entrants, forfeit)
                        : winners.stream().findFirst().orElse(null);
                return drawn.scored(facts, winner != null, sides, winner, slot);
            }
        }
    }

    private static Integer other(List<Integer> entrants, int one) {
        return entrants.get(1 - entrants.indexOf(one));
    }
}
