package dev.scorebook.web.competitions;

import dev.scorebook.api.Access;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.season.Ledger;
import dev.scorebook.competition.CompetitionView;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.season.Format;
import dev.scorebook.competition.season.Terms;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.results.GameLists;
import dev.scorebook.query.results.Ledgers;
import dev.scorebook.query.results.RecentAverages;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import dev.scorebook.web.Html;
import dev.scorebook.web.KindPages;
import dev.scorebook.web.Visit;
import gg.jte.Content;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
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

    /** Someone to tick, with their average in the group or else that of their last games, and their fixed handicap at the group's latest night. */
    public record Candidate(
            String name,
            @Nullable Integer average,
            @Nullable Integer handicap) {}

    /** @param options the kind's own fields */
    public record Form(
            Shape shape,
            List<Shape> shapes,
            Rules kind,
            List<Rules> kinds,
            @Nullable Content options,
            List<Group> groups,
            @Nullable Group group,
            List<Candidate> candidates) {
        public Format format() {
            return shape.format();
        }

        public boolean takes(String rule) {
            return format().rules(kind).contains(rule);
        }

        public List<Rules> kindsOnACard() {
            return kinds.stream()
                    .filter(one -> format().rules(one).contains("card"))
                    .toList();
        }

        /** Those with no game that the club does not play. */
        public List<Presets.Card> cards() {
            return Presets.CARDS.stream()
                    .filter(card -> card.matches().stream()
                            .allMatch(match -> match.kind() == null || kinds.contains(Kinds.named(match.kind()))))
                    .toList();
        }

        public String usualName(Visit visit) {
            LocalDate today = LocalDate.now(visit.zone());
            return (group == null ? "" : group.name() + " ")
                    + visit.t(shape.then() == null ? shape.title() : Phrase.of("Open", "오픈")) + " "
                    + (shape.isLeague() ? today.getYear() : today);
        }

        /** The group's. Without one, a night starts with fixed handicaps alone. */
        public Group.@Nullable Handicap usualHandicap() {
            if (group != null && group.handicap() != null) {
                return group.handicap();
            }
            return format().pairsSides() ? new Group.Handicap(220, 90) : null;
        }

        /** Whether a night of the group is usually ranked so. */
        public boolean usuallyRanksBy(String figure) {
            return group != null
                    && !format().pairsSides()
                    && figure.equals(group.season().rankBy());
        }

        public String listHint(Visit visit) {
            if (shape.isLeague()) {
                return format().keepsAverages(kind)
                        ? visit.t("Pin Pals: Ann 180 (C), Bo 150", "1팀: 김철수 180 주장, 이영희 150")
                        : visit.t("The Crown: Ann (C), Bo, Cy", "1팀: 김철수 주장, 이영희, 박민수");
            }
            return format().pairsSides()
                    ? visit.t("One a line. A pair is Tom & Ann", "한 줄에 하나씩. 복식은 가온 & 나래")
                    : visit.t("Ann 180\nBo +12\nCy (guest)", "김철수 180\n이영희 +12\n게스트 박민수");
        }
    }

    private final Competitions competitions;
    private final Groups groups;
    private final GameLists lists;
    private final RecentAverages averages;
    private final Ledgers ledgers;
    private final KindPages kinds;

    OrganiserPages(
            Competitions competitions,
            Groups groups,
            GameLists lists,
            RecentAverages averages,
            Ledgers ledgers,
            KindPages kinds) {
        this.ledgers = ledgers;
        this.competitions = competitions;
        this.groups = groups;
        this.lists = lists;
        this.averages = averages;
        this.kinds = kinds;
    }

    @GetMapping("/new/competition")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> form(
            Visit visit,
            @RequestParam(defaultValue = "league") String format,
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(defaultValue = "") String group) {
        Shape shape = Shape.named(format);
        Format wanted = shape.format();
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
        Map<UUID, Integer> known =
                rules.scoresAddUp() ? averagesOf(people, chosen, rules, LocalDate.now(visit.zone()), recent) : Map.of();
        Map<UUID, Integer> fixed = chosen != null && !wanted.pairsSides() ? fixedHandicaps(chosen, rules) : Map.of();
        return Html.page(
                "competition/new",
                visit,
                new Form(
                        shape,
                        plays ? Shape.offered(visit) : Shape.all(),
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

    private Map<UUID, Integer> averagesOf(
            List<Player.Tag> people, @Nullable Group group, Rules rules, LocalDate day, Freshness recent) {
        if (group == null) {
            return averages.of(people.stream().map(Player.Tag::id).toList(), rules, recent);
        }
        Ledger ledger = ledgers.of(group, rules, recent, null);
        Map<UUID, Integer> known = new HashMap<>();
        people.forEach(
                one -> ledger.averageOn(day, one.id()).ifPresent(average -> known.put(one.id(), average.value())));
        return known;
    }

    private Map<UUID, Integer> fixedHandicaps(Group group, Rules rules) {
        Set<UUID> seen = new HashSet<>();
        Map<UUID, Integer> fixed = new HashMap<>();
        for (CompetitionView night :
                competitions.list(group.id(), new Paging(NIGHTS_RECALLED, null)).items()) {
            if (!Format.of(night.format(), Terms.NONE).pairsSides()
                    && night.kind().equals(rules.kind())) {
                night.entrants().stream()
                        .flatMap(entrant -> entrant.players().stream())
                        .filter(player -> seen.add(player.id()))
                        .forEach(player ->
                                Optional.ofNullable(player.handicap()).ifPresent(pins -> fixed.put(player.id(), pins)));
            }
        }
        return fixed;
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
