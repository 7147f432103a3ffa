package dev.scorebook.standings;

import dev.scorebook.groups.Group;
import dev.scorebook.rules.Board;
import dev.scorebook.rules.Stat;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * What a board shows, as a query for each player's value. Two that are equal give the same board.
 *
 * @param shown a condition on the days and facets, with its {@code values}
 */
record Totals(
        String kind,
        Stat stat,
        Board.Scores scores,
        boolean descending,
        @Nullable Group group,
        String shown,
        List<Object> values,
        int minGames,
        ZoneId zone) {
    /**
     * @param game on a best-of board, the first game to reach the value
     * @param since when the value was reached, in microseconds
     */
    record Total(
            UUID player,
            BigDecimal value,
            int games,
            boolean disputed,
            @Nullable UUID game,
            long since) {}

    private static final String SQL = """
            select who, {value}, count(*), {disputed}, {game}, (extract(epoch from {since}) * 1000000)::bigint
            from {scores} r where {shown} group by who having count(*) >= ? and {value} is not null""";

    /** Among equals, whoever got there first is listed first. */
    Comparator<Total> order() {
        return byValue().thenComparingLong(Total::since).thenComparing(Total::player);
    }

    Comparator<Total> byValue() {
        return Comparator.comparing(Total::value, descending ? Comparator.reverseOrder() : Comparator.naturalOrder());
    }

    /** @param players null for all */
    List<Total> read(JdbcClient jdbc, @Nullable List<UUID> players) {
        Where games = new Where().kind(kind).and("r.ranked").group(group);
        if (players != null) {
            games.and("r.player = any(array(select id from players where counts_as = any(?)))", (Object)
                    players.toArray(UUID[]::new));
        }
        boolean bestOf = stat.formula().isBestOf();
        String sql = SQL.replace("{value}", StatSql.of(stat))
                .replace("{disputed}", bestOf ? ofBestGame("r.disputed") : "bool_or(r.disputed)")
                .replace("{game}", bestOf ? ofBestGame("r.game") : "null::uuid")
                .replace("{since}", bestOf ? ofBestGame("r.played_at") : "max(r.played_at)")
                .replace("{scores}", ScoresSql.of(scores, games, group, zone))
                .replace("{shown}", shown);
        return jdbc.sql(sql)
                .params(games.values(values.toArray()))
                .param(minGames)
                .query((row, number) -> new Total(
                        row.getObject(1, UUID.class),
                        row.getBigDecimal(2),
                        row.getInt(3),
                        row.getBoolean(4),
                        row.getObject(5, UUID.class),
                        row.getLong(6)))
                .list();
    }

    private String ofBestGame(String column) {
        return "(array_agg(" + column + " order by " + StatSql.bestFirst(stat) + ", r.played_at, r.started))[1]";
    }
}
