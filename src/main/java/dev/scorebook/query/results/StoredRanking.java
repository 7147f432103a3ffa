package dev.scorebook.query.results;

import java.math.BigDecimal;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A stored board. Each read is one statement, so of one moment, and costs what it shows and a sum over the values above. */
record StoredRanking(JdbcClient jdbc, StoredBoard board) implements Ranking {
    private static final String RANKED = """
            with {listed},
            above as (select sort, sum(players) over (order by sort) - players + 1 as rank from {live}.ties
                where board = {board} and sort <= (select max(sort) from listed))
            select player, value, games, disputed, game, since, rank from listed join above using (sort)
            order by sort, since, player limit ?""";

    private static final String ROWS = "select * from {live}.ranks where board = {board} ";
    private static final String IN_ORDER = " order by sort, since, player limit ?";

    private static final String AROUND = """
            own as (select sort, since, player from {live}.ranks where player = ? and board + 0 = {board}),
            listed as (select r.* from own, lateral (
                ({rows} and (sort, since, player) < (own.sort, own.since, own.player) order by sort desc, since desc, player desc limit ?)
                union all ({rows} and (sort, since, player) >= (own.sort, own.since, own.player) {order})) r)""".replace("{rows}", ROWS).replace("{order}", IN_ORDER);

    @Override
    public int size() {
        return sql("select coalesce(sum(players), 0) from {live}.ties where board = {board}")
                .query(Integer.class)
                .single();
    }

    @Override
    public List<Placed> after(int skipped, int most) {
        return ranked("listed as (" + ROWS + IN_ORDER + " offset ?)", most, skipped, most);
    }

    @Override
    public List<Placed> after(Mark mark, int most) {
        return ranked(
                "listed as (" + ROWS + "and (sort, since, player) > (?, ?, ?)" + IN_ORDER + ")",
                sortOf(mark.value()),
                mark.since(),
                mark.player(),
                most,
                most);
    }

    @Override
    public List<Placed> around(UUID player, int above, int most) {
        return ranked(AROUND, player, above, most, most);
    }

    @Override
    public int rankOf(BigDecimal value) {
        return sql("select 1 + coalesce(sum(players), 0) from {live}.ties where board = {board} and sort < ?")
                .param(sortOf(value))
                .query(Integer.class)
                .single();
    }

    private BigDecimal sortOf(BigDecimal value) {
        return value.multiply(BigDecimal.valueOf(board.sign()));
    }

    private List<Placed> ranked(String listed, Object... values) {
        return sql(RANKED.replace("{listed}", listed))
                .params(values)
                .query((row, number) -> new Placed(row.getInt("rank"), BoardSql.total(row)))
                .list();
    }

    private JdbcClient.StatementSpec sql(String text) {
        return jdbc.sql(text.replace("{live}", ResultsProjection.SCHEMA.live())
                .replace("{board}", String.valueOf(board.number())));
    }
}
