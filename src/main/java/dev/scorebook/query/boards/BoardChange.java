package dev.scorebook.query.boards;

import dev.scorebook.club.players.Merges;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.StatSql;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Sql;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The beginning of a statement that changes some players' rows on all of one kind's stored boards, since fetching their
 * games is half of the work on each. It defines {@code fresh}, the rows to store; {@code old}, those that they replace;
 * and {@code doubted}, the players whose rows it could not work out.
 */
record BoardChange(List<StoredBoard> boards, List<UUID> players, ZoneId zone) {
    private static final Sql COLUMNS = Sql.of("game, who, played_at, started, tally, disputed, score");
    private static final Sql THEIRS = Sql.of("table theirs");

    private static final String HAD = """
            had as materialized (select r.* from unnest({players}) p,
                lateral (select ctid as place, * from {schema}.ranks where player = p offset 0) r where board in ({boards}))""";

    private static final String TOTALLED = "with " + HAD + """
            , theirs as materialized (select {columns} from (?) r),
            fresh as ({rows}), old as (table had), doubted as (select null::uuid as who where false)""";

    private static final String ADDED = "with " + HAD + """
            , theirs as materialized (select {columns} from (select r.*, {heir} as who
                from (select game from {schema}.games where kind = ? and changed > ? offset 0) g,
                    lateral (select * from {schema}.results where game = g.game and ranked offset 0) r offset 0) r
                where who = any({players})),
            summed as materialized ({rows}),
            fresh as (select * from summed where games is not null and not doubt),
            old as (select * from had where (player, board) in (select who, board from fresh)),
            doubted as (select distinct who from summed where doubt)""";

    private static final String GAINS = " from ({gains}) g left join had o on o.player = g.who and o.board = {board}";

    private static final String ADDED_TO_RATIO = """
            select who, {value} as value, games, disputed, game, since, total, divisor, games is null or {value} is null as doubt
            from (select g.who, o.games + g.games as games, o.disputed or g.disputed as disputed, g.game,
                greatest(o.since, g.since) as since, o.total + coalesce(g.total, 0) as total,
                o.divisor + coalesce(g.divisor, 0) as divisor""" + GAINS + ") sums";

    /** A game dated early can push a good one out of the best series, and then any other day may be the best. */
    private static final String ADDED_TO_BEST = """
            select g.who, b.value, o.games + g.games as games, b.disputed, b.game, b.since, b.total, b.divisor,
                coalesce((b.value * {sign}, b.since) > (o.value * {sign}, o.since),
                    o.player is not null or b.value is not null or {least} > 1) as doubt""" + GAINS + " left join ({best}) b on b.who = g.who";

    private static final String NEW_AND_BEST_GAMES = """
            table theirs union all select {columns} from (select r.*, o.player as who from had o,
                lateral (select * from {schema}.results where game = o.game offset 0) r
                where o.board = {board} and {heir} = o.player) r""";

    /** The range is for the index: every zone's day lies within it. */
    private static final String NEW_AND_BEST_DAYS = """
            select {columns} from (select who, {day} as day from (select who, played_at from theirs union all
                    select player, to_timestamp(since / 1e6) from had where board = {board}) moments group by 1, 2) d,
                lateral (select given from {heirs} h where heir = d.who offset 0) h,
                lateral (select * from {schema}.results where player = h.given and kind = ? and ranked and {day} = d.day
                    and played_at between timezone('UTC', d.day - interval '18 hours') and timezone('UTC', d.day + interval '42 hours')
                    order by played_at, started limit 3) r""";

    /** From all of the players' games. */
    Sql totalling() {
        Sql results = new StatBoard(boards.get(0).query(), zone).results(players);
        return withRows(Sql.of(TOTALLED, results), board -> board.over(THEIRS));
    }

    /** From their stored rows and the games that have ended after the position. None from before it may have changed. */
    Sql adding(long position) {
        return withRows(Sql.of(ADDED, boards.get(0).query().kind(), position), BoardChange::added);
    }

    static boolean canAddTo(StoredBoard board) {
        Stat stat = board.query().stat();
        return stat.formula().isBestOf()
                || (StatSql.isRatio(stat) && !board.query().scores().series);
    }

    private Sql withRows(Sql statement, Function<StatBoard, Sql> totals) {
        Stream<Sql> rows = boards.stream().map(board -> board.rows(totals.apply(new StatBoard(board.query(), zone))));
        return statement
                .with("players", Sql.ids(players))
                .with("boards", Sql.join(", ", boards.stream().map(board -> Sql.literal(board.number()))))
                .with("rows", Sql.join(" union all ", rows))
                .with("columns", COLUMNS)
                .with("heirs", Sql.of(Merges.HEIRS))
                .with("heir", Sql.of(Merges.heirOf("r.player")));
    }

    private static Sql added(StatBoard board) {
        BoardQuery query = board.query();
        if (StatSql.isRatio(query.stat())) {
            return Sql.of(ADDED_TO_RATIO)
                    .with("value", StatSql.ratio(query.stat(), Sql.of("total"), Sql.of("divisor")))
                    .with("gains", board.overAll(THEIRS));
        }
        Sql contenders = query.scores().series
                ? Sql.of(NEW_AND_BEST_DAYS, query.kind()).with("day", Days.ofRow(board.zone()))
                : Sql.of(NEW_AND_BEST_GAMES);
        return Sql.of(ADDED_TO_BEST)
                .with("sign", query.stat().formula() == Stat.Formula.LOWEST ? 1 : -1)
                .with("least", query.minGames())
                .with("gains", board.overAll(THEIRS))
                .with("best", board.overAll(contenders));
    }
}
