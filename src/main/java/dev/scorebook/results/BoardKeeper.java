package dev.scorebook.results;

import dev.scorebook.players.Merges;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Writes the stored boards, in the transaction that writes the results. A processor of their own would fold every game
 * once more, or trail the results and need a wait of its own.
 */
record BoardKeeper(JdbcClient jdbc, String schema) {
    /** Each is totalled from all of their games, and a statement has nine seconds. */
    private static final int PLAYERS_AT_ONCE = 100;

    private static final String INSERT =
            "insert into {schema}.ranks (board, sort, player, value, games, disputed, game, since) select * from fresh ";

    private static final String FILL = "with fresh as ({rows}), kept as (" + INSERT + """
            order by sort, since returning board, sort)
            insert into {schema}.ties (board, sort, players) select board, sort, count(*) from kept group by board, sort""";

    /** For all of a kind's boards at once, since fetching the players' games is half of the work on each. */
    private static final String REPLACE = """
            with theirs as materialized (select game, who, played_at, started, tally, disputed, score from ({results}) r),
            fresh as ({rows}),
            old as (select r.* from unnest(?::uuid[]) p,
                lateral (select ctid as place, player, board, sort from {schema}.ranks where player = p offset 0) r
                where board in ({boards})),
            kept as (""" + INSERT + """
                on conflict (player, board) do update set (sort, value, games, disputed, game, since)
                    = (excluded.sort, excluded.value, excluded.games, excluded.disputed, excluded.game, excluded.since)),
            dropped as (delete from {schema}.ranks
                where ctid = any(array(select place from old where (player, board) not in (select who, board from fresh)))),
            counted as (insert into {schema}.ties as t (board, sort, players)
                select board, sort, sum(more) from (select board, sort, -1 as more from old union all select board, sort, 1 from fresh) moved
                group by board, sort having sum(more) <> 0
                on conflict (board, sort) do update set players = t.players + excluded.players returning board, sort, players)
            select board, array_agg(sort)::text as sorts from counted where players = 0 group by board""";

    private static final BoardSql.Results THEIRS = new BoardSql.Results("table theirs", List.of());

    private record Emptied(int board, String sorts) {}

    /** The merges are counted first, so that one made meanwhile is gone through again. */
    void fill(ZoneId zone) {
        sql("insert into {schema}.ranked_by values (?, " + Merges.COUNT + ")")
                .param(zone.getId())
                .update();
        for (StoredBoard board : StoredBoard.ALL) {
            BoardSql values = BoardSql.of(board.query(), seats(), null, null, zone);
            sql(FILL.replace("{rows}", rows(board, values)))
                    .params(values.values())
                    .update();
        }
    }

    /** For the players whose finished games have changed after the position. */
    void follow(long position) {
        Map<String, List<UUID>> changed = new HashMap<>();
        sql("select kind, player from unnest(?::text[]) k, lateral (select kind, " + Merges.heirOf("c.player")
                        + " as player from {schema}.changes c where kind = k and position > ? offset 0) c where player is not null")
                .params(Kinds.all().stream().map(Rules::kind).toArray(String[]::new), position)
                .query(row -> {
                    changed.computeIfAbsent(row.getString(1), first -> new ArrayList<>())
                            .add(row.getObject(2, UUID.class));
                });
        replace(changed);
    }

    boolean hasEveryMerge() {
        return sql("select merges = " + Merges.COUNT + " from {schema}.ranked_by")
                .query(Boolean.class)
                .single();
    }

    /** For both players of every merge. They are few. */
    void followMerges() {
        if (hasEveryMerge()) {
            return;
        }
        sql("update {schema}.ranked_by set merges = " + Merges.COUNT).update();
        List<UUID> merged = sql("select unnest(array[given, heir]) from " + Merges.MERGED + " m")
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
        replace(Kinds.all().stream().collect(Collectors.toMap(Rules::kind, rules -> merged)));
    }

    private void replace(Map<String, List<UUID>> byKind) {
        if (byKind.isEmpty()) {
            return;
        }
        // These tables can grow a thousandfold before their statistics follow.
        ZoneId zone = ZoneId.of(sql("select zone, set_config('enable_seqscan', 'off', true) from {schema}.ranked_by")
                .query((row, number) -> row.getString(1))
                .single());
        byKind.forEach((kind, changed) -> {
            List<StoredBoard> boards = StoredBoard.ALL.stream()
                    .filter(board -> board.query().kind().equals(kind))
                    .toList();
            List<UUID> players = changed.stream().distinct().toList();
            for (int first = 0; !boards.isEmpty() && first < players.size(); first += PLAYERS_AT_ONCE) {
                replace(boards, players.subList(first, Math.min(players.size(), first + PLAYERS_AT_ONCE)), zone);
            }
        });
    }

    /** @param boards of one kind, so that the same games count toward each */
    private void replace(List<StoredBoard> boards, List<UUID> players, ZoneId zone) {
        BoardSql.Results results = BoardSql.results(boards.get(0).query(), seats(), players, null);
        List<Object> values = new ArrayList<>(results.values());
        StringJoiner rows = new StringJoiner(" union all ");
        StringJoiner numbers = new StringJoiner(", ");
        for (StoredBoard board : boards) {
            BoardSql totals = BoardSql.over(board.query(), THEIRS, zone);
            rows.add(rows(board, totals));
            values.addAll(totals.values());
            numbers.add(String.valueOf(board.number()));
        }
        values.add(players.toArray(UUID[]::new));
        sql(REPLACE.replace("{results}", results.sql())
                        .replace("{boards}", numbers.toString())
                        .replace("{rows}", rows.toString()))
                .params(values)
                .query((row, number) -> new Emptied(row.getInt(1), row.getString(2)))
                .list()
                .forEach(emptied -> sql("delete from {schema}.ties where board = ? and sort = any(?::numeric[])")
                        .params(emptied.board(), emptied.sorts())
                        .update());
    }

    private static String rows(StoredBoard board, BoardSql totals) {
        return "select " + board.number() + " as board, value * " + board.sign() + " as sort, * from (" + totals.sql()
                + ") totals";
    }

    private Seats seats() {
        return new Seats(schema + ".results", List.of());
    }

    private JdbcClient.StatementSpec sql(String text) {
        return jdbc.sql(text.replace("{schema}", schema));
    }
}
