package dev.scorebook.results;

import dev.scorebook.players.Merges;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Writes the stored boards, in the transaction that writes the results. A processor of their own would fold every game
 * once more, or trail the results and need a wait of its own.
 */
record BoardKeeper(JdbcClient jdbc, String schema) {
    /** Each is totalled from all of their games, and a statement has nine seconds. */
    private static final int PLAYERS_AT_ONCE = 200;

    private static final String INSERT = """
            insert into {schema}.ranks (board, sort, player, value, games, disputed, game, since)
            select {board}, value * {sign}, * from fresh\s""";

    private static final String FILL = "with fresh as ({values}), kept as (" + INSERT + """
            order by 2, since returning sort)
            insert into {schema}.ties (board, sort, players) select {board}, sort, count(*) from kept group by sort""";

    private static final String REPLACE = """
            with fresh as ({values}),
            old as (select r.* from unnest(?::uuid[]) p,
                lateral (select player, sort from {schema}.ranks where player = p and board = {board} offset 0) r),
            kept as (""" + INSERT + """
                on conflict (player, board) do update set (sort, value, games, disputed, game, since)
                    = (excluded.sort, excluded.value, excluded.games, excluded.disputed, excluded.game, excluded.since)),
            dropped as (delete from {schema}.ranks where board + 0 = {board}
                and player = any(array(select player from old except select who from fresh))),
            counted as (insert into {schema}.ties as t (board, sort, players)
                select {board}, sort, sum(more) from (select sort, -1 as more from old union all select value * {sign}, 1 from fresh) moved
                group by sort having sum(more) <> 0
                on conflict (board, sort) do update set players = t.players + excluded.players returning sort, players)
            select sort from counted where players = 0""";

    /** The merges are counted first, so that one made meanwhile is gone through again. */
    void fill(ZoneId zone) {
        sql("insert into {schema}.ranked_by values (?, " + Merges.COUNT + ")")
                .param(zone.getId())
                .update();
        for (StoredBoard board : StoredBoard.ALL) {
            BoardSql values = BoardSql.of(board.query(), seats(), null, null, zone);
            sql(FILL, board, values).params(values.values()).update();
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
        for (StoredBoard board : StoredBoard.ALL) {
            List<UUID> players = byKind.getOrDefault(board.query().kind(), List.of()).stream()
                    .distinct()
                    .toList();
            for (int first = 0; first < players.size(); first += PLAYERS_AT_ONCE) {
                replace(board, players.subList(first, Math.min(players.size(), first + PLAYERS_AT_ONCE)), zone);
            }
        }
    }

    private void replace(StoredBoard board, List<UUID> players, ZoneId zone) {
        BoardSql values = BoardSql.of(board.query(), seats(), players, null, zone);
        BigDecimal[] emptied = sql(REPLACE, board, values)
                .params(values.values())
                .param(players.toArray(UUID[]::new))
                .query(BigDecimal.class)
                .list()
                .toArray(BigDecimal[]::new);
        if (emptied.length > 0) {
            sql("delete from {schema}.ties where board = ? and sort = any(?::numeric[])")
                    .params(
                            board.number(),
                            Stream.of(emptied).map(BigDecimal::toPlainString).toArray(String[]::new))
                    .update();
        }
    }

    private Seats seats() {
        return new Seats(schema + ".results", List.of());
    }

    private JdbcClient.StatementSpec sql(String text, StoredBoard board, BoardSql values) {
        return sql(text.replace("{board}", String.valueOf(board.number()))
                .replace("{sign}", String.valueOf(board.sign()))
                .replace("{values}", values.sql()));
    }

    private JdbcClient.StatementSpec sql(String text) {
        return jdbc.sql(text.replace("{schema}", schema));
    }
}
