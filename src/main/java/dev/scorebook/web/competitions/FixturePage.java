package dev.scorebook.web.competitions;

import dev.scorebook.club.players.Role;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.season.Agenda;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.FixtureWords;
import dev.scorebook.competition.season.Rights;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Side;
import dev.scorebook.web.Visit;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** One fixture, as its page shows it. */
public record FixturePage(NamedSeason named, Fixture fixture) {
    /** The visitor's own, the most pressing first. */
    public static List<FixturePage> nextFor(Visit visit, NamedSeason named) {
        return visit.caller() == null
                ? List.of()
                : new Agenda(named.season())
                        .of(visit.signedIn(), LocalDate.now(visit.zone())).stream()
                                .map(fixture -> new FixturePage(named, fixture))
                                .toList();
    }

    public LocalDate date() {
        return season().dateOf(fixture);
    }

    public Season season() {
        return named.season();
    }

    public String path() {
        return "/competitions/" + named.id() + "/fixtures/" + fixture.id();
    }

    public FixtureWords words() {
        return new FixtureWords(named.standings(), fixture);
    }

    public String nameOf(Side side, Visit visit) {
        Integer entrant = side.entrant();
        return entrant != null
                ? named.nameOf(entrant)
                : visit.t(words().side(fixture.sides().indexOf(side)));
    }

    public boolean isOpen() {
        return !season().state().cancelled() && fixture.status() != Fixture.Progress.WAITING;
    }

    public boolean mayStart(Visit visit) {
        return may(visit, rights -> rights.mayStartIn(fixture));
    }

    /** So that the page offers nothing that would be refused. */
    public boolean may(Visit visit, Predicate<Rights> act) {
        return isOpen() && visit.caller() != null && act.test(new Rights(season(), visit.signedIn()));
    }

    public boolean edits(Visit visit) {
        return visit.is(Role.REFEREE) && isOpen();
    }

    public String title(Visit visit) {
        return season().format().pairsSides() ? visit.t(words().versus()) : named.name();
    }

    /** Where it comes in the competition, such as "Quarter-final 2". */
    public String place(Visit visit) {
        return visit.t(season().titleOf(fixture));
    }

    /** A side's points once it is over, and until then its pins or matches. Empty before it has begun. */
    public String figure(int index) {
        Side side = fixture.sides().get(index);
        if (season().format().playsOffTies()) {
            return season().figures(fixture).get(index);
        }
        if (side.entrant() == null || !(fixture.hasBegun() || fixture.hasResult())) {
            return "";
        }
        if (!season().state().byTotals()) {
            return String.valueOf(side.matchesWon());
        }
        List<Integer> totals = side.totals();
        return String.valueOf(
                fixture.isFinished() && side.points() != null
                        ? side.points()
                        : IntStream.range(0, totals.size())
                                .filter(side::hasBegun)
                                .map(totals::get)
                                .sum());
    }

    public boolean isMoved() {
        return new Agenda(season()).isMoved(fixture);
    }

    /** Those who could still forfeit. */
    public List<Integer> present() {
        return fixture.entrants().stream()
                .filter(entrant -> !fixture.forfeits().contains(entrant))
                .toList();
    }

    /** Whether a forfeit was recorded for this fixture alone, which a withdrawal is not. */
    public boolean hasOwnForfeit() {
        return !season().state().withdrawn().containsAll(fixture.forfeits());
    }
}
