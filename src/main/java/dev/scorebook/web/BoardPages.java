package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Players;
import dev.scorebook.competition.Directory;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.boards.BoardPast;
import dev.scorebook.query.boards.Boards;
import dev.scorebook.query.boards.Leaderboards;
import dev.scorebook.query.results.CompetitionGames;
import dev.scorebook.rules.Figures;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** The leaderboards. */
@Controller
public final class BoardPages {
    private static final int LISTED = 25;
    private static final int LEADERS = 3;

    /**
     * @param around the id of the player that the rows are centred on, or empty
     * @param past null on a board of ratings, which has none
     */
    public record Ranking(
            List<Boards.Listing> boards,
            Boards.Listing board,
            List<Group> groups,
            @Nullable Group group,
            @Nullable ChosenCompetition competition,
            List<Rules.Facet> facets,
            Map<String, String> asked,
            Map<String, Phrase> periods,
            String period,
            String around,
            Page<Leaderboards.Row> rows,
            BoardPast.@Nullable Moment past) {
        public Collection<Boards.Listing> firstOfEachKind() {
            return boards.stream()
                    .collect(Collectors.toMap(
                            Boards.Listing::kind, one -> one, (first, later) -> first, LinkedHashMap::new))
                    .values();
        }

        public String asOf() {
            return asked.getOrDefault("asOf", "").strip();
        }

        /** Which games count, for a page that has no controls to show it. */
        public String narrowing(Visit visit) {
            String days = asked.getOrDefault("from", "") + " – " + asked.getOrDefault("to", "");
            return Stream.of(
                            group == null ? "" : group.name(),
                            competition == null ? "" : competition.name(),
                            days.equals(" – ")
                                    ? visit.t(periods.getOrDefault(period, Phrase.plain(period)))
                                    : days.strip())
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" · "));
        }

        public Phrase howToGetOn() {
            if (past == null) {
                return Phrase.of("Finish a game against someone to get on it.", "상대와 한 게임을 마치면 순위에 오릅니다.");
            }
            return board.minGames() > 1
                    ? Phrase.of("Finish {0} games to get on it.", "{0}게임을 마치면 순위에 오릅니다.", board.minGames())
                    : Phrase.of("Finish a game to get on it.", "한 게임을 마치면 순위에 오릅니다.");
        }

        /** For the preview of a link. */
        public String summary() {
            return rows.items().stream()
                    .limit(LEADERS)
                    .map(row -> row.rank() + ". " + row.player().name() + " " + Figures.of(row.value(), board.rate()))
                    .collect(Collectors.joining(" · "));
        }

        /** What the page is narrowed by, as a query to carry to another board or an export. */
        public String scope(Boards.Listing target) {
            Stream<String> facets = Kinds.all().stream()
                    .flatMap(rules -> rules.freeFacets().stream())
                    .map(Rules.Facet::name);
            Stream<String> carried = target.isRating()
                    ? Stream.of("group")
                    : Stream.concat(
                            Stream.of("period", "group", "competition", "from", "to", "asOf"), facets.distinct());
            return carried.filter(asked::containsKey)
                    .map(name -> name + "=" + Visit.encoded(asked.getOrDefault(name, "")))
                    .collect(Collectors.joining("&"));
        }
    }

    private final Boards boards;
    private final Leaderboards leaderboards;
    private final Groups groups;
    private final Players players;
    private final KindPages kinds;
    private final BoardPast past;
    private final CompetitionGames competitions;
    private final Directory names;

    BoardPages(
            Boards boards,
            Leaderboards leaderboards,
            Groups groups,
            Players players,
            KindPages kinds,
            BoardPast past,
            CompetitionGames competitions,
            Directory names) {
        this.competitions = competitions;
        this.names = names;
        this.past = past;
        this.boards = boards;
        this.leaderboards = leaderboards;
        this.groups = groups;
        this.players = players;
        this.kinds = kinds;
    }

    @GetMapping("/leaderboards")
    @Access(Access.Who.READER)
    ResponseEntity<String> first(Visit visit) {
        String kind = kinds.offered(visit).get(0).kind();
        return Html.redirect("/leaderboards/"
                + boards.all().stream()
                        .filter(entry -> entry.rules().kind().equals(kind))
                        .findFirst()
                        .orElse(boards.all().get(0))
                        .board()
                        .id());
    }

    @GetMapping("/leaderboards/{id}")
    @Access(Access.Who.READER)
    ResponseEntity<String> board(
            Visit visit,
            @PathVariable String id,
            @RequestParam(defaultValue = "all") String period,
            @RequestParam(defaultValue = "") String around,
            Leaderboards.Scope scope,
            @RequestParam Map<String, String> asked) {
        Freshness recent = Freshness.recent();
        Boards.Entry entry = boards.get(id);
        Group group = groups.chosen(scope.group());
        boolean handicap = group != null && group.handicap() != null;
        Page<Leaderboards.Row> rows = entry.board().scores().handicapped && !handicap
                ? new Page<>(List.of(), null)
                : leaderboards.rank(
                        entry,
                        scope,
                        asked,
                        around.isEmpty() ? null : players.get(around),
                        new Paging(LISTED, asked.get("cursor")),
                        recent);
        List<Boards.Listing> listed = boards.all().stream()
                .filter(other -> other.equals(entry)
                        || (other.board().scores().handicapped
                                ? handicap && isPlayed(other, entry, visit)
                                : isListed(other, entry, visit, recent)))
                .map(other -> other.listing(visit.language()))
                .toList();
        List<Rules.Facet> open = entry.rules().facets().stream()
                .filter(facet -> !entry.board().only().containsKey(facet.name()))
                .toList();
        return Html.page(
                "leaderboard",
                visit,
                new Ranking(
                        listed,
                        entry.listing(visit.language()),
                        groups.all(),
                        group,
                        ChosenCompetition.of(competitions.chosen(scope.competition(), null), names),
                        open,
                        asked,
                        periods(LocalDate.now(visit.zone()), period),
                        period,
                        around,
                        rows,
                        entry.isRating() ? null : past.around(entry, scope, asked, rows.items())));
    }

    /** A hidden game's board is listed once someone has found the game. */
    private boolean isListed(Boards.Entry entry, Boards.Entry shown, Visit visit, Freshness freshness) {
        return kinds.of(entry.rules().kind()).flatMap(KindPage::invitation).isPresent()
                ? isPlayed(entry, shown, visit)
                : !leaderboards
                        .rank(entry, Leaderboards.Scope.ALL, Map.of(), null, new Paging(1, null), freshness)
                        .items()
                        .isEmpty();
    }

    private static boolean isPlayed(Boards.Entry entry, Boards.Entry shown, Visit visit) {
        return visit.offers(entry.rules().kind()) || entry.rules().equals(shown.rules());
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
