package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Dates;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.GameView;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.GameLists;
import dev.scorebook.query.results.History;
import dev.scorebook.query.results.Nights;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import java.time.LocalDate;
import java.util.List;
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

    /**
     * @param kinds those played that day
     * @param night null on a day without games
     */
    public record Shown(
            Group group,
            LocalDate day,
            List<String> kinds,
            @Nullable Night night,
            @Nullable String more,
            boolean tv) {
        public String title() {
            return group.name() + " · " + day;
        }

        /** For the preview of a link. */
        public String summary() {
            return night == null || night.series().isEmpty()
                    ? title()
                    : night.series().stream()
                            .limit(LEADERS)
                            .map(one -> one.player().name() + " " + one.total())
                            .collect(Collectors.joining(" · "));
        }
    }

    private final Groups groups;
    private final GameLists lists;
    private final History history;
    private final Nights nights;

    NightPages(Groups groups, GameLists lists, History history, Nights nights) {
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
            @RequestParam(defaultValue = "false") boolean tv) {
        Group group = groups.get(id);
        LocalDate day = Dates.day("date", date);
        GameFilter all = GameFilter.all(Freshness.recent())
                .seenBy(visit.caller())
                .inGroup(group)
                .within(new Days(day, day));
        List<String> kinds = history.kinds(all);
        if (kinds.isEmpty()) {
            return Html.page("night", visit, new Shown(group, day, kinds, null, null, tv));
        }
        Rules rules = Kinds.named(kinds.contains(kind) ? kind : kinds.get(0));
        GameFilter shown = all.ofKind(rules.kind());
        Page<GameView> games = lists.newestFirst(shown, new Paging(GAMES_LISTED, cursor));
        boolean bySeries = Night.hasSeries(rules);
        Night night = new Night(
                day, rules, bySeries ? nights.of(shown).getOrDefault(day, List.of()) : List.of(), games.items(), false);
        return Html.page("night", visit, new Shown(group, day, kinds, night, bySeries ? null : games.next(), tv));
    }
}
