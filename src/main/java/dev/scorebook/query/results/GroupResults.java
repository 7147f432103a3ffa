package dev.scorebook.query.results;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.GroupGames;
import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.season.Ledger;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Json;
import dev.scorebook.store.Sql;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDate;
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
public final class GroupResults implements GroupGames {
    private static final Sql WHO = Sql.of(Merges.heirOf("r.player"));
    private static final String PLAYED = """
            ?, sum(result) as pins, (array_agg(result order by played_at, started))[1] as first,
            (array_agg(result order by played_at desc, started desc))[1] as latest""";

    /**
     * @param total the sum of the results: a bowler's pins, or a thrower's legs
     * @param handicap for the next day; in a range that ends, the one that their last day in it was bowled with; null without an average or a handicap
     * @param first the result of the first finished game, and {@code latest} of the last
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

    private record Played(
            ObjectNode stats,
            long total,
            @Nullable Integer first,
            @Nullable Integer latest) {}

    private final ResultTables tables;
    private final Stats stats;
    private final Ledgers ledgers;

    GroupResults(ResultTables tables, Stats stats, Ledgers ledgers) {
        this.ledgers = ledgers;
        this.tables = tables;
        this.stats = stats;
    }

    @Override
    public long standing(Group group) {
        Sql theirs =
                tables.where(GameFilter.all(Freshness.fresh()).withEveryGame().inGroup(group));
        return tables.query("select count(*) from {schema}.games r where r.status <> 'void' and ?", theirs)
                .query(Long.class)
                .single();
    }

    /** The player in the best form first, with the kind's stats and no breakdown. */
    public List<Row> table(Group group, Rules rules, GameFilter filter) {
        GameFilter shown = filter.inGroup(group).ofKind(rules.kind());
        Map<UUID, Played> played = byPlayer(
                Sql.of(PLAYED, Stats.figures(rules.stats())),
                shown.finished(rules),
                (row, number) -> new Played(
                        Stats.read(rules.stats(), row, Json.mapper().createObjectNode()),
                        row.getLong("pins"),
                        row.getInt("first"),
                        row.getInt("latest")));
        Map<UUID, Integer> unfinished =
                byPlayer(Sql.of("count(*)"), shown.withStatus(Status.PLAYING), (row, number) -> row.getInt(1));
        Map<UUID, Integer> handicaps = handicaps(group, rules, filter.days());
        Played none = new Played(stats.ofNoGames(rules), 0, null, null);
        return group.members().stream()
                .map(member -> {
                    Played theirs = played.getOrDefault(member.id(), none);
                    return new Row(
                            member,
                            theirs.stats(),
                            theirs.total(),
                            handicaps.get(member.id()),
                            theirs.first(),
                            theirs.latest(),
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

    private Map<UUID, Integer> handicaps(Group group, Rules rules, Days shown) {
        if (group.handicap() == null || rules.boards().stream().noneMatch(board -> board.scores().handicapped)) {
            return Map.of();
        }
        Ledger ledger = ledgers.of(group, rules, Freshness.ANY, null);
        Map<UUID, Integer> handicaps = new HashMap<>();
        ledger.scores()
                .forEach((player, scores) -> ledger.handicapOn(handicapDay(scores.days(), shown), player)
                        .ifPresent(handicap -> handicaps.put(player, handicap)));
        return handicaps;
    }

    /** See {@link Row#handicap}. */
    private LocalDate handicapDay(List<LocalDate> played, Days shown) {
        LocalDate last = shown.last();
        if (last == null) {
            LocalDate today = LocalDate.now(tables.clock());
            LocalDate next =
                    played.isEmpty() ? today : played.get(played.size() - 1).plusDays(1);
            return next.isAfter(today) ? next : today;
        }
        return played.stream()
                .filter(day -> !day.isAfter(last) && (shown.first() == null || !day.isBefore(shown.first())))
                .max(Comparator.naturalOrder())
                .orElse(last.plusDays(1));
    }

    private <T> Map<UUID, T> byPlayer(Sql figures, GameFilter filter, RowMapper<T> mapper) {
        Map<UUID, T> found = new HashMap<>();
        tables.query("select ?, ? as who from ? group by who", figures, WHO, tables.seats(filter))
                .query(row -> {
                    found.put(row.getObject("who", UUID.class), Objects.requireNonNull(mapper.mapRow(row, 0)));
                });
        return found;
    }
}
