package dev.scorebook.competition.season;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/**
 * When a competition's rounds and fixtures are.
 *
 * @param daysMoved by the round from which they were
 * @param ownDates of the fixtures that were moved on their own
 */
record Calendar(LocalDate startsOn, int everyDays, Map<Integer, Long> daysMoved, Map<FixtureId, LocalDate> ownDates) {

    /**
     * Where a fixture comes among those that averages rest on: in its round, or after the last round by its own date.
     *
     * @param day that date, as a count of days
     * @param ownRound puts in order two that were moved to one day
     */
    record Place(int round, long day, int ownRound) implements Comparable<Place> {
        private static final Comparator<Place> ORDER = Comparator.comparingInt(Place::round)
                .thenComparingLong(Place::day)
                .thenComparingInt(Place::ownRound);

        static Place of(int round) {
            return new Place(round, Long.MIN_VALUE, round);
        }

        @Override
        public int compareTo(Place other) {
            return ORDER.compare(this, other);
        }
    }

    LocalDate dateOf(int round) {
        return startsOn.plusDays((round - 1L) * everyDays
                + daysMoved.entrySet().stream()
                        .filter(moved -> moved.getKey() <= round)
                        .mapToLong(Map.Entry::getValue)
                        .sum());
    }

    LocalDate dateOf(FixtureId fixture, int round) {
        LocalDate own = ownDates.get(fixture);
        return own != null ? own : dateOf(round);
    }

    Place placeOf(FixtureId fixture, int round, int rounds) {
        LocalDate own = ownDates.get(fixture);
        if (own == null) {
            return Place.of(round);
        }
        int last = rounds;
        while (last > 0 && dateOf(last).isAfter(own)) {
            last--;
        }
        return new Place(last, own.toEpochDay(), round);
    }

    /** A new draw has other fixtures. */
    Calendar drawn(int days) {
        return new Calendar(startsOn, days, daysMoved, Map.of());
    }

    Calendar with(CompetitionEvent.RoundMoved moved) {
        Map<Integer, Long> more = new HashMap<>(daysMoved);
        more.merge(
                moved.round(),
                ChronoUnit.DAYS.between(dateOf(moved.round()), LocalDate.parse(moved.date())),
                Long::sum);
        return new Calendar(startsOn, everyDays, more, ownDates);
    }

    Calendar with(CompetitionEvent.FixtureMoved moved) {
        Map<FixtureId, LocalDate> dates = new HashMap<>(ownDates);
        dates.compute(
                FixtureId.of(moved.fixture()),
                (fixture, was) -> moved.date() == null ? null : LocalDate.parse(moved.date()));
        return new Calendar(startsOn, everyDays, daysMoved, dates);
    }
}
