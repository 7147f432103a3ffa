package dev.scorebook.query.results;

import dev.scorebook.club.players.Merges;
import dev.scorebook.rules.Stat;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The beginning of a statement that changes some players' rows on all of one kind's stored boards, since fetching their
 * games is half of the work on each. It defines {@code fresh}, the rows to store; {@code old}, those that they replace;
 * and {@code doubted}, the players whose rows it could not work out.
 */
record BoardChange(String sql, List<Object> values) {
    private static final String COLUMNS = "game, who, played_at, started, tally, disputed, score";
    private static final BoardSql.Results THEIRS = new BoardSql.Results("table theirs", List.of());

    private static final String HAD = """
            had as materialized (select r.* from unnest(?::uuid[]) p,
                lateral (select ctid as place, * from {schema}.ranks where player = p offset 0) r where board in ({boards}))""";

    private static final String TOTALLED = "with " + HAD + """
            , theirs as materialized (select {columns} from ({results}) r),
            fresh as ({rows}), old as (table had), doubted as (select null::uuid as who where false)""";

    private static final String ADDED = "with " + HAD + """
            , theirs as materialized (select {columns} from (select r.*, {heir} as who
                from (select game from {schema}.games where kind = ? and changed > ? offset 0) g,
                    lateral (select * from {schema}.results where game = g.game and ranked offset 0) r offset 0) r
                where who = any(?::uuid[])),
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
    static BoardChange totalling(List<StoredBoard> boards, List<UUID> players, Seats seats, ZoneId zone) {
        BoardSql.Results results = BoardSql.results(boards.get(0).query(), seats, players, null);
        return of(
                TOTALLED.replace("{results}", results.sql()),
                results.values(),
                boards,
                players,
                board -> BoardSql.over(board.query(), THEIRS, zone));
    }

    /** From their stored rows and the games that have ended after the position. None from before it may have changed. */
    static BoardChange adding(List<StoredBoard> boards, List<UUID> players, long position, ZoneId zone) {
        return of(
                ADDED,
                List.of(boards.get(0).query().kind(), position, players.toArray(UUID[]::new)),
                boards,
                players,
                board -> added(board, zone));
    }

    static boolean canAddTo(StoredBoard board) {
        Stat stat = board.query().stat();
        return stat.formula().isBestOf()
                || (StatSql.isRatio(stat) && !board.query().scores().series);
    }

    private static BoardChange of(
            String template,
            List<Object> ofTheirs,
            List<StoredBoard> boards,
            List<UUID> players,
            Function<StoredBoard, BoardSql> rowsOf) {
        List<Object> values = new ArrayList<>();
        values.add(players.toArray(UUID[]::new));
        values.addAll(ofTheirs);
        StringJoiner rows = new StringJoiner(" union all ");
        for (StoredBoard board : boards) {
            BoardSql totals = rowsOf.apply(board);
            rows.add(board.rows(totals).replace("{board}", String.valueOf(board.number())));
            values.addAll(totals.values());
        }
        String numbers =
                boards.stream().map(board -> String.valueOf(board.number())).collect(Collectors.joining(", "));
        return new BoardChange(
                template.replace("{rows}", rows.toString())
                        .replace("{boards}", numbers)
                        .replace("{columns}", COLUMNS)
                        .replace("{heirs}", Merges.HEIRS)
                        .replace("{heir}", Merges.heirOf("r.player")),
                values);
    }

    private static BoardSql added(StoredBoard board, ZoneId zone) {
        BoardQuery query = board.query();
        BoardSql gains = BoardSql.overAll(query, THEIRS, zone);
        if (StatSql.isRatio(query.stat())) {
            return new BoardSql(
                    ADDED_TO_RATIO
                            .replace("{value}", StatSql.ratio(query.stat(), "total", "divisor"))
                            .replace("{gains}", gains.sql()),
                    gains.values());
        }
        BoardSql best = BoardSql.overAll(
                query,
                query.scores().series
                        ? new BoardSql.Results(
                                NEW_AND_BEST_DAYS.replace("{day}", ScoresSql.day(zone)), List.of(query.kind()))
                        : new BoardSql.Results(NEW_AND_BEST_GAMES, List.of()),
                zone);
        List<Object> values = new ArrayList<>(gains.values());
        values.addAll(best.values());
        return new BoardSql(
                ADDED_TO_BEST
                        .replace("{sign}", query.stat().formula() == Stat.Formula.LOWEST ? "1" : "-1")
                        .replace("{least}", String.valueOf(query.minGames()))
                        .replace("{gains}", gains.sql())
                        .replace("{best}", best.sql()),
                values);
    }
}
