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
import dev.scorebook.query.results.Ledgers;
import dev.scorebook.query.results.Nights;
import dev.scorebook.rules.Rules;
import dev.scorebook.teaching.Assignment;
import dev.scorebook.teaching.Assignments;
import dev.scorebook.teaching.Attempts;
import dev.scorebook.teaching.Markbook;
import dev.scorebook.web.clubs.ClubViews;
import dev.scorebook.web.clubs.GroupHead;
import dev.scorebook.web.clubs.SeasonPages;
import dev.scorebook.web.clubs.Span;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** A group's page: a club's season, or else the sheet of its games, which a club has beside that. */
@Controller
public final class GroupPages {
    private static final int HIGHS_LISTED = 3;
    private static final int COMPETITIONS_LISTED = 12;
    private static final int GAMES_LISTED = 200;

    public record High(Boards.Listing board, List<Leaderboards.Row> rows) {}

    /** @param more whether there are games beyond those listed, in the last of the nights or before it */
    public record Sheet(
            GroupHead head,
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
    private final ClubViews views;
    private final SeasonPages seasons;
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
            ClubViews views,
            SeasonPages seasons,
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
        this.views = views;
        this.seasons = seasons;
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
    ResponseEntity<String> front(
            Visit visit,
            @PathVariable String id,
            @RequestParam(defaultValue = "") String kind,
            Span.Asked asked,
            @RequestParam(defaultValue = "") String before) {
        Freshness recent = Freshness.recent();
        GroupHead head = views.head(visit, id, kind, recent);
        return head.hasSeason() ? seasons.front(visit, head, asked, recent) : sheet(visit, head, asked, before, recent);
    }

    @GetMapping("/groups/{id}/games")
    @Access(Access.Who.READER)
    ResponseEntity<String> games(
            Visit visit,
            @PathVariable String id,
            @RequestParam(defaultValue = "") String kind,
            Span.Asked asked,
            @RequestParam(defaultValue = "") String before) {
        Freshness recent = Freshness.recent();
        return sheet(visit, views.head(visit, id, kind, recent), asked, before, recent);
    }

    private ResponseEntity<String> sheet(
            Visit visit, GroupHead head, Span.Asked asked, String before, Freshness recent) {
        Group group = head.group();
        Rules rules = head.rules();
        String id = group.id().toString();
        String from = Objects.toString(asked.from(), "");
        String to = Objects.toString(asked.to(), "");
        GameFilter theirs = GameFilter.all(recent).seenBy(visit.caller()).inGroup(group);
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
                        head,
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
        Map<LocalDate, List<Nights.Series>> whole = byDay.isEmpty() || !Ledgers.keeps(rules)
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
