package dev.scorebook.standings;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.players.Player;
import dev.scorebook.players.Players;
import dev.scorebook.rules.Board;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Ranks players by a stat, over any range of games. */
@Component
public final class Leaderboards {

    /** A board as the list of boards shows it. */
    public record Listing(String id, String title, String kind, String stat, int minGames) {}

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
                from {schema}.results r join players p on p.id = r.player
                where {where}
                group by p.counts_as
                having count(*) >= ?
            ), placed as (
                select *, rank() over (order by value desc) as rank,
                       row_number() over (order by value desc, since, player) as place
                from totals where value is not null
            )
            select * from placed where place > {start} order by place limit ?""";

    private final JdbcClient jdbc;
    private final Players players;

    Leaderboards(JdbcClient jdbc, Players players) {
        this.jdbc = jdbc;
        this.players = players;
    }

    public static List<Listing> all(Language language) {
        return Kinds.all().stream()
                .flatMap(rules -> rules.boards().stream()
                        .map(board -> new Listing(
                                board.id(),
                                board.title().in(language),
                                rules.kind(),
                                board.stat().name(),
                                board.minGames())))
                .toList();
    }

    /** @param around a player to put in the middle of the first page, which is empty if they are not on the board */
    public Page<Row> rank(String id, Where where, Map<String, String> facets, @Nullable Player around, Paging paging) {
        for (Rules rules : Kinds.all()) {
            for (Board board : rules.boards()) {
                if (board.id().equals(id)) {
                    return rank(
                            board,
                            where.kind(rules.kind())
                                    .and("r.ranked")
                                    .facets(rules, board.only())
                                    .facets(rules, facets),
                            around,
                            paging);
                }
            }
        }
        throw Refusal.Code.NOT_FOUND.because(
                "there is no leaderboard {0} (there are: {1})",
                "순위표 {0}은(는) 없습니다 (가능한 순위표: {1})",
                Phrase.quote(id),
                all(Language.EN).stream().map(Listing::id).collect(Collectors.joining(", ")));
    }

    private Page<Row> rank(Board board, Where where, @Nullable Player around, Paging paging) {
        Stat stat = board.stat();
        boolean bestOf = stat.formula().isBestOf();
        UUID centre = around != null && paging.afterNumber() == 0 ? around.id() : null;
        String sql = RANKING.replace("{value}", StatSql.of(stat))
                .replace("{disputed}", bestOf ? ofBestGame("r.disputed", stat) : "bool_or(r.disputed)")
                .replace("{game}", bestOf ? ofBestGame("r.game", stat) : "null::uuid")
                .replace("{since}", bestOf ? ofBestGame("r.played_at", stat) : "max(r.played_at)")
                .replace("{schema}", Layout.LIVE)
                .replace(
                        "{start}",
                        centre != null
                                ? "(select place - " + (paging.size() + 1) / 2 + " from placed where player = ?)"
                                : "?")
                .replace("{where}", where.sql());
        List<Placed> found = jdbc.sql(sql)
                .params(where.values(
                        board.minGames(), centre != null ? centre : paging.afterNumber(), paging.size() + 1))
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
        return "(array_agg(" + column + " order by " + StatSql.field(stat.field())
                + " desc nulls last, r.played_at, r.started))[1]";
    }
}
