package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.insights.GameAxis;
import dev.scorebook.query.insights.Insight;
import dev.scorebook.query.insights.Insights;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.History;
import dev.scorebook.query.results.Latest;
import dev.scorebook.query.results.PlayerFilters;
import dev.scorebook.query.results.Stats;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Questions.Question;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import gg.jte.Content;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** A question about a player. All of it is in the address. */
@Controller
public final class InsightPages {
    private static final int LISTED = 20;

    /** An option of a menu. */
    public record Choice(String id, String name) {}

    /** What the filters offer: those that the player has games with, and every other player to lay beside. */
    public record Choices(
            List<Choice> groups, List<Choice> competitions, List<Choice> opponents, List<Choice> players) {}

    /** The games behind one bar. */
    public record Behind(InsightChart.Bar bar, Page<History.Entry> games) {}

    /**
     * @param asked the address's parameters, with the facet that was chosen unasked
     * @param picture the kind's own, in place of bars
     */
    public record Asking(
            Player player,
            List<String> kinds,
            Map<String, String> asked,
            Choices choices,
            InsightChart chart,
            @Nullable Content picture,
            @Nullable Behind behind) {
        public String asked(String parameter) {
            return asked.getOrDefault(parameter, "");
        }

        /** Another question, under the same filters. */
        public String addressOf(Question question) {
            Map<String, String> query = new TreeMap<>(asked);
            query.keySet().removeAll(List.of("key", "cursor"));
            query.values().removeIf(String::isEmpty);
            query.putAll(
                    Map.of("kind", chart.insight().rules().kind(), "metric", question.metric(), "by", question.by()));
            return query.entrySet().stream()
                    .map(one -> Visit.encoded(one.getKey()) + "=" + Visit.encoded(one.getValue()))
                    .collect(Collectors.joining("&", "/players/" + player.id() + "/insights?", ""));
        }

        /** Whether any of the filters that are folded away is set. */
        public boolean isNarrowed() {
            return Stream.concat(
                            Stream.of("from", "to", "group", "competition", "opponent"),
                            chart.insight().rules().facets().stream().map(Rules.Facet::name))
                    .anyMatch(name -> !asked(name).isEmpty());
        }
    }

    private record Beside(@Nullable String name, List<Insights.Row> rows) {}

    private final Players players;
    private final Groups groups;
    private final PlayerFilters filters;
    private final History history;
    private final Stats stats;
    private final Insights insights;
    private final KindPages kinds;

    InsightPages(
            Players players,
            Groups groups,
            PlayerFilters filters,
            History history,
            Stats stats,
            Insights insights,
            KindPages kinds) {
        this.players = players;
        this.groups = groups;
        this.filters = filters;
        this.history = history;
        this.stats = stats;
        this.insights = insights;
        this.kinds = kinds;
    }

    @GetMapping("/players/{id}/insights")
    @Access(Access.Who.READER)
    ResponseEntity<String> insight(Visit visit, @PathVariable String id, @RequestParam Map<String, String> query) {
        Player player = players.get(id);
        GameFilter everyones = filters.everyones(
                        new PlayerFilters.Range(
                                query.get("from"), query.get("to"), query.get("group"), query.get("competition")),
                        new PlayerFilters.Narrowing(query.get("asOf"), query.get("opponent")),
                        Freshness.recent())
                .seenBy(visit.caller());
        GameFilter career = GameFilter.all(everyones.freshness())
                .seenBy(visit.caller())
                .playedBy(player)
                .asOf(everyones.asOf());
        List<String> played = history.kinds(career);
        Rules rules = Kinds.named(
                query.getOrDefault("kind", played.isEmpty() ? Kinds.all().get(0).kind() : played.get(0)));
        Map<String, String> asked = stats.withDividingFacet(rules, everyones.playedBy(player), query);
        GameFilter scope = everyones.narrowed(rules, asked).last(Latest.read(asked.get("last")));
        GameFilter theirs = scope.playedBy(player);

        Question first = Insight.usual(rules).get(0);
        Insight insight = asked.containsKey("by")
                ? Insight.nearest(rules, asked.getOrDefault("metric", ""), asked.getOrDefault("by", ""))
                : Insight.of(rules, first.metric(), first.by());
        Beside beside = beside(visit, insight, scope, asked.getOrDefault("beside", ""));
        InsightChart chart = InsightChart.of(
                visit, insight, player.name(), insights.answer(insight, theirs), beside.name(), beside.rows());
        Behind behind = chart.bar(asked.getOrDefault("key", ""))
                .map(bar -> new Behind(
                        bar, insights.games(insight, theirs, bar.row().key(), new Paging(LISTED, asked.get("cursor")))))
                .orElse(null);
        Content picture = kinds.of(rules.kind())
                .flatMap(page -> page.picture(visit, chart))
                .orElse(null);
        return Html.page(
                "insight/page",
                visit,
                new Asking(player, played, asked, choices(rules, career, player), chart, picture, behind));
    }

    /** @param id a group's or a player's */
    private Beside beside(Visit visit, Insight insight, GameFilter scope, String id) {
        if (id.isEmpty()) {
            return new Beside(null, List.of());
        }
        Optional<Group> group = groups.all().stream()
                .filter(one -> one.id().toString().equals(id))
                .findAny();
        if (group.isEmpty()) {
            Player other = players.get(id);
            return new Beside(other.name(), insights.answer(insight, scope.playedBy(other)));
        }
        String name = group.get().name();
        return new Beside(
                insight.addsUp() ? visit.t("{0}, per player", "{0} (1인당)", name) : name,
                insights.perPlayer(insight, scope.inGroup(group.get())));
    }

    private Choices choices(Rules rules, GameFilter career, Player player) {
        Function<GameAxis, List<Choice>> met =
                by -> insights.answer(new Insight(rules, Stat.GAMES, by), career).stream()
                        .map(row -> new Choice(row.key(), Objects.requireNonNull(row.name())))
                        .toList();
        List<Choice> others = players.list("", new Paging(Paging.MOST, null)).items().stream()
                .filter(other -> !other.id().equals(player.id()))
                .map(other -> new Choice(other.id().toString(), other.name()))
                .toList();
        return new Choices(
                met.apply(GameAxis.GROUP), met.apply(GameAxis.COMPETITION), met.apply(GameAxis.OPPONENT), others);
    }
}
