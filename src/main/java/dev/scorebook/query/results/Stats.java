package dev.scorebook.query.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.PastTallies;
import dev.scorebook.rules.Figures;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Json;
import dev.scorebook.store.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAdjusters;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** A player's figures over their finished games of one kind. */
@Component
public final class Stats implements PastTallies {

    private final ResultTables tables;

    Stats(ResultTables tables) {

        this.tables = tables;
    }

    /** One field for each of the kind's stats, and then those of its breakdown. */
    public ObjectNode of(Rules rules, GameFilter filter) {
        ObjectNode stats = over(tables.seats(filter.finished(rules)), rules);
        rules.breakdown()
                .ifPresent(breakdown -> stats.setAll(
                        Json.mapper().<ObjectNode>valueToTree(breakDown(breakdown, filter.everyFinished(rules)))));
        return stats;
    }

    /** How many games are finished, those set apart too. */
    public long played(Rules rules, GameFilter filter) {
        return tables.query("select count(*) from ?", tables.seats(filter.everyFinished(rules)))
                .query(Long.class)
                .single();
    }

    /** Figures in two languages add up to nothing, so a dividing facet that was not asked for is given the value played most. */
    public Map<String, String> withDividingFacet(Rules rules, GameFilter filter, Map<String, String> asked) {
        Map<String, String> facets = new HashMap<>(asked);
        rules.dividingFacet()
                .ifPresent(facet -> facets.computeIfAbsent(
                        facet.name(),
                        name -> Collections.max(
                                facet.values(),
                                Comparator.comparing(
                                        value -> played(rules, filter.narrowed(rules, Map.of(name, value)))))));
        return facets;
    }

    ObjectNode ofNoGames(Rules rules) {
        return over(Sql.of("{schema}.results r where false"), rules);
    }

    private ObjectNode over(Sql seats, Rules rules) {
        return tables.query("select ? from ?", figures(rules.stats()), seats)
                .query((row, number) -> read(rules.stats(), row, Json.mapper().createObjectNode()))
                .single();
    }

    /** The stats of each day, week or month that has games, oldest first. {@code from} is its first day. */
    public List<ObjectNode> progress(Rules rules, List<Stat> wanted, GameFilter filter, String by) {
        TemporalAdjuster firstDay = switch (by) {
            case "day" -> day -> day;
            case "week" -> DayOfWeek.MONDAY;
            case "month" -> TemporalAdjusters.firstDayOfMonth();
            default ->
                throw Refusal.badRequest(
                                "by must be day, week or month, not {0}",
                                "by는 day, week, month 중 하나여야 합니다. 받은 값: {0}", Phrase.quote(by))
                        .about("by");
        };
        Sql seats = tables.seats(filter.finished(rules));
        ZoneId zone = tables.zone();
        // The calendar is Java's, as it is for periods: PostgreSQL reads some zone names differently.
        List<LocalDate> starts =
                tables.query("select played_at from ?", seats).query(OffsetDateTime.class).list().stream()
                        .map(played ->
                                played.atZoneSameInstant(zone).toLocalDate().with(firstDay))
                        .distinct()
                        .sorted()
                        .toList();
        // In a subquery, the bounds are read once and not for each row.
        return tables.query(
                        "select ?, span from (select * from ?) r, width_bucket(played_at, (select ?)) span where span > 0 group by span order by span",
                        figures(wanted),
                        seats,
                        Days.starts(starts.stream(), zone))
                .query((row, number) -> read(
                        wanted,
                        row,
                        Json.mapper()
                                .createObjectNode()
                                .put("from", starts.get(row.getInt("span") - 1).toString())))
                .list();
    }

    /** One stat of such a result, as people read it. */
    public static String figure(Stat stat, JsonNode stats) {
        JsonNode value = stats.path(stat.name());
        return Figures.of(value.isNumber() ? value.decimalValue() : null, stat.formula() == Stat.Formula.RATE);
    }

    @Override
    public <T> List<T> of(UUID player, Rules rules, Class<T> type) {
        GameFilter theirs = GameFilter.all(Freshness.fresh()).withEveryGame().playedBy(player);
        try (Stream<T> tallies = tallies(theirs.everyFinished(rules), type)) {
            return tallies.toList();
        }
    }

    private <T> Record breakDown(Rules.Breakdown<T> breakdown, GameFilter filter) {
        try (Stream<T> tallies = tallies(filter, breakdown.tallyType())) {
            return breakdown.of().apply(tallies);
        }
    }

    private <T> Stream<T> tallies(GameFilter filter, Class<T> type) {
        return tables
                .query("select tally from ? order by played_at, started", tables.seats(filter))
                .query((row, number) -> Json.read(row.getString(1), type))
                .stream();
    }

    static Sql figures(List<Stat> stats) {
        return Sql.join(", ", stats.stream().map(StatSql::of));
    }

    static ObjectNode read(List<Stat> stats, ResultSet row, ObjectNode into) throws SQLException {
        for (int index = 0; index < stats.size(); index++) {
            into.put(stats.get(index).name(), row.getBigDecimal(index + 1));
        }
        return into;
    }
}
