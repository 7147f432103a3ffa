package dev.scorebook.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.boards.Boards;
import dev.scorebook.query.boards.Leaderboards;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.query.ratings.Pool;
import dev.scorebook.query.ratings.Ratings;
import dev.scorebook.query.records.Milestone;
import dev.scorebook.query.results.CompetitionGames;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.History;
import dev.scorebook.query.results.Stats;
import dev.scorebook.rules.Board;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import gg.jte.Content;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** The list of players, and each one's own page. */
@Controller
public final class PlayerPages {
    private static final int LISTED = 20;
    private static final int CHARTED = 300;
    private static final int HEADLINES = 3;
    private static final int SMOOTHED_DAYS = 5;

    public record Directory(Page<Player> players, String search) {}

    /** A player's row on a board that ranks single games. */
    public record Best(Board board, Leaderboards.Row row) {}

    /**
     * @param latest the last games' ratings, oldest first
     * @param byGame the ratings after the games on this page of history
     */
    public record Rated(List<Ratings.Entry> latest, Map<UUID, Ratings.Entry> byGame) {
        static final Rated NOT = new Rated(List.of(), Map.of());

        /** Null until there are two. */
        public @Nullable Plot plot(Visit visit) {
            List<Plot.Point> points = latest.stream()
                    .map(game -> new Plot.Point(
                            visit.day(LocalDate.ofInstant(game.playedAt(), visit.zone())),
                            BigDecimal.valueOf(game.value())))
                    .toList();
            return points.size() < 2 ? null : Plot.of(points, 1);
        }
    }

    /** @param facets the value chosen for each of the kind's facets */
    public record Filter(
            String from,
            String to,
            String group,
            List<Group> groups,
            @Nullable ChosenCompetition competition,
            Map<String, String> facets) {
        /** Whether any games are left out, other than by the facet that has to have a value. */
        public boolean narrows(Rules rules) {
            return !(from + to + group).isEmpty()
                    || competition != null
                    || rules.freeFacets().stream()
                            .anyMatch(facet ->
                                    !facets.getOrDefault(facet.name(), "").isEmpty());
        }

        public String query() {
            return "&group=" + Visit.encoded(group) + "&from=" + Visit.encoded(from) + "&to=" + Visit.encoded(to)
                    + (competition == null ? "" : "&competition=" + competition.id());
        }
    }

    public record Career(
            Rules rules,
            Filter filter,
            JsonNode stats,
            List<ObjectNode> progress,
            List<Best> bests,
            List<Milestone> plates,
            @Nullable Content breakdown,
            Page<History.Entry> history,
            Rated rated) {
        /** For the preview of a link. */
        public String summary(Visit visit) {
            return visit.t(rules.title()) + ": "
                    + rules.summary().stream()
                            .map(stat -> visit.t(stat.title()) + " " + Stats.figure(stat, stats))
                            .collect(Collectors.joining(" · "));
        }

        /** The few that head the page, the one that says most first. */
        public List<Stat> headlines() {
            return Stream.concat(Stream.of(rules.form()), rules.summary().stream())
                    .filter(stat -> !stat.equals(Stat.GAMES) && has(stat))
                    .distinct()
                    .limit(HEADLINES)
                    .toList();
        }

        public List<Stat> otherStats() {
            return rules.stats().stream()
                    .filter(stat -> !stat.equals(Stat.GAMES)
                            && has(stat)
                            && !headlines().contains(stat))
                    .toList();
        }

        /** A count of what was never recorded is no figure. */
        private boolean has(Stat stat) {
            JsonNode value = stats.path(stat.name());
            return value.isNumber() && (value.asDouble() != 0 || !lacksMoves());
        }

        /** Whether the games were kept as totals or results, so that no rate can be told. */
        public boolean lacksMoves() {
            List<Stat> rates = rules.stats().stream()
                    .filter(stat -> stat.formula() == Stat.Formula.RATE)
                    .toList();
            return !rates.isEmpty()
                    && rates.stream().noneMatch(stat -> stats.path(stat.name()).isNumber());
        }

        /** Of each day of play. Null until there are two. */
        public @Nullable Plot form(Visit visit) {
            String name = rules.form().name();
            List<Plot.Point> days = progress.stream()
                    .filter(day -> day.path(name).isNumber())
                    .map(day -> new Plot.Point(
                            visit.day(LocalDate.parse(day.path("from").asText())),
                            day.path(name).decimalValue()))
                    .toList();
            return days.size() < 2 ? null : Plot.of(days, SMOOTHED_DAYS);
        }
    }

    /** @param career null for a player who has no games */
    public record Profile(
            Player player, List<String> kinds, @Nullable Career career, String asOf) {}

    private final Players players;

    private final History history;
    private final Stats stats;
    private final Leaderboards boards;
    private final Groups groups;
    private final KindPages kinds;
    private final Ratings ratings;
    private final Honours honours;
    private final Positions positions;
    private final CompetitionGames competitions;
    private final dev.scorebook.competition.Directory names;

    PlayerPages(
            Players players,
            History history,
            Stats stats,
            Leaderboards boards,
            Groups groups,
            KindPages kinds,
            Ratings ratings,
            Honours honours,
            Positions positions,
            CompetitionGames competitions,
            dev.scorebook.competition.Directory names) {
        this.competitions = competitions;
        this.names = names;
        this.ratings = ratings;
        this.honours = honours;
        this.positions = positions;

        this.players = players;

        this.history = history;
        this.stats = stats;
        this.boards = boards;
        this.groups = groups;
        this.kinds = kinds;
    }

    @GetMapping("/players")
    @Access(Access.Who.READER)
    ResponseEntity<String> directory(Visit visit, @RequestParam(defaultValue = "") String q, Paging paging) {
        return Html.page("players", visit, new Directory(players.list(q, paging), q));
    }

    @GetMapping("/players/{id}")
    @Access(Access.Who.READER)
    ResponseEntity<String> profile(Visit visit, @PathVariable String id, @RequestParam Map<String, String> asked) {
        Player player = players.get(id);
        GameFilter theirs = GameFilter.all(Freshness.recent())
                .seenBy(visit.caller())
                .playedBy(player)
                .asOf(positions.asOf(asked.get("asOf")));
        List<String> played = history.kinds(theirs);
        Career career = played.isEmpty()
                ? null
                : career(visit, player, theirs, Kinds.named(asked.getOrDefault("kind", played.get(0))), asked);
        String asOf = asked.getOrDefault("asOf", "").strip();
        return Html.page("player", visit, new Profile(player, played, career, asOf));
    }

    private Career career(Visit visit, Player player, GameFilter theirs, Rules rules, Map<String, String> asked) {
        CompetitionGames.Linked competition = competitions.chosen(asked.get("competition"), theirs.asOf());
        GameFilter scope = theirs.inGroup(groups.chosen(asked.get("group")))
                .inCompetition(competition)
                .within(Days.between(asked.get("from"), asked.get("to")));
        Map<String, String> facets = stats.withDividingFacet(rules, scope, asked);
        GameFilter shown = scope.narrowed(rules, facets);
        JsonNode figures = stats.of(rules, shown);
        List<Best> bests = rules.boards().stream()
                .filter(board -> !board.scores().handicapped)
                .flatMap(board -> boards
                        .rank(
                                new Boards.Entry(rules, board, true),
                                new Leaderboards.Scope(null, null, null, null, null, null, asked.get("asOf"), null),
                                Map.of(),
                                player,
                                new Paging(1, null),
                                theirs.freshness())
                        .items()
                        .stream()
                        .map(row -> new Best(board, row)))
                .toList();
        Map<String, UUID> bestGames = bests.stream()
                .filter(best -> best.row().game() != null)
                .collect(Collectors.toMap(
                        best -> best.board().id(),
                        best -> Objects.requireNonNull(best.row().game())));
        Page<History.Entry> games = history.results(shown, new Paging(LISTED, asked.get("cursor")));
        return new Career(
                rules,
                new Filter(
                        asked.getOrDefault("from", ""),
                        asked.getOrDefault("to", ""),
                        asked.getOrDefault("group", ""),
                        groups.all(),
                        ChosenCompetition.of(competition, names),
                        facets),
                figures,
                stats.progress(rules, List.of(rules.form()), shown, "day"),
                bests,
                honours.plates(rules, theirs),
                kinds.of(rules.kind())
                        .flatMap(page ->
                                page.breakdown(visit, figures, new KindPage.Whose(player.tag(), facets, bestGames)))
                        .orElse(null),
                games,
                Pool.isRated(rules) && shown.asOf() == null
                        ? rated(player, Pool.of(rules, shown.group()), games.items(), shown.freshness())
                        : Rated.NOT);
    }

    private Rated rated(Player player, Pool pool, List<History.Entry> games, Freshness freshness) {
        List<Ratings.Entry> latest = new ArrayList<>(
                ratings.of(player, pool, new Paging(CHARTED, null), freshness).items());
        Collections.reverse(latest);
        return new Rated(latest, ratings.after(games, player, pool, freshness));
    }
}
