package dev.scorebook.competition.season;

import static dev.scorebook.competition.season.Fixture.NOBODY;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays a bracket through from its results. A fixture that has begun keeps its sides, whatever changes before it. */
final class KnockoutFixtures {
    private final Facts facts;
    private final CompetitionState state;
    private final Bracket bracket;
    private final Averages averages;
    private final List<Integer> seeds;
    private final Map<FixtureId, Fixture> done = new LinkedHashMap<>();

    /** The fixtures whose recorded sides hold: those that have begun, and those that lead to one that has. */
    private final Map<FixtureId, List<Integer>> held = new HashMap<>();

    KnockoutFixtures(Facts facts, Bracket bracket, Averages averages) {
        this.facts = facts;
        this.averages = averages;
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
        List<Optional<Integer>> due =
                tie.sources().stream().map(this::entrantFrom).toList();
        List<Integer> entrants = held.getOrDefault(
                tie.id(), due.stream().flatMap(Optional::stream).toList());
        if (entrants.size() < 2) {
            return Fixture.waiting(
                    tie,
                    due.stream()
                            .map(entrant -> bare(FixtureEntries.NONE, entrant.orElse(NOBODY)))
                            .toList());
        }
        Fixture fixture = result(tie, entrants);
        CompetitionEvent.ConflictSettled kept = state.entriesOf(tie.id()).kept();
        if (kept != null
                && Objects.equals(kept.result(), fixture.winner())
                && (kept.winner() == NOBODY || entrants.contains(kept.winner()))) {
            return fixture.movingOn(kept.winner(), false);
        }
        Integer earned = Standings.onlyIf(fixture.isFinished(), Objects.requireNonNullElse(fixture.winner(), NOBODY));
        Integer movedOn = movedOn(tie, entrants);
        return movedOn == null ? fixture.movingOn(earned, false) : fixture.movingOn(movedOn, !movedOn.equals(earned));
    }

    /** Who must have won, going by the sides of a later fixture that holds. */
    private @Nullable Integer movedOn(Bracket.Tie tie, List<Integer> entrants) {
        for (Bracket.Tie fed : bracket.fedBy(tie.id())) {
            List<Integer> sides = held.getOrDefault(fed.id(), List.of());
            for (int index = 0; index < sides.size(); index++) {
                int side = sides.get(index);
                if (fed.sources().get(index) instanceof Bracket.Result result
                        && result.fixture().equals(tie.id())) {
                    // A walkover has no loser either, so that alone tells nothing.
                    if (side == NOBODY && (result.won() || !entrants.contains(NOBODY))) {
                        return NOBODY;
                    } else if (side != NOBODY && entrants.contains(side)) {
                        return result.won() ? side : other(entrants, side);
                    }
                }
            }
        }
        return null;
    }

    /** Empty while it is not known. Where both sides forfeited, neither goes anywhere. */
    private Optional<Integer> entrantFrom(Bracket.Source source) {
        if (source instanceof Bracket.Seed seed) {
            return Optional.of(seeds.get(seed.seed() - 1));
        }
        Bracket.Result result = (Bracket.Result) source;
        Fixture before = Objects.requireNonNull(done.get(result.fixture()));
        return Optional.ofNullable(before.through())
                .map(through -> result.won() || through == NOBODY ? through : other(before.opponents(), through));
    }

    /** One game decides. After a tie or a draw, the next slot does. */
    private Fixture result(Bracket.Tie tie, List<Integer> entrants) {
        FixtureEntries recorded = state.entriesOf(tie.id());
        FixtureEntries entries = entrants.equals(recorded.sides()) ? recorded : FixtureEntries.NONE;
        List<Integer> present = entrants.stream()
                .filter(entrant -> entrant != NOBODY && !facts.forfeits(entries, entrant))
                .toList();
        boolean walkover = entrants.contains(NOBODY);
        Scoring scoring = state.scoring(tie.round());
        for (int slot = 1; ; slot++) {
            int slots = slot;
            List<Side> sides = entrants.stream()
                    .map(entrant -> walkover ? bare(entries, entrant) : scoring.side(facts, entries, entrant, slots))
                    .toList();
            Drawn drawn =
                    scoring.withHandicaps(new Drawn(tie.id(), tie.round(), entries, sides, null), facts, averages);
            Set<Integer> winners = walkover ? Set.of() : scoring.winners(drawn, facts, slot);
            if (winners.size() < 2) {
                Integer winner = (present.size() < 2 ? present : winners)
                        .stream().findFirst().orElse(null);
                return drawn.scored(facts, present.size() < 2 || winner != null, drawn.sides(), winner, slot);
            }
        }
    }

    private Side bare(FixtureEntries entries, int entrant) {
        return entrant == NOBODY ? Side.UNKNOWN : facts.side(entries, entrant);
    }

    private static int other(List<Integer> entrants, int one) {
        return entrants.get(1 - entrants.indexOf(one));
    }
}
