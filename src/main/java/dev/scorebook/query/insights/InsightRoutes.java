package dev.scorebook.query.insights;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.api.Problems;
import dev.scorebook.club.players.Caller;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.Latest;
import dev.scorebook.query.results.PlayerFilters;
import dev.scorebook.rules.Field;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "History and leaderboards")
final class InsightRoutes {
    @Schema(name = "InsightTerm")
    record Term(String id, String title) {}

    /** @param metrics the ids of those that mean something by it */
    @Schema(name = "InsightDimension")
    record By(String id, String title, List<String> metrics) {}

    /** @param fields the numbers of one game, which a board's formula may use */
    @Schema(name = "InsightCatalogue")
    record Catalogue(List<Term> metrics, List<By> dimensions, List<Term> fields) {}

    private final Insights insights;
    private final PlayerFilters filters;

    InsightRoutes(Insights insights, PlayerFilters filters) {
        this.insights = insights;
        this.filters = filters;
    }

    @GetMapping("/insights/{kind}")
    @Access(Access.Who.READER)
    @Operation(
            summary =
                    "What can be asked about a kind's games: its metrics, its dimensions, and the fields for formulas")
    Catalogue insightCatalogue(@PathVariable String kind, HttpServletRequest http) {
        Rules rules = Kinds.named(kind);
        Language language = Problems.language(http);
        return new Catalogue(
                rules.stats().stream()
                        .map(stat -> new Term(stat.name(), stat.title().in(language)))
                        .toList(),
                Axis.allOf(rules).stream()
                        .map(by -> new By(
                                by.id(),
                                by.title().in(language),
                                by.metrics(rules).stream().map(Stat::name).toList()))
                        .toList(),
                Field.allOf(rules).stream()
                        .map(field -> new Term(field.id(), field.title().in(language)))
                        .toList());
    }

    @GetMapping("/players/{id}/insights/{kind}")
    @Access(Access.Who.READER)
    @Operation(
            summary =
                    "One of a player's stats by one dimension, such as strikeRate by frame; it takes the filters of stats",
            description = """
            `games` is how many games gave the row a value, and a key with none has no row. The `key` is a number from
            1 for `gameOfDay` (counted before any filter), `weekday` (Monday first), `frame` and `visit`; `2026-03`
            for `month`; an id, with a `name`, for `opponent`, `group` and `competition`; `strike`, `spare` or `open`
            for `after`; `first` or `second` for `throw`; `true` or `false` for `decider`; and a dart's notation for
            `double` and `bed`.""")
    Page<Insights.Row> playerInsight(
            @PathVariable String id,
            @PathVariable String kind,
            @RequestParam String metric,
            @RequestParam String by,
            @RequestParam(required = false) @Nullable Integer last,
            @RequestParam(defaultValue = "false") boolean fresh,
            @AuthenticationPrincipal @Nullable Caller caller,
            @ParameterObject PlayerFilters.Range range,
            @ParameterObject PlayerFilters.Narrowing narrowing,
            @ParameterObject Paging paging,
            @Parameter(hidden = true) @RequestParam Map<String, String> facets) {
        Rules rules = Kinds.named(kind);
        GameFilter filter = filters.theirs(id, range, narrowing, fresh)
                .seenBy(caller)
                .narrowed(rules, facets)
                .last(Latest.of(last));
        return paging.slice(insights.answer(Insight.of(rules, metric, by), filter));
    }
}
