package dev.scorebook.web.clubs;

import dev.scorebook.api.Access;
import dev.scorebook.api.Paging;
import dev.scorebook.competition.CompetitionView;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.season.Format;
import dev.scorebook.competition.season.Terms;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.GameView;
import dev.scorebook.query.feed.Book;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.GameLists;
import dev.scorebook.web.Html;
import dev.scorebook.web.Night;
import dev.scorebook.web.Visit;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** A club's season: its table, its grid of members by nights, and its awards. */
@Controller
public final class SeasonPages {
    private static final int COMPETITIONS_LISTED = 12;
    private static final int GAMES_LISTED = 200;
    private static final int NIGHTS_LISTED = 5;

    /** @param tonight today's games, of which it lists those in play and those that another can follow */
    public record Front(
            ClubViews.Shown shown, Night tonight, List<CompetitionView> competitions, Book.TreeHead checkpoint) {

        public List<LocalDate> latestNights() {
            return shown.season().days().stream()
                    .sorted(Comparator.reverseOrder())
                    .limit(NIGHTS_LISTED)
                    .toList();
        }

        /** So that a second is not made for the same night. */
        public Optional<CompetitionView> tonightsMeet() {
            return competitions.stream()
                    .filter(one -> !Format.of(one.format(), Terms.NONE).pairsSides()
                            && one.kind().equals(tonight.rules().kind())
                            && one.startsOn().equals(tonight.day())
                            && !one.status().equals("cancelled"))
                    .findFirst();
        }
    }

    public record Prizes(ClubViews.Shown shown, boolean onePrize) {}

    private final ClubViews views;
    private final GameLists lists;
    private final Competitions competitions;
    private final Book book;

    SeasonPages(ClubViews views, GameLists lists, Competitions competitions, Book book) {
        this.views = views;
        this.lists = lists;
        this.competitions = competitions;
        this.book = book;
    }

    /** The group's own page, for a kind that has a season. */
    public ResponseEntity<String> front(Visit visit, GroupHead head, Span.Asked asked, Freshness freshness) {
        ClubViews.Shown shown = views.season(visit, head, asked, freshness);
        LocalDate today = LocalDate.now(visit.zone());
        GameFilter tonight = GameFilter.all(Freshness.ANY)
                .inGroup(head.group())
                .ofKind(head.rules().kind())
                .within(new Days(today, today));
        List<GameView> games = lists.latestKind(tonight).isEmpty()
                ? List.of()
                : lists.newestFirst(tonight, new Paging(GAMES_LISTED, null)).items();
        return Html.page(
                "club/season",
                visit,
                new Front(
                        shown,
                        new Night(today, head.rules(), List.of(), games, true),
                        competitions
                                .headings(head.group().id(), new Paging(COMPETITIONS_LISTED, null))
                                .items(),
                        book.treeHead()));
    }

    @GetMapping("/groups/{id}/nights")
    @Access(Access.Who.READER)
    ResponseEntity<String> grid(
            Visit visit, @PathVariable String id, @RequestParam(defaultValue = "") String kind, Span.Asked asked) {
        return Html.page(
                "club/grid", visit, views.season(visit, views.clubHead(visit, id, kind), asked, Freshness.recent()));
    }

    @GetMapping("/groups/{id}/awards")
    @Access(Access.Who.READER)
    ResponseEntity<String> awards(
            Visit visit,
            @PathVariable String id,
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(defaultValue = "false") boolean onePrize,
            Span.Asked asked) {
        return Html.page(
                "club/awards",
                visit,
                new Prizes(views.season(visit, views.clubHead(visit, id, kind), asked, Freshness.recent()), onePrize));
    }

    @GetMapping("/groups/{id}/manage")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> manage(Visit visit, @PathVariable String id, @RequestParam(defaultValue = "") String kind) {
        return Html.page("club/manage", visit, views.head(visit, id, kind, Freshness.ANY));
    }
}
