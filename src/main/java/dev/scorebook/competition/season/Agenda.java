package dev.scorebook.competition.season;

import dev.scorebook.club.players.Caller;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What is still to be played, found without going through every fixture of a long season. */
public record Agenda(Season season) {

    public boolean isMoved(Fixture fixture) {
        return !season.dateOf(fixture).equals(season.state().dateOf(fixture.round()));
    }

    /** The unfinished fixtures that have a date of their own, by that date. */
    public List<Fixture> moved() {
        return season.state().calendar().ownDates().keySet().stream()
                .flatMap(id -> season.find(id).stream())
                .filter(fixture -> !fixture.isFinished() && isMoved(fixture))
                .sorted(byDate())
                .toList();
    }

    /** The first round that waits for a result. A postponed fixture does not hold its round open. */
    public int dueRound() {
        return IntStream.rangeClosed(1, season.rounds())
                .filter(round ->
                        season.round(round).stream().anyMatch(fixture -> !fixture.isFinished() && !isMoved(fixture)))
                .findFirst()
                .orElse(season.rounds() + 1);
    }

    /** That round's unfinished fixtures, and those postponed from before it, by date. */
    public List<Fixture> due(int round) {
        return Stream.concat(
                        season.round(round).stream().filter(fixture -> !fixture.isFinished()),
                        moved().stream().filter(fixture -> fixture.round() < round))
                .sorted(byDate())
                .toList();
    }

    /** A position round that can be drawn now. */
    public Optional<Integer> undrawn(int dueRound) {
        return season.format().positionRounds().stream()
                .filter(round -> round < dueRound && season.round(round).isEmpty())
                .findFirst()
                .filter(round -> moved().stream().noneMatch(fixture -> fixture.round() < round));
    }

    /** What a player has in play, then their next fixture from today on, then the oldest that never got its result. */
    public List<Fixture> of(Caller player, LocalDate today) {
        if (season.state().cancelled()) {
            return List.of();
        }
        if (!season.format().pairsSides()) {
            return season.fixtures().stream()
                    .filter(night -> night.cells()
                            .anyMatch(cell -> cell.status() == CellStatus.EMPTY
                                    && cell.player() != null
                                    && player.sitsAmong(List.of(cell.player()))))
                    .toList();
        }
        List<Fixture> left = season.state().numbers().stream()
                .filter(entrant -> player.sitsAmong(season.facts().roster(entrant)))
                .flatMap(this::fixturesOf)
                .filter(fixture -> !fixture.isFinished() && fixture.through() == null)
                .filter(fixture -> fixture.status() == Fixture.Progress.PLAYING
                        || fixture.sides().stream()
                                .noneMatch(side -> side.entrant() != null
                                        && player.sitsAmong(side.roster())
                                        && season.state().withdrawn().contains(side.number())))
                .sorted(byDate())
                .toList();
        Stream<Fixture> playing = left.stream().filter(fixture -> fixture.status() == Fixture.Progress.PLAYING);
        Stream<Fixture> coming =
                left.stream().filter(fixture -> !season.dateOf(fixture).isBefore(today));
        return Stream.of(playing, coming.limit(1), left.stream().limit(1))
                .flatMap(some -> some)
                .distinct()
                .toList();
    }

    private Stream<Fixture> fixturesOf(int entrant) {
        List<List<CompetitionEvent.Pairing>> schedule = season.state().schedule();
        if (schedule.isEmpty()) {
            return season.entered().stream()
                    .filter(fixture -> fixture.entrants().contains(entrant));
        }
        List<Fixture> own = new ArrayList<>();
        for (int round = 1; round <= schedule.size(); round++) {
            List<CompetitionEvent.Pairing> pairings = schedule.get(round - 1);
            for (int number = 1; number <= pairings.size(); number++) {
                CompetitionEvent.Pairing pairing = pairings.get(number - 1);
                if (pairing.first() == entrant || Integer.valueOf(entrant).equals(pairing.second())) {
                    season.find(new FixtureId.InRound(round, number)).ifPresent(own::add);
                }
            }
        }
        return own.stream();
    }

    private Comparator<Fixture> byDate() {
        return Comparator.<Fixture, LocalDate>comparing(season::dateOf)
                .thenComparingInt(Fixture::round)
                .thenComparingInt(fixture -> fixture.key().number());
    }
}
