package dev.scorebook.competition.season;

import java.util.List;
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
    /** Where no fixture feeds another. All are drawn first, since handicaps rest on the games of other fixtures. */
    static Format.Programme play(Facts facts, List<Drawn> all) {
        Averages averages = new Averages(facts, all);
        List<Fixture> fixtures = all.stream()
                .map(drawn -> facts.state().scoring(drawn.round).score(drawn, facts, averages))
                .toList();
        return new Format.Programme(fixtures, averages, new Bracket());
    }

    Fixture scored(Facts facts, boolean finished, List<Side> scored, @Nullable Integer winner, int slots) {
        List<CompetitionEvent.GameLinked> games = facts.games(entries);
        boolean begun = !games.isEmpty() || scored.stream().flatMap(Side::cells).anyMatch(Cell::entered);
        Fixture.Progress status = Fixture.Progress.of(finished, begun);
        return new Fixture(id, round, status, scored, winner, games, slots, entries.forfeit(), lanes, null, false);
    }
}
