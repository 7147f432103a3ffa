package dev.scorebook.standings;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.groups.Group;
import dev.scorebook.groups.Groups;
import dev.scorebook.players.Player;
import dev.scorebook.players.Players;
import dev.scorebook.rules.Board;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Ranks players by a stat, over any range of games. */
@Component
public final class Leaderboards {

    /** Which games count. Every field may be left out; {@code minGames} then is the board's own. */
    public record Scope(
            @Nullable String period,
            @Nullable String from,
            @Nullable String to,
            @Nullable String group,
            @Nullable Integer minGames) {
        public static final Scope ALL = new Scope(null, null, null, null, null);
    }

    /**
     * @param rank shared by ties: 1, 1, 3
     * @param game on a best-of board, the first game to reach the value
     */
    public record Row(
            int rank,
            Player.Tag player,
            BigDecimal value,
            int games,
            boolean disputed,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            UUID game) {}

    private record Placed(int place, Row row) {}

    /** Among equals, whoever got there first is listed first. */
    private static final String RANKING = """
            with totals as (
                select p.counts_as as player, {value} as value, count(*) as games, {disputed} as disputed, {game} as game,
                       {since} as since
                from {scores} r join players p on p.id = r.player
                where {where}
                group by p.counts_as
                having count(*) >= ?
            ), placed as (
                select *, rank() over (order by value {order}) as rank,
                       row_number() over (order by value {order}, since, player) as place
                from totals where value is not null
            )
            select * from placed where place > {start} order by place limit ?""";

    private final JdbcClient jdbc;
    private final Players players;

    private final Groups groups;
    private final ZoneId zone;

    Leaderboards(JdbcClient jdbc, Players players, Groups groups, Clock clock) {
        this.jdbc = jdbc;
        this.players = players;
        this.groups = groups;
        this.zone = clock.getZone();
    }

    /** @param around a player to put in the middle of the first page, which is empty if they are not on the board */
    public Page<Row> rank(
            Boards.Entry entry, Scope scope, Map<String, String> facets, @Nullable Player around, Paging paging) {
        Board board = entry.board();
        Rules rules = entry.rules();
        Group group = groups.chosen(scope.group());
        int minGames = Objects.requireNonNullElse(scope.minGames(), board.minGames());
        if (minGames < 0) {
            throw Refusal.badRequest("minGames cannot be negative", "minGames는 0 이상이어야 합니다");
        }
        Where where = new Where()
                .kind(rules.kind())
                .and("r.ranked")
                .group(group)
                .within(Days.period(Objects.requireNonNullElse(scope.period(), "all")), zone)
                .within(Days.between(scope.from(), scope.to()), zone)
                .facets(rules, board.only())
                .facets(rules, facets);
        Stat stat = board.stat();
        boolean bestOf = stat.formula().isBestOf();
        UUID centre = around != null && paging.afterNumber() == 0 ? around.id() : null;
        String sql = RANKING.replace("{value}", StatSql.of(stat))
                .replace("{disputed}", bestOf ? ofBestGame("r.disputed", stat) : "bool_or(r.disputed)")
                .replace("{game}", bestOf ? ofBestGame("r.game", stat) : "null::uuid")
                .replace("{since}", bestOf ? ofBestGame("r.played_at", stat) : "max(r.played_at)")
                .replace("{scores}", ScoresSql.of(board.scores(), rules, group, zone))
                .replace("{order}", board.descending() ? "desc" : "asc")
                .replace(
                        "{start}",
                        centre != null
                                ? "(select place - " + (paging.size() + 1) / 2 + " from placed where player = ?)"
                                : "?")
                .replace("{where}", where.sql());
        List<Placed> found = jdbc.sql(sql)
                .params(where.values(minGames, centre != null ? centre : paging.afterNumber(), paging.size() + 1))
                .query((row, number) -> new Placed(
                        row.getInt("place"),
                        new Row(
                                row.getInt("rank"),
                                new Player.Tag(row.getObject("player", UUID.class), ""),
                                row.getBigDecimal("value"),
                                row.getInt("games"),
                                row.getBoolean("disputed"),
                                row.getObject("game", UUID.class))))
                .list();
        Function<UUID, Player.Tag> tags = players.tags(
                found.stream().map(placed -> placed.row().player().id()).toList());
        return paging.page(found, Placed::place)
                .map(Placed::row)
                .map(row -> new Row(
                        row.rank(),
                        tags.apply(row.player().id()),
                        row.value(),
                        row.games(),
                        row.disputed(),
                        row.game()));
    }

    private static String ofBestGame(String column, Stat stat) {
        return "(array_agg(" + column + " order by " + StatSql.bestFirst(stat) + ", r.played_at, r.started))[1]";
    }
}
