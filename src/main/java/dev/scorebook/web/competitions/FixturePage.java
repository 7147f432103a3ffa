package dev.scorebook.web.competitions;

import dev.scorebook.club.players.Role;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Match;
import dev.scorebook.competition.season.Rights;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Side;
import dev.scorebook.web.Visit;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One fixture, as its page shows it. */
public record FixturePage(NamedSeason named, Fixture fixture) {
    public Season season() {
        return named.season();
    }

    public String path() {
        return "/competitions/" + named.id() + "/fixtures/" + fixture.id();
    }

    public String nameOf(Side side, Visit visit) {
        Integer entrant = side.entrant();
        return entrant != null
                ? named.nameOf(entrant)
                : fixture.status() == Fixture.Progress.WAITING ? visit.t("not known yet", "미정") : visit.t("Bye", "부전");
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
        return season().format().pairsSides()
                ? fixture.sides().stream()
                        .map(side -> nameOf(side, visit))
                        .collect(Collectors.joining(visit.t(" v ", " 대 ")))
                : named.name();
    }

    /** The entrants that are known, by name. */
    public String versus(Visit visit) {
        return fixture.entrants().stream().map(named::nameOf).collect(Collectors.joining(visit.t(" v ", " 대 ")));
    }

    /** The game, who plays it, and what a paper result has to add up to. */
    public String describe(Match match, Visit visit) {
        String players = switch (match.players()) {
            case 1 -> visit.t("singles", "싱글");
            case 2 -> visit.t("doubles", "더블");
            default -> visit.t("{0} a side", "{0}인조", match.players());
        };
        return visit.kind(match.kind()) + " · " + players
                + match.rules()
                        .lengthOf(match.options())
                        .map(length -> " · " + visit.t(length))
                        .orElse("");
    }
}
