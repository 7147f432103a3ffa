package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.assignments.Assignment;
import dev.scorebook.assignments.Assignments;
import dev.scorebook.assignments.Attempts;
import dev.scorebook.assignments.Markbook;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.feed.Book;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.groups.Group;
import dev.scorebook.groups.Groups;
import dev.scorebook.leaderboards.Boards;
import dev.scorebook.leaderboards.Leaderboards;
import dev.scorebook.players.Player;
import dev.scorebook.projection.Freshness;
import dev.scorebook.results.Days;
import dev.scorebook.results.GameFilter;
import dev.scorebook.results.GameLists;
import dev.scorebook.results.GroupResults;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** A league's weekly sheet, or a class's table. */
@Controller
public final class GroupPages {
    private static final int HIGHS_LISTED = 3;
    private static final int COMPETITIONS_LISTED = 12;
    private static final int GAMES_LISTED = 200;

    public record High(Boards.Listing board, List<Leaderboards.Row> rows) {}

    public record Sheet(
            Group group,
            List<KindPage> kinds,
            Rules rules,
            String from,
            String to,
            List<GroupResults.Row> standings,
            List<High> highs,
            Map<String, List<GameView>> nights,
            @Nullable String more,
            List<GameView> disputed,
            Book.TreeHead checkpoint,
            List<NamedSeason> competitions,
            @Nullable Markbook markbook) {
        /** Each player's finished games of one night, in the order played. The best series is first. */
        public List<Series> series(List<GameView> night) {
            Map<Player.Tag, Series> all = new LinkedHashMap<>();
            for (GameView game : night) {
                for (GameView.Seat seat : game.status() == Status.FINISHED ? game.seats() : List.<GameView.Seat>of()) {
                    all.computeIfAbsent(seat.player(), player -> new Series(player, new ArrayList<>()))
                            .games()
                            .add(0, new Scored(game, seat));
                }
            }
            return all.values().stream()
                    .sorted(Comparator.comparingInt(Series::total).reversed())
                    .toList();
        }
    }

    public record Scored(GameView game, GameView.Seat seat) {}

    public record Series(Player.Tag player, List<Scored> games) {
        public int total() {
            return games.stream().mapToInt(one -> one.seat().result()).sum();
        }
    }

    private final Groups groups;
    private final GroupResults results;
    private final Boards boards;
    private final Leaderboards leaderboards;
    private final GameLists lists;
    private final KindPages kinds;
    private final Assignments assignments;
    private final Attempts attempts;
    private final Book book;
    private final Competitions competitions;

    GroupPages(
            Groups groups,
            GroupResults results,
            Boards boards,
            Leaderboards leaderboards,
            GameLists lists,
            KindPages kinds,
            Assignments assignments,
            Attempts attempts,
            Book book,
            Competitions competitions) {
        this.competitions = competitions;
        this.book = book;
        this.groups = groups;
        this.results = results;
        this.boards = boards;
        this.leaderboards = leaderboards;
        this.lists = lists;
        this.kinds = kinds;
        this.assignments = assignments;
        this.attempts = attempts;
    }

    @GetMapping("/groups")
    @Access(Access.Who.READER)
    ResponseEntity<String> list(Visit visit, Paging paging) {
        return Html.page("groups", visit, groups.list("", paging));
    }

    @GetMapping("/groups/{id}")
    @Access(Access.Who.READER)
    ResponseEntity<String> sheet(
            Visit visit,
            @PathVariable String id,
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(defaultValue = "") String from,
            @RequestParam(defaultValue = "") String to,
            @RequestParam(required = false) @Nullable String cursor) {
        Group group = groups.get(id);
        Freshness recent = Freshness.recent();
        GameFilter theirs = GameFilter.all(recent).inGroup(group);
        Rules rules = Kinds.named(
                !kind.isEmpty()
                        ? kind
                        : lists.newestFirst(theirs, new Paging(1, null)).items().stream()
                                .map(GameView::kind)
                                .findFirst()
                                .or(() -> groups.kindOf(group))
                                .orElse(kinds.offered().get(0).kind()));
        GameFilter shown = theirs.ofKind(rules.kind()).within(Days.between(from, to));
        List<High> highs = boards.all().stream()
                .filter(entry -> entry.rules().equals(rules)
                        && entry.board().stat().formula().isBestOf()
                        && rules.summary().contains(entry.board().stat())
                        && (group.handicap() != null || !entry.board().scores().handicapped))
                .map(entry -> new High(
                        entry.listing(visit.language()),
                        leaderboards
                                .rank(
                                        entry,
                                        new Leaderboards.Scope(null, from, to, id, null, null),
                                        Map.of(),
                                        null,
                                        new Paging(HIGHS_LISTED, null),
                                        recent)
                                .items()))
                .filter(high -> !high.rows().isEmpty())
                .toList();
        Page<GameView> games = lists.newestFirst(shown, new Paging(GAMES_LISTED, cursor));
        Map<String, List<GameView>> nights = games.items().stream()
                .collect(Collectors.groupingBy(
                        game -> LocalDate.ofInstant(game.playedAt(), visit.zone())
                                .toString(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return Html.page(
                "group",
                visit,
                new Sheet(
                        group,
                        kinds.offered(),
                        rules,
                        from,
                        to,
                        results.table(group, rules, shown),
                        highs,
                        nights,
                        games.next(),
                        lists.newestFirst(theirs.disputed(), new Paging(GAMES_LISTED, null))
                                .items(),
                        book.treeHead(),
                        competitions
                                .list(group.id(), new Paging(COMPETITIONS_LISTED, null))
                                .items(),
                        rules.kind().equals(Assignment.KIND) && visit.caller() != null
                                ? Markbook.of(group, visit.signedIn(), assignments, attempts)
                                : null));
    }
}
