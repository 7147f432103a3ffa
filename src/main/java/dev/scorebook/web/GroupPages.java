package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Dates;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.competition.CompetitionView;
import dev.scorebook.competition.Competitions;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.GameView;
import dev.scorebook.query.boards.Boards;
import dev.scorebook.query.boards.Leaderboards;
import dev.scorebook.query.feed.Book;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.GameLists;
import dev.scorebook.query.results.GroupResults;
import dev.scorebook.query.results.Nights;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.teaching.Assignment;
import dev.scorebook.teaching.Assignments;
import dev.scorebook.teaching.Attempts;
import dev.scorebook.teaching.Markbook;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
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

    /** @param more whether there are games beyond those listed, in the last of the nights or before it */
    public record Sheet(
            Group group,
            List<String> kinds,
            Rules rules,
            String from,
            String to,
            List<GroupResults.Row> standings,
            List<High> highs,
            List<Night> nights,
            boolean more,
            List<GameView> disputed,
            Book.TreeHead checkpoint,
            List<CompetitionView> competitions,
            @Nullable Markbook markbook) {}

    private final Groups groups;
    private final GroupResults results;
    private final Boards boards;
    private final Leaderboards leaderboards;
    private final GameLists lists;
    private final KindPages kinds;
    private final Assignments assignments;
    private final Attempts attempts;
    private final Book book;
    private final Nights series;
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
            Competitions competitions,
            Nights series) {
        this.series = series;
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
            @RequestParam(defaultValue = "") String before) {
        Group group = groups.get(id);
        Freshness recent = Freshness.recent();
        GameFilter theirs = GameFilter.all(recent).seenBy(visit.caller()).inGroup(group);
        Rules rules = Kinds.named(
                !kind.isEmpty()
                        ? kind
                        : lists.newestFirst(theirs, new Paging(1, null)).items().stream()
                                .map(GameView::kind)
                                .findFirst()
                                .or(() -> groups.kindOf(group))
                                .orElse(kinds.offered(visit).get(0).kind()));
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
                                        new Leaderboards.Scope(null, from, to, id, null, null, null, null),
                                        Map.of(),
                                        null,
                                        new Paging(HIGHS_LISTED, null),
                                        recent)
                                .items()))
                .filter(high -> !high.rows().isEmpty())
                .toList();
        Days upTo = before.isEmpty()
                ? Days.ALL
                : new Days(null, Dates.day("before", before).minusDays(1));
        Page<GameView> games = lists.newestFirst(shown.within(upTo), new Paging(GAMES_LISTED, null));
        List<Night> nights = nightsOf(games.items(), rules, shown, before.isEmpty(), visit);
        return Html.page(
                "group",
                visit,
                new Sheet(
                        group,
                        kinds.playable().stream()
                                .map(KindPage::kind)
                                .filter(one -> visit.offers(one) || one.equals(rules.kind()))
                                .toList(),
                        rules,
                        from,
                        to,
                        results.table(group, rules, shown),
                        highs,
                        nights,
                        games.next() != null,
                        lists.newestFirst(theirs.disputed(), new Paging(GAMES_LISTED, null))
                                .items(),
                        book.treeHead(),
                        competitions
                                .headings(group.id(), new Paging(COMPETITIONS_LISTED, null))
                                .items(),
                        rules.kind().equals(Assignment.KIND) && visit.caller() != null
                                ? Markbook.of(group, visit.signedIn(), assignments, attempts)
                                : null));
    }

    /** The days that these games are of. The last one's series are whole, though its games may be cut off. */
    private List<Night> nightsOf(List<GameView> games, Rules rules, GameFilter shown, boolean newest, Visit visit) {
        NavigableMap<LocalDate, List<GameView>> byDay = games.stream()
                .collect(Collectors.groupingBy(
                        game -> LocalDate.ofInstant(game.playedAt(), visit.zone()), TreeMap::new, Collectors.toList()));
        Map<LocalDate, List<Nights.Series>> whole = byDay.isEmpty() || !Night.hasSeries(rules)
                ? Map.of()
                : series.of(shown.within(new Days(byDay.firstKey(), byDay.lastKey())));
        return byDay.descendingMap().entrySet().stream()
                .map(day -> new Night(
                        day.getKey(),
                        rules,
                        whole.getOrDefault(day.getKey(), List.of()),
                        day.getValue(),
                        newest && day.getKey().equals(byDay.lastKey())))
                .toList();
    }
}
