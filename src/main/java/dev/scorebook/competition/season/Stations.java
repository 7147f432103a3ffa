package dev.scorebook.competition.season;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/** Where a knockout's fixtures are played. */
final class Stations {
    /** When a station was last left. One that has not been used comes before all others. */
    private record Left(Instant at, int begunAt) {
        static final Left NEVER = new Left(Instant.MIN, 0);
        static final Comparator<Left> ORDER = Comparator.comparing(Left::at).thenComparingInt(Left::begunAt);
    }

    private Stations() {}

    /**
     * Free stations are handed out in the order in which they came free, so the end of one match does not send those who were
     * called already to another.
     *
     * @param fixtures in order of play
     */
    static Map<FixtureId, String> of(List<String> stations, List<Fixture> fixtures, Facts facts) {
        Map<FixtureId, String> taken = new HashMap<>();
        Map<String, Left> left = new HashMap<>();
        List<String> free = new ArrayList<>(stations);
        for (Fixture fixture : fixtures) {
            FixtureEntries entries = facts.state().entriesOf(fixture.key());
            String station = entries.station();
            if (station == null || !fixture.hasBegun()) {
                continue;
            }
            taken.put(fixture.key(), station);
            if (!fixture.isFinished()) {
                free.remove(station);
            }
            for (CompetitionEvent.GameLinked game : fixture.games()) {
                Left then = new Left(facts.outcomeOf(game.game()).lastMove(), entries.begunAt());
                left.merge(station, then, BinaryOperator.maxBy(Left.ORDER));
            }
        }
        free.sort(Comparator.comparing(station -> left.getOrDefault(station, Left.NEVER), Left.ORDER));
        Iterator<String> next = free.iterator();
        for (Fixture fixture : fixtures) {
            if (fixture.status() == Fixture.Progress.READY && fixture.through() == null && next.hasNext()) {
                taken.put(fixture.key(), next.next());
            }
        }
        return taken;
    }
}
