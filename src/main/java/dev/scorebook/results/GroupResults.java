package dev.scorebook.results;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.game.Status;
import dev.scorebook.groups.Group;
import dev.scorebook.players.Merges;
import dev.scorebook.players.Player;
import dev.scorebook.projection.Freshness;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Json;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Component;

/** How each member of a group stands, whether or not they have played. Unranked games count here. */
@Component
public final class GroupResults {

    /**
     * @param total the sum of the scores: a bowler's pins
     * @param handicap for the next day, from all of their games in the group; null without games or a handicap
     * @param first the score of the first finished game, and {@code latest} of the last
     * @param unfinished the games still in play
     */
    @Schema(name = "GroupRow")
    public record Row(
            Player.Tag player,
            ObjectNode stats,
            long total,
            @Nullable Integer handicap,
            @Nullable Integer first,
            @Nullable Integer latest,
            int unfinished) {}

    private record Played(ObjectNode stats, long total, int first, int latest) {}

    private final ResultTables tables;
    private final Stats stats;

    GroupResults(ResultTables tables, Stats stats) {
        this.tables = tables;
        this.stats = stats;
    }

    /** The player in the best form first, with the kind's stats and no breakdown. */
    public List<Row> table(Group group, Rules rules, GameFilter filter) {
        GameFilter shown = filter.inGroup(group).ofKind(rules.kind());
        Map<UUID, Played> played = byPlayer(
                Stats.figures(rules)
                        + ", sum(score) as pins, (array_agg(score order by played_at, started))[1] as first,"
                        + " (array_agg(score order by played_at desc, started desc))[1] as latest",
                shown.finished(rules),
                (row, number) -> new Played(
                        Stats.read(rules, row, Json.mapper().createObjectNode()),
                        row.getLong("pins"),
                        row.getInt("first"),
                        row.getInt("latest")));
        Map<UUID, Integer> unfinished =
                byPlayer("count(*)", shown.withStatus(Status.PLAYING), (row, number) -> row.getInt(1));
        Map<UUID, Integer> handicaps = handicaps(group, rules);
        ObjectNode none = stats.ofNoGames(rules);
        return group.members().stream()
                .map(member -> {
                    Played theirs = played.get(member.id());
                    return new Row(
                            member,
                            theirs == null ? none : theirs.stats(),
                            theirs == null ? 0 : theirs.total(),
                            handicaps.get(member.id()),
                            theirs == null ? null : Integer.valueOf(theirs.first()),
                            theirs == null ? null : Integer.valueOf(theirs.latest()),
                            unfinished.getOrDefault(member.id(), 0));
                })
                .sorted(Comparator.comparingDouble(
                        row -> -row.stats().path(rules.form().name()).asDouble(-Double.MAX_VALUE)))
                .toList();
    }

    /** Some rows of the table, each with the kind's breakdown too. */
    Page<Row> page(Group group, Rules rules, GameFilter filter, Paging paging) {
        return paging.slice(table(group, rules, filter))
                .map(row -> rules.breakdown().isEmpty()
                        ? row
                        : new Row(
                                row.player(),
                                stats.of(
                                        rules,
                                        filter.inGroup(group)
                                                .playedBy(row.player().id())),
                                row.total(),
                                row.handicap(),
                                row.first(),
                                row.latest(),
                                row.unfinished()));
    }

    private Map<UUID, Integer> handicaps(Group group, Rules rules) {
        Group.Handicap rule = group.handicap();
        if (rule == null || rules.boards().stream().noneMatch(board -> board.scores().handicapped)) {
            return Map.of();
        }
        return byPlayer(
                "sum(score), count(*)",
                GameFilter.all(Freshness.ANY).inGroup(group).finished(rules),
                (row, number) -> rule.of(row.getLong(1), row.getLong(2)));
    }

    private <T> Map<UUID, T> byPlayer(String figures, GameFilter filter, RowMapper<T> mapper) {
        Where where = tables.where(filter);
        Map<UUID, T> found = new HashMap<>();
        tables.jdbc()
                .sql("select " + figures + ", " + Merges.heirOf("r.player") + " as who from " + ResultTables.SEATS
                        + " r where " + where.sql() + " group by who")
                .params(where.values())
                .query(row -> {
                    found.put(row.getObject("who", UUID.class), Objects.requireNonNull(mapper.mapRow(row, 0)));
                });
        return found;
    }
}
