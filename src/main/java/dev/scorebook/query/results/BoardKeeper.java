package dev.scorebook.query.results;

import dev.scorebook.club.players.Merges;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Writes the stored boards, in the transaction that writes the results. A processor of their own would fold every game
 * once more, or trail the results and need a wait of its own.
 */
record BoardKeeper(JdbcClient jdbc, String schema) {
    /** Each may be totalled from all of their games, and a statement has nine seconds. */
    private static final int PLAYERS_AT_ONCE = 100;

    /** With fewer games, totalling them all again is as quick as adding one. */
    static final int GAMES_OF_A_REGULAR = 30;

    private static final String INSERT = """
            insert into {schema}.ranks (board, sort, player, value, games, disputed, game, since, total, divisor)
            select board, sort, who, value, games, disputed, game, since, total, divisor from fresh\s""";

    private static final String FILL = "with fresh as ({rows}), kept as (" + INSERT + """
            order by sort, since returning board, sort)
            insert into {schema}.ties (board, sort, players) select board, sort, count(*) from kept group by board, sort""";

    private static final String CHANGED = """
            with loss as (update {schema}.ranked_by set lost = false where lost returning 1)
            select kind, who, bool_and(unrevised) and not exists (table loss)
                and exists (select from {schema}.ranks where player = who and games + 0 >= :regular offset 0) as only_gains
            from unnest(:kinds::text[]) k, lateral (select kind, {heir} as who, not exists (select from {schema}.past p
                    where p.player = c.player and ranked and p.position + 0 <= :position and until > :position offset 0) as unrevised
                from {schema}.changes c where kind = k and position > :position offset 0) c
            where who is not null group by kind, who""".replace("{heir}", Merges.heirOf("c.player"));

    /** It follows a {@link BoardChange}. */
    private static final String STORE = ", kept as (" + INSERT + """
                on conflict (player, board) do update set (sort, value, games, disputed, game, since, total, divisor)
                    = (excluded.sort, excluded.value, excluded.games, excluded.disputed, excluded.game, excluded.since,
                        excluded.total, excluded.divisor)),
            dropped as (delete from {schema}.ranks
                where ctid = any(array(select place from old where (player, board) not in (select who, board from fresh)))),
            counted as (insert into {schema}.ties as t (board, sort, players)
                select board, sort, sum(more) from (select board, sort, -1 as more from old union all select board, sort, 1 from fresh) moved
                group by board, sort having sum(more) <> 0
                on conflict (board, sort) do update set players = t.players + excluded.players returning board, sort, players)
            select board, array_agg(sort)::text as sorts, null::uuid as doubted from counted where players = 0 group by board
            union all select 0, '', who from doubted""";

    /** @param onlyGains whether it is enough to add their new games to their rows */
    private record Changed(String kind, UUID who, boolean onlyGains) {}

    /** A player to total after all, or else values that nobody has any more. */
    private record LeftToDo(
            int board, String sorts, @Nullable UUID doubted) {}

    /** The merges are counted first, so that one made meanwhile is gone through again. */
    void fill(ZoneId zone) {
        sql("insert into {schema}.ranked_by values (?, " + Merges.COUNT + ")")
                .param(zone.getId())
                .update();
        for (StoredBoard board : StoredBoard.ALL) {
            BoardSql values = BoardSql.of(board.query(), seats(), null, null, zone);
            sql(FILL.replace("{rows}", board.rows(values)))
                    .params(values.values())
                    .update();
        }
    }

    /** For the players whose finished games have changed after the position. */
    void follow(long position) {
        update(
                sql(CHANGED)
                        .param("kinds", Kinds.all().stream().map(Rules::kind).toArray(String[]::new))
                        .param("position", position)
                        .param("regular", GAMES_OF_A_REGULAR)
                        .query((row, number) ->
                                new Changed(row.getString(1), row.getObject(2, UUID.class), row.getBoolean(3)))
                        .list(),
                position);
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
        update(
                sql("select distinct kind, unnest(array[given, heir]) from unnest(?::text[]) kind, " + Merges.MERGED
                                + " m")
                        .param(Kinds.all().stream().map(Rules::kind).toArray(String[]::new))
                        .query((row, number) -> new Changed(row.getString(1), row.getObject(2, UUID.class), false))
                        .list(),
                0);
    }

    private void update(List<Changed> changed, long position) {
        if (changed.isEmpty()) {
            return;
        }
        // These tables can grow a thousandfold before their statistics follow.
        ZoneId zone = ZoneId.of(sql("select zone, set_config('enable_seqscan', 'off', true) from {schema}.ranked_by")
                .query((row, number) -> row.getString(1))
                .single());
        StoredBoard.ALL.stream()
                .collect(Collectors.groupingBy(board -> board.query().kind()))
                .forEach((kind, boards) -> {
                    boolean canAdd = boards.stream().allMatch(BoardChange::canAddTo);
                    List<UUID> toAdd = new ArrayList<>();
                    List<UUID> toTotal = new ArrayList<>();
                    changed.stream()
                            .filter(one -> one.kind().equals(kind))
                            .forEach(one -> (canAdd && one.onlyGains() ? toAdd : toTotal).add(one.who()));
                    if (!toAdd.isEmpty()) {
                        toTotal.addAll(store(BoardChange.adding(boards, toAdd, position, zone)));
                    }
                    for (int first = 0; first < toTotal.size(); first += PLAYERS_AT_ONCE) {
                        List<UUID> players = toTotal.subList(first, Math.min(toTotal.size(), first + PLAYERS_AT_ONCE));
                        store(BoardChange.totalling(boards, players, seats(), zone));
                    }
                });
    }

    /** @return the players in doubt */
    private List<UUID> store(BoardChange change) {
        List<UUID> doubted = new ArrayList<>();
        for (LeftToDo left : sql(change.sql() + STORE)
                .params(change.values())
                .query((row, number) -> new LeftToDo(row.getInt(1), row.getString(2), row.getObject(3, UUID.class)))
                .list()) {
            if (left.doubted() != null) {
                doubted.add(left.doubted());
            } else {
                sql("delete from {schema}.ties where board = ? and sort = any(?::numeric[])")
                        .params(left.board(), left.sorts())
                        .update();
            }
        }
        return doubted;
    }

    private Seats seats() {
        return new Seats(schema + ".results", List.of());
    }

    private JdbcClient.StatementSpec sql(String text) {
        return jdbc.sql(text.replace("{schema}", schema));
    }
}
