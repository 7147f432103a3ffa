package dev.scorebook.query.boards;

import dev.scorebook.club.players.Merges;
import dev.scorebook.query.results.DerivedTables;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Sql;
import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Writes the stored boards, in the transaction that writes the results. A processor of their own would fold every game
 * once more, or trail the results and need a wait of its own.
 */
@Component
record BoardKeeper(Clock clock) implements DerivedTables {
    /** Each may be totalled from all of their games, and a statement has nine seconds. */
    private static final int PLAYERS_AT_ONCE = 100;

    /** With fewer games, totalling them all again is as quick as adding one. */
    static final int GAMES_OF_A_REGULAR = 30;

    private static final Sql KINDS = Sql.array("text", Kinds.all().stream().map(Rules::kind));

    private static final String INSERT = """
            insert into {schema}.ranks (board, sort, player, value, games, disputed, game, since, total, divisor)
            select board, sort, who, value, games, disputed, game, since, total, divisor from fresh\s""";

    private static final String FILL = "with fresh as (?), kept as (" + INSERT + """
            order by sort, since returning board, sort)
            insert into {schema}.ties (board, sort, players) select board, sort, count(*) from kept group by board, sort""";

    private static final String CHANGED = """
            with loss as (update {schema}.ranked_by set lost = false where lost returning 1)
            select kind, who, bool_and(unrevised) and not exists (table loss)
                and exists (select from {schema}.ranks where player = who and games + 0 >= ? offset 0) as onlyGains
            from unnest(?) k, lateral (select kind, {heir} as who, not exists (select from {schema}.past p
                    where p.player = c.player and ranked and p.position + 0 <= {position} and until > {position} offset 0) as unrevised
                from {schema}.changes c where kind = k and position > {position} offset 0) c
            where who is not null group by kind, who""".replace("{heir}", Merges.heirOf("c.player"));

    private static final String MERGED =
            "select distinct kind, unnest(array[given, heir]) as who, false as onlyGains from unnest(?) kind, "
                    + Merges.MERGED + " m";

    /** It follows a {@link BoardChange}. */
    private static final String STORE = "?, kept as (" + INSERT + """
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

    /** What the stored rows go by. */
    record Basis(String zone, boolean hasEveryMerge) {
        static Basis of(JdbcClient jdbc, String schema) {
            return jdbc.sql("select zone, merges = " + Merges.COUNT + " from " + schema + ".ranked_by")
                    .query((row, number) -> new Basis(row.getString(1), row.getBoolean(2)))
                    .single();
        }
    }

    @Override
    public String revision() {
        return StoredBoard.ALL.stream().map(StoredBoard::definition).toList().toString();
    }

    /** The merges are counted first, so that one made meanwhile is gone through again. */
    @Override
    public void fill(JdbcClient jdbc, String schema) {
        ZoneId zone = clock.getZone();
        Sql.of("insert into {schema}.ranked_by values (?, " + Merges.COUNT + ")", zone.getId())
                .in(schema)
                .on(jdbc)
                .update();
        for (StoredBoard board : StoredBoard.ALL) {
            Sql totals = new StatBoard(board.query(), zone).totals(null);
            Sql.of(FILL, board.rows(totals)).in(schema).on(jdbc).update();
        }
    }

    /** For the players whose finished games have changed after the position. */
    @Override
    public void follow(JdbcClient jdbc, String schema, long position) {
        update(jdbc, schema, Sql.of(CHANGED, GAMES_OF_A_REGULAR, KINDS).with("position", position), position);
        settle(jdbc, schema);
    }

    @Override
    public boolean isSettled(JdbcClient jdbc, String schema) {
        return Basis.of(jdbc, schema).hasEveryMerge();
    }

    /** For both players of every merge. They are few. */
    @Override
    public void settle(JdbcClient jdbc, String schema) {
        if (!isSettled(jdbc, schema)) {
            jdbc.sql("update " + schema + ".ranked_by set merges = " + Merges.COUNT)
                    .update();
            update(jdbc, schema, Sql.of(MERGED, KINDS), 0);
        }
    }

    private static void update(JdbcClient jdbc, String schema, Sql whose, long position) {
        List<Changed> changed = whose.in(schema).on(jdbc).query(Changed.class).list();
        if (changed.isEmpty()) {
            return;
        }
        // These tables can grow a thousandfold before their statistics follow.
        ZoneId zone = jdbc.sql("select zone, set_config('enable_seqscan', 'off', true) from " + schema + ".ranked_by")
                .query((row, number) -> ZoneId.of(row.getString(1)))
                .single();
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
                        toTotal.addAll(store(jdbc, schema, new BoardChange(boards, toAdd, zone).adding(position)));
                    }
                    for (int first = 0; first < toTotal.size(); first += PLAYERS_AT_ONCE) {
                        List<UUID> players = toTotal.subList(first, Math.min(toTotal.size(), first + PLAYERS_AT_ONCE));
                        store(jdbc, schema, new BoardChange(boards, players, zone).totalling());
                    }
                });
    }

    /** @return the players in doubt */
    private static List<UUID> store(JdbcClient jdbc, String schema, Sql change) {
        List<UUID> doubted = new ArrayList<>();
        for (LeftToDo left :
                Sql.of(STORE, change).in(schema).on(jdbc).query(LeftToDo.class).list()) {
            if (left.doubted() != null) {
                doubted.add(left.doubted());
            } else {
                jdbc.sql("delete from " + schema + ".ties where board = ? and sort = any(?::numeric[])")
                        .params(left.board(), left.sorts())
                        .update();
            }
        }
        return doubted;
    }
}
