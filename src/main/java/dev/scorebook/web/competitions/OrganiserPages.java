package dev.scorebook.web.competitions;

import dev.scorebook.api.Access;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Player;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.season.CompetitionFormat;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.FixtureGames;
import dev.scorebook.competition.season.Rights;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Side;
import dev.scorebook.competition.season.Terms;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.results.GameLists;
import dev.scorebook.query.results.RecentAverages;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.web.Html;
import dev.scorebook.web.KindPages;
import dev.scorebook.web.Visit;
import gg.jte.Content;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** Where a competition is set up and changed, and where a fixture is entered. They write through the API. */
@Controller
public final class OrganiserPages {
    private static final int RECENT_PLAYERS = 40;
    private static final int NIGHTS_RECALLED = 12;

    /** Someone to tick, with the average of their last games, and their fixed handicap at the group's latest night. */
    public record Candidate(
            String name,
            @Nullable Integer average,
            @Nullable Integer handicap) {}

    /** @param options the kind's own fields */
    public record Form(
            CompetitionFormat format,
            List<CompetitionFormat> formats,
            Rules kind,
            List<Rules> kinds,
            @Nullable Content options,
            List<Group> groups,
            @Nullable Group group,
            List<Candidate> candidates) {}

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
                    : fixture.status() == Fixture.Progress.WAITING
                            ? visit.t("not known yet", "미정")
                            : visit.t("Bye", "부전");
        }

        public FixtureGames slot(int number) {
            return new FixtureGames(season(), fixture.id(), number, named::nameOf);
        }

        /** What a paper result has to add up to. Empty for a single leg. */
        public String lengthOf(Terms.CardMatch match, Visit visit) {
            Map<String, Object> options = Objects.requireNonNull(match.options());
            String legs = String.valueOf(options.getOrDefault("legs", 1));
            if (options.containsKey("bestOf")) {
                return visit.t(" · best of {0} legs", " · 총 {0}레그", options.get("bestOf"));
            }
            return legs.equals("1") ? "" : visit.t(" · first to {0} legs", " · {0}레그 선승", legs);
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
    }

    private final Competitions competitions;
    private final Groups groups;
    private final GameLists lists;
    private final RecentAverages averages;
    private final KindPages kinds;

    OrganiserPages(
            Competitions competitions, Groups groups, GameLists lists, RecentAverages averages, KindPages kinds) {
        this.competitions = competitions;
        this.groups = groups;
        this.lists = lists;
        this.averages = averages;
        this.kinds = kinds;
    }

    /** Those in which one of the club's games can be played. */
    public static List<CompetitionFormat> formatsFor(Visit visit) {
        return Stream.of(CompetitionFormat.values())
                .filter(format -> Kinds.all().stream().anyMatch(kind -> visit.offers(kind.kind()) && format.fits(kind)))
                .toList();
    }

    @GetMapping("/new/competition")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> form(
            Visit visit,
            @RequestParam(defaultValue = "league") String format,
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(defaultValue = "") String group) {
        CompetitionFormat wanted = CompetitionFormat.of(format);
        List<Rules> fitting = Kinds.all().stream()
                .filter(rules -> wanted.fits(rules) && kinds.of(rules.kind()).isPresent())
                .toList();
        List<Rules> played =
                fitting.stream().filter(rules -> visit.offers(rules.kind())).toList();
        // An old link may still ask for a format that the club has no game for.
        boolean plays = !played.isEmpty();
        List<Rules> offered = plays ? played : fitting;
        Rules rules = offered.stream()
                .filter(one -> one.kind().equals(kind))
                .findFirst()
                .orElse(offered.get(0));
        Group chosen = groups.chosen(group);
        Freshness recent = Freshness.recent();
        List<Player.Tag> people = chosen != null ? chosen.members() : lists.recentPlayers(RECENT_PLAYERS, recent);
        Map<UUID, Integer> known = rules.scoresAddUp() && wanted != CompetitionFormat.KNOCKOUT
                ? averages.of(people.stream().map(Player.Tag::id).toList(), rules, recent)
                : Map.of();
        Map<UUID, Integer> fixed =
                chosen != null && wanted == CompetitionFormat.MEET ? fixedHandicaps(chosen, rules) : Map.of();
        return Html.page(
                "competition/new",
                visit,
                new Form(
                        wanted,
                        plays ? formatsFor(visit) : List.of(CompetitionFormat.values()),
                        rules,
                        offered,
                        kinds.of(rules.kind())
                                .flatMap(page -> page.options(visit))
                                .orElse(null),
                        groups.all(),
                        chosen,
                        people.stream()
                                .map(player ->
                                        new Candidate(player.name(), known.get(player.id()), fixed.get(player.id())))
                                .toList()));
    }

    private Map<UUID, Integer> fixedHandicaps(Group group, Rules rules) {
        Set<UUID> seen = new HashSet<>();
        Map<UUID, Integer> fixed = new HashMap<>();
        for (NamedSeason night :
                competitions.list(group.id(), new Paging(NIGHTS_RECALLED, null)).items()) {
            CompetitionState state = night.season().state();
            if (state.format() == CompetitionFormat.MEET && state.kind().equals(rules)) {
                state.entrants().stream()
                        .flatMap(entrant -> entrant.players().stream())
                        .map(night.season().facts()::heirOf)
                        .filter(seen::add)
                        .forEach(player -> Optional.ofNullable(
                                        night.season().averages().member(player).handicap())
                                .ifPresent(pins -> fixed.put(player, pins)));
            }
        }
        return fixed;
    }

    @GetMapping("/competitions/{id}/manage")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> manage(Visit visit, @PathVariable String id) {
        return Html.page("competition/manage", visit, competitions.read(Competitions.idOf(id), null));
    }

    @GetMapping("/competitions/{id}/fixtures/{fixture}")
    @Access(Access.Who.READER)
    ResponseEntity<String> fixture(Visit visit, @PathVariable String id, @PathVariable String fixture) {
        NamedSeason named = competitions.read(Competitions.idOf(id), null);
        return Html.page(
                "competition/fixture",
                visit,
                new FixturePage(named, named.season().fixture(fixture)));
    }
}
