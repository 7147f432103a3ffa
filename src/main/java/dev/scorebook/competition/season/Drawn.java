package dev.scorebook.competition.season;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fixture before it is scored: who meets, with what has been entered for them.
 *
 * @param lanes the first of its pair
 */
record Drawn(
        FixtureId id,
        int round,
        FixtureEntries entries,
        List<Side> sides,
        @Nullable Integer lanes) {

    Occasion occasion(Facts facts) {
        CompetitionState state = facts.state();
        return new Occasion(
                facts.begunAt(entries),
                round,
                state.calendar().placeOf(id, round, state.schedule().size()),
                id);
    }

    List<Integer> forfeits(Facts facts) {
        return sides.stream()
                .flatMap(side -> Stream.ofNullable(side.entrant()))
                .filter(entrant -> facts.forfeits(entries, entrant))
                .toList();
    }

    Stream<Cell> cells() {
        return sides.stream().flatMap(Side::cells);
    }

    Fixture scored(Facts facts, boolean finished, List<Side> scored, @Nullable Integer winner, int slots) {
        List<CompetitionEvent.GameLinked> games = facts.games(entries);
        boolean playing = !games.isEmpty() || cells().anyMatch(Cell::entered);
        return new Fixture(
                id,
                round,
                Fixture.Progress.of(finished, playing),
                scored,
                winner,
                games,
                slots,
                forfeits(facts),
                playing || !entries.forfeits().isEmpty(),
                lanes,
                null,
                false);
    }
}
