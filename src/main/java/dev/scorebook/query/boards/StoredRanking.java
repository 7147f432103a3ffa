package dev.scorebook.query.boards;

import dev.scorebook.cqrs.projection.Polling;
import dev.scorebook.query.results.ResultsProjection;
import dev.scorebook.store.Sql;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A stored board. Each read is one statement, so of one moment, and costs what it shows and a sum over the values above. */
record StoredRanking(JdbcClient jdbc, StoredBoard board) implements Ranking {
    private static final Duration MERGE_PATIENCE = Duration.ofSeconds(5);
    private static final String RANKED = """
            with ?,
            above as (select sort, sum(players) over (order by sort) - players + 1 as rank from {schema}.ties
                where board = {board} and sort <= (select max(sort) from listed))
            select player, value, games, disputed, game, since, rank from listed join above using (sort)
            order by sort, since, player limit ?""";

    private static final String ROWS = "select * from {schema}.ranks where board = {board} ";
    private static final String IN_ORDER = " order by sort, since, player limit ?";

    private static final String AROUND = """
            own as (select sort, since, player from {schema}.ranks where player = ? and board + 0 = {board}),
            listed as (select r.* from own, lateral (
                ({rows} and (sort, since, player) < (own.sort, own.since, own.player) order by sort desc, since desc, player desc limit ?)
                union all ({rows} and (sort, since, player) >= (own.sort, own.since, own.player) {order})) r)""".replace("{rows}", ROWS).replace("{order}", IN_ORDER);

    /** Empty for a board that is not stored, and for series that were stored by the days of another time zone. */
    static Optional<Ranking> of(JdbcClient jdbc, StatBoard asked) {
        return StoredBoard.ALL.stream()
                .filter(board -> board.query().equals(asked.query()))
                .findFirst()
                .filter(board -> isReady(jdbc, asked))
                .map(board -> new StoredRanking(jdbc, board));
    }

    private static boolean isReady(JdbcClient jdbc, StatBoard asked) {
        String schema = asked.schema().live();
        BoardKeeper.Basis basis = BoardKeeper.Basis.of(jdbc, schema);
        if (!basis.hasEveryMerge()) {
            // A merge is in effect once it is answered, also for a reader who has asked for no wait.
            Polling.until(() -> BoardKeeper.Basis.of(jdbc, schema).hasEveryMerge(), MERGE_PATIENCE);
        }
        return !asked.query().scores().series
                || basis.zone().equals(asked.zone().getId());
    }

    @Override
    public int size() {
        return sql("select coalesce(sum(players), 0) from {schema}.ties where board = {board}")
                .query(Integer.class)
                .single();
    }

    @Override
    public List<Placed> first(int most) {
        return ranked(Sql.of("listed as (" + ROWS + IN_ORDER + ")", most), most);
    }

    @Override
    public List<Placed> after(Mark mark, int most) {
        String later = "listed as (" + ROWS + "and (sort, since, player) > (?, ?, ?)" + IN_ORDER + ")";
        return ranked(Sql.of(later, sortOf(mark.value()), mark.since(), mark.player(), most), most);
    }

    @Override
    public List<Placed> around(UUID player, int above, int most) {
        return ranked(Sql.of(AROUND, player, above, most), most);
    }

    @Override
    public int rankOf(BigDecimal value) {
        return sql(
                        "select 1 + coalesce(sum(players), 0) from {schema}.ties where board = {board} and sort < ?",
                        sortOf(value))
                .query(Integer.class)
                .single();
    }

    private BigDecimal sortOf(BigDecimal value) {
        return value.multiply(BigDecimal.valueOf(board.sign()));
    }

    private List<Placed> ranked(Sql listed, int most) {
        return sql(RANKED, listed, most)
                .query((row, number) -> new Placed(row.getInt("rank"), Total.read(row, null)))
                .list();
    }

    private JdbcClient.StatementSpec sql(String template, Object... parts) {
        return Sql.of(template, parts)
                .with("board", Sql.literal(board.number()))
                .in(ResultsProjection.SCHEMA.live())
                .on(jdbc);
    }
}
