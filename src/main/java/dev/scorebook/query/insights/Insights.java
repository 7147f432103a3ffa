package dev.scorebook.query.insights;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Merges;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.History;
import dev.scorebook.query.results.ResultTables;
import dev.scorebook.query.results.StatSql;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Sql;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Answers a question about a player's finished games, or about everyone's. */
@Component
public final class Insights {
    private static final String ANSWER = """
            select * from (select key, value, games, ?::text as name
                from (select key, ? as value, ? as games from (?) r where key is not null group by key) r) r
            where games > 0 and value is not null and ? order by lower(name), key""";

    /**
     * @param games how many gave it a value
     * @param name where the key is an id
     */
    @Schema(name = "InsightRow")
    public record Row(
            String key,
            BigDecimal value,
            int games,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String name) {}

    private final ResultTables tables;
    private final History history;

    Insights(ResultTables tables, History history) {
        this.tables = tables;
        this.history = history;
    }

    /** In the dimension's own order. */
    public List<Row> answer(Insight insight, GameFilter filter) {
        KeyedSql keyed = new KeyedSql(tables, insight, filter.finished(insight.rules()));
        Stat metric = insight.metric();
        Sql name = keyed.name();
        return tables.query(
                        ANSWER,
                        Objects.requireNonNullElse(name, Sql.of("null")),
                        StatSql.of(metric, columns(metric)),
                        StatSql.gamesWith(metric, columns(metric)),
                        keyed.rows(),
                        Sql.of(name == null ? "true" : "name is not null"))
                .query((row, number) -> new Row(
                        key(insight, row.getString("key")),
                        row.getBigDecimal("value"),
                        row.getInt("games"),
                        row.getString("name")))
                .list();
    }

    /** For everyone's games. What adds up is divided among their players, so that it compares with one player's. */
    public List<Row> perPlayer(Insight insight, GameFilter filter) {
        List<Row> rows = answer(insight, filter);
        if (!insight.addsUp()) {
            return rows;
        }
        BigDecimal players = tables.query(
                        "select greatest(1, count(distinct " + Merges.heirOf("r.player") + ")) from ?",
                        tables.seats(filter.finished(insight.rules())))
                .query(BigDecimal.class)
                .single();
        return rows.stream()
                .map(row -> new Row(row.key, row.value.divide(players, 4, RoundingMode.HALF_UP), row.games, row.name))
                .toList();
    }

    /** The games that gave a row its value, newest first. */
    public Page<History.Entry> games(Insight insight, GameFilter filter, String key, Paging paging) {
        GameFilter finished = filter.finished(insight.rules());
        record Counted(String key, List<UUID> games) {}
        List<UUID> games = tables
                .query(
                        "select key, array_agg(game) as games from (?) r where key is not null and amount is not null and per is distinct from 0 group by key",
                        new KeyedSql(tables, insight, finished).rows())
                .query((row, number) ->
                        new Counted(key(insight, row.getString(1)), ResultTables.list(row, "games", UUID.class)))
                .list()
                .stream()
                .filter(counted -> counted.key().equals(key))
                .flatMap(counted -> counted.games().stream())
                .toList();
        return history.among(games, finished, paging);
    }

    private static String key(Insight insight, String stored) {
        return insight.by() instanceof Axis.Parts parts
                ? parts.dimension().key().apply(Integer.parseInt(stored))
                : stored;
    }

    private static Function<String, Sql> columns(Stat metric) {
        return field -> Sql.of(field.equals(metric.field()) ? "r.amount" : "r.per");
    }
}
