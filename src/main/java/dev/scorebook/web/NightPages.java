package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Dates;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.season.NamedLedger;
import dev.scorebook.club.season.Outing;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.GameView;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.GameLists;
import dev.scorebook.query.results.History;
import dev.scorebook.query.results.Ledgers;
import dev.scorebook.query.results.Nights;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.web.clubs.ClubViews;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** One night of a group, on a page that can be shared. */
@Controller
public final class NightPages {
    private static final int GAMES_LISTED = 200;
    private static final int LEADERS = 3;

    /** The table and the awards of a kind that goes by totals. */
    public record Result(NamedLedger club, LocalDate day, List<Nights.Series> series, boolean onePrize) {
        public List<NamedLedger.Entry<Outing>> rows() {
            return club.night(day);
        }

        /** Whoever else entered that game, if anyone did. */
        public List<Player.Tag> enteredBy(UUID player, UUID game) {
            return series.stream()
                    .filter(one -> one.player().id().equals(player))
                    .flatMap(one -> one.games().stream())
                    .filter(one -> one.game().equals(game))
                    .flatMap(one -> one.enteredBy().stream())
                    .toList();
        }
    }

    /**
     * @param kinds those played that day
     * @param night the games that its table leaves out; null on a day without games
     * @param result null until a game of a kind that goes by totals is finished
     */
    public record Shown(
            Group group,
            LocalDate day,
            List<String> kinds,
            @Nullable Night night,
            @Nullable Result result,
            @Nullable String more,
            boolean tv) {
        public String title() {
            return group.name() + " · " + day;
        }

        /** For the preview of a link. */
        public String summary() {
            return result == null
                    ? title()
                    : result.rows().stream()
                            .limit(LEADERS)
                            .map(one -> one.player().name() + " "
                                    + one.row().shown(group.season().rankBy()))
                            .collect(Collectors.joining(" · "));
        }
    }

    private final Groups groups;
    private final GameLists lists;
    private final History history;
    private final Nights nights;
    private final ClubViews views;

    NightPages(Groups groups, GameLists lists, History history, Nights nights, ClubViews views) {
        this.views = views;
        this.groups = groups;
        this.lists = lists;
        this.history = history;
        this.nights = nights;
    }

    @GetMapping("/groups/{id}/nights/{date}")
    @Access(Access.Who.READER)
    ResponseEntity<String> night(
            Visit visit,
            @PathVariable String id,
            @PathVariable String date,
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(required = false) @Nullable String cursor,
            @RequestParam(defaultValue = "false") boolean onePrize,
            @RequestParam(defaultValue = "false") boolean tv) {
        Group group = groups.get(id);
        LocalDate day = Dates.day("date", date);
        GameFilter all = GameFilter.all(Freshness.recent())
                .seenBy(visit.caller())
                .inGroup(group)
                .within(new Days(day, day));
        List<String> kinds = history.kinds(all);
        if (kinds.isEmpty()) {
            return Html.page("night", visit, new Shown(group, day, kinds, null, null, null, tv));
        }
        Rules rules = Kinds.named(kinds.contains(kind) ? kind : kinds.get(0));
        GameFilter shown = all.ofKind(rules.kind());
        Page<GameView> games = lists.newestFirst(shown, new Paging(GAMES_LISTED, cursor));
        Night night = new Night(day, rules, List.of(), games.items(), false);
        if (!Ledgers.keeps(rules)) {
            return Html.page("night", visit, new Shown(group, day, kinds, night, null, games.next(), tv));
        }
        NamedLedger club = views.ledger(group, rules, Freshness.ANY);
        Result result = club.ledger().night(day).isEmpty()
                ? null
                : new Result(club, day, nights.of(shown).getOrDefault(day, List.of()), onePrize);
        return Html.page("night", visit, new Shown(group, day, kinds, night, result, null, tv));
    }
}
