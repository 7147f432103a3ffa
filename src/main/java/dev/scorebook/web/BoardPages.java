package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.players.Players;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import dev.scorebook.standings.Days;
import dev.scorebook.standings.Leaderboards;
import dev.scorebook.standings.Projections;
import dev.scorebook.standings.Where;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** The leaderboards. */
@Controller
public final class BoardPages {
    private static final int LISTED = 25;

    /** @param around the id of the player that the rows are centred on, or empty */
    public record Ranking(
            List<Leaderboards.Listing> boards,
            Leaderboards.Listing board,
            List<Rules.Facet> facets,
            Map<String, String> asked,
            Map<String, Phrase> periods,
            String period,
            String around,
            Page<Leaderboards.Row> rows) {}

    private final Leaderboards boards;
    private final Players players;
    private final Projections projections;
    private final KindPages kinds;

    BoardPages(Leaderboards boards, Players players, Projections projections, KindPages kinds) {
        this.boards = boards;
        this.players = players;
        this.projections = projections;
        this.kinds = kinds;
    }

    @GetMapping("/leaderboards")
    @Access(Access.Who.READER)
    ResponseEntity<String> first(Visit visit) {
        return Html.redirect(
                "/leaderboards/" + Leaderboards.all(visit.language()).get(0).id());
    }

    @GetMapping("/leaderboards/{id}")
    @Access(Access.Who.READER)
    ResponseEntity<String> board(
            Visit visit,
            @PathVariable String id,
            @RequestParam(defaultValue = "all") String period,
            @RequestParam(defaultValue = "") String around,
            @RequestParam Map<String, String> asked) {
        projections.awaitBriefly();
        Page<Leaderboards.Row> rows = boards.rank(
                id,
                new Where().within(Days.period(period), visit.zone()),
                asked,
                around.isEmpty() ? null : players.get(around),
                new Paging(LISTED, asked.get("cursor")));
        List<Leaderboards.Listing> listed = Leaderboards.all(visit.language()).stream()
                .filter(board -> board.id().equals(id) || isNoSecret(board))
                .toList();
        Leaderboards.Listing board =
                listed.stream().filter(one -> one.id().equals(id)).findFirst().orElseThrow();
        Rules rules = Kinds.named(board.kind());
        List<Rules.Facet> open = rules.facets().stream()
                .filter(facet -> rules.boards().stream()
                        .noneMatch(one -> one.id().equals(id) && one.only().containsKey(facet.name())))
                .toList();
        return Html.page(
                "leaderboard",
                visit,
                new Ranking(
                        listed,
                        board,
                        open,
                        asked,
                        periods(LocalDate.now(visit.zone()), period),
                        period,
                        around,
                        rows));
    }

    /** A hidden game's board is listed once someone has found the game. */
    private boolean isNoSecret(Leaderboards.Listing board) {
        return kinds.of(board.kind()).flatMap(KindPage::invitation).isPresent()
                || !boards.rank(board.id(), new Where(), Map.of(), null, new Paging(1, null))
                        .items()
                        .isEmpty();
    }

    private static Map<String, Phrase> periods(LocalDate today, String chosen) {
        Map<String, Phrase> periods = new LinkedHashMap<>();
        periods.put("all", Phrase.of("All time", "전체 기간"));
        periods.put(today.toString(), Phrase.of("Today", "오늘"));
        periods.put(week(today), Phrase.of("This week", "이번 주"));
        periods.put(week(today.minusWeeks(1)), Phrase.of("Last week", "지난주"));
        periods.put(YearMonth.from(today).toString(), Phrase.of("This month", "이번 달"));
        periods.put(YearMonth.from(today).minusMonths(1).toString(), Phrase.of("Last month", "지난달"));
        for (int year = today.getYear(); year > today.getYear() - 5; year--) {
            periods.put(String.valueOf(year), Phrase.of("{0}", "{0}년", year));
        }
        periods.putIfAbsent(chosen, Phrase.plain(chosen));
        return periods;
    }

    private static String week(LocalDate day) {
        return DateTimeFormatter.ISO_WEEK_DATE.format(day).replaceFirst("-\\d$", "");
    }
}
