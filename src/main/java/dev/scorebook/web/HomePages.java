package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.players.Role;
import dev.scorebook.competition.CompetitionView;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.OwnCompetitions;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.files.backup.AutomaticBackups;
import dev.scorebook.files.backup.SecondFolder;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.GameLists;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.teaching.Assignment;
import dev.scorebook.teaching.Assignments;
import dev.scorebook.web.competitions.FixturePage;
import gg.jte.Content;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** The front page, and the way into a new game. */
@Controller
public final class HomePages {
    private static final int LISTED = 9;
    private static final int LIVE = 4;
    private static final int OWN = 2;
    private static final int RECENT_PLAYERS = 16;

    /**
     * @param own the visitor's games in play since yesterday
     * @param firstSteps for the admin of a club that has no game yet
     */
    public record Home(
            List<KindPage> kinds,
            List<GameView> own,
            Page<GameView> playing,
            Page<GameView> finished,
            List<Assignment> homework,
            List<FixturePage> fixtures,
            List<CompetitionView> running,
            @Nullable FirstSteps firstSteps,
            boolean backupFailed) {
        public List<GameView> others() {
            return playing.items().stream()
                    .filter(game -> own.stream().noneMatch(one -> one.id().equals(game.id())))
                    .toList();
        }

        public boolean hasNothingOn() {
            return playing.items().isEmpty() && homework.isEmpty() && fixtures.isEmpty();
        }
    }

    /** @param group the one to add players to, once there is one */
    public record FirstSteps(@Nullable Group group, boolean hasPlayers) {}

    public record NewGame(
            Rules rules,
            List<Player.Tag> recent,
            @Nullable Content options,
            List<Group> groups,
            String group,
            Map<String, String> assigned,
            boolean inPerson) {}

    private final KindPages kinds;
    private final GameLists lists;
    private final Groups groups;
    private final Assignments assignments;
    private final OwnCompetitions competitions;
    private final AutomaticBackups backups;
    private final SecondFolder second;
    private final Competitions held;
    private final Players players;

    HomePages(
            KindPages kinds,
            GameLists lists,
            Groups groups,
            Assignments assignments,
            OwnCompetitions competitions,
            AutomaticBackups backups,
            SecondFolder second,
            Competitions held,
            Players players) {
        this.held = held;
        this.players = players;
        this.competitions = competitions;
        this.backups = backups;
        this.second = second;
        this.assignments = assignments;
        this.groups = groups;
        this.kinds = kinds;
        this.lists = lists;
    }

    @GetMapping("/")
    @Access(Access.Who.READER)
    ResponseEntity<String> home(Visit visit, @RequestParam(required = false) @Nullable String cursor) {
        GameFilter all = GameFilter.all(Freshness.recent()).seenBy(visit.caller());
        Page<GameView> playing = lists.newestFirst(all.withStatus(Status.PLAYING), new Paging(LIVE, null));
        Page<GameView> finished = lists.newestFirst(
                all.withStatus(Status.FINISHED).within(new Days(null, LocalDate.now(visit.zone()))),
                new Paging(LISTED, cursor));
        boolean unused = playing.items().isEmpty() && finished.items().isEmpty();
        List<CompetitionView> running = held.headings(null, new Paging(LIVE, null)).items().stream()
                .filter(one -> one.status().equals("playing"))
                .toList();
        return Html.page(
                "home",
                visit,
                new Home(
                        kinds.offered(visit),
                        visit.caller() == null || playing.items().isEmpty() ? List.of() : gamesOf(visit, all),
                        playing,
                        finished,
                        visit.caller() == null ? List.of() : assignments.waitingFor(visit.signedIn()),
                        visit.caller() == null ? List.of() : fixturesOf(visit),
                        running,
                        unused && running.isEmpty() && visit.is(Role.ADMIN) ? firstSteps() : null,
                        visit.is(Role.ADMIN)
                                && backups.failure().or(second::failure).isPresent()));
    }

    private List<GameView> gamesOf(Visit visit, GameFilter all) {
        GameFilter theirs = all.withStatus(Status.PLAYING)
                .playedBy(players.get(visit.signedIn().id().toString()))
                .within(new Days(LocalDate.now(visit.zone()).minusDays(1), null));
        return lists.newestFirst(theirs, new Paging(OWN, null)).items();
    }

    private FirstSteps firstSteps() {
        return new FirstSteps(
                groups.all().stream().findFirst().orElse(null),
                players.list("", new Paging(1, null)).next() != null);
    }

    /** One that is long overdue is left to its competition's page, so that a league that was given up does not stay here. */
    private List<FixturePage> fixturesOf(Visit visit) {
        LocalDate earliest = LocalDate.now(visit.zone()).minusWeeks(2);
        return competitions.of(visit.signedIn(), LocalDate.now(visit.zone())).stream()
                .flatMap(named -> FixturePage.nextFor(visit, named).stream())
                .filter(fixture -> !fixture.date().isBefore(earliest))
                .toList();
    }

    @GetMapping("/playing")
    @Access(Access.Who.READER)
    ResponseEntity<String> playing(Visit visit, @RequestParam(required = false) @Nullable String cursor) {
        GameFilter all = GameFilter.all(Freshness.recent()).seenBy(visit.caller());
        return Html.page("playing", visit, lists.newestFirst(all.withStatus(Status.PLAYING), new Paging(null, cursor)));
    }

    @GetMapping("/new/{kind}")
    @Access(Access.Who.PLAYER)
    ResponseEntity<String> newGame(
            Visit visit,
            @PathVariable String kind,
            @RequestParam(defaultValue = "") String group,
            @RequestParam Map<String, String> asked) {
        Group chosen = groups.chosen(group);
        Rules rules = Kinds.named(kind);
        // A link's query has the options that a teacher has set, and whatever a messenger has added to it.
        Map<String, String> assigned = new TreeMap<>(asked);
        assigned.keySet().retainAll(rules.optionNames());
        List<Player.Tag> recent = Stream.concat(
                        Stream.of(new Player.Tag(visit.signedIn().id(), visit.name())),
                        (chosen != null ? chosen.members() : lists.recentPlayers(RECENT_PLAYERS, Freshness.recent()))
                                .stream())
                .distinct()
                .toList();
        return Html.page(
                "newGame",
                visit,
                new NewGame(
                        rules,
                        recent,
                        kinds.of(kind)
                                .filter(page -> assigned.isEmpty())
                                .flatMap(page -> page.options(visit))
                                .orElse(null),
                        groups.all(),
                        group,
                        assigned,
                        kinds.of(kind).filter(KindPage::playedInPerson).isPresent()));
    }
}
