package dev.scorebook.query.records;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.api.Problems;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.boards.Records;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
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
final class RecordRoutes {
    @Schema(name = "BoardRecord")
    record Held(String board, String title, List<Records.Holder> holders) {}

    /** @param type {@code best}, {@code first} or {@code count} */
    @Schema(name = "Milestone")
    record Reached(
            String type, String kind, String stat, BigDecimal value, String title, UUID game, Instant playedAt) {}

    private final Records records;
    private final Milestones milestones;
    private final Groups groups;
    private final Players players;
    private final Positions positions;

    RecordRoutes(Records records, Milestones milestones, Groups groups, Players players, Positions positions) {
        this.records = records;
        this.milestones = milestones;
        this.groups = groups;
        this.players = players;
        this.positions = positions;
    }

    @GetMapping("/records")
    @Access(Access.Who.READER)
    @Operation(summary = "The record on each built-in best-of board, with all who have held it, newest first")
    Page<Held> listRecords(
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(defaultValue = "") String group,
            @RequestParam(defaultValue = "") String from,
            @RequestParam(defaultValue = "") String to,
            @RequestParam(defaultValue = "") String asOf,
            @RequestParam(defaultValue = "false") boolean fresh,
            @ParameterObject Paging paging,
            HttpServletRequest http) {
        Records.Range range = new Records.Range(groups.chosen(group), Days.between(from, to), positions.asOf(asOf));
        Freshness freshness = Freshness.asked(fresh);
        return paging.slice(kinds(kind)
                        .flatMap(rules -> records.of(rules, range, freshness).stream())
                        .toList())
                .map(line ->
                        new Held(line.board().id(), line.board().title().in(Problems.language(http)), line.holders()));
    }

    @GetMapping("/players/{id}/milestones")
    @Access(Access.Who.READER)
    @Operation(
            summary = "A player's personal bests, first feats and round numbers of games, newest first",
            description = """
            `type` is `best`, `first` or `count`, and `value` is the new best, what the game came to, or the number of
            games. The first game that has a stat is no personal best.""")
    Page<Reached> listMilestones(
            @PathVariable String id,
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(defaultValue = "") String asOf,
            @RequestParam(defaultValue = "false") boolean fresh,
            @ParameterObject Paging paging,
            @AuthenticationPrincipal @Nullable Caller caller,
            HttpServletRequest http) {
        GameFilter theirs = GameFilter.all(Freshness.asked(fresh))
                .seenBy(caller)
                .playedBy(players.get(id))
                .asOf(positions.asOf(asOf));
        return paging.slice(kinds(kind)
                        .flatMap(rules -> milestones.of(rules, theirs).stream())
                        .sorted(Comparator.comparing(Milestone::playedAt).reversed())
                        .toList())
                .map(one -> new Reached(
                        one.type().name().toLowerCase(Locale.ROOT),
                        one.kind(),
                        one.stat().name(),
                        one.value(),
                        one.title().in(Problems.language(http)),
                        one.game(),
                        one.playedAt()));
    }

    private static Stream<Rules> kinds(String asked) {
        return asked.isEmpty() ? Kinds.all().stream() : Stream.of(Kinds.named(asked));
    }
}
