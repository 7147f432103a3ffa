package dev.scorebook.query.ratings;

import dev.scorebook.club.players.Merges;
import dev.scorebook.query.results.PlayOrder;
import dev.scorebook.store.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.BinaryOperator;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Finds the earliest game that has changed in each pool, and has the pool rated again from there. It runs in one transaction. */
final class Rerating {
    private static final int GAMES_AT_ONCE = 10_000;

    /** A game whose row is as it was, after a rejected dispute say, changes nothing. */
    private static final String TAKE_PENDING = """
            with taken as (delete from {schema}.pending where game = any(array(select game from {schema}.pending limit ?)) returning *),
            differing as (select t.* from taken t where t::text is distinct from (select g::text from {schema}.games g where g.game = t.game)),
            old as (select g.* from differing d, lateral (select * from {schema}.games where game = d.game offset 0) g),
            dropped as (delete from {schema}.games where game = any(array(select game from differing where places is null))),
            kept as (insert into {schema}.games select * from differing where places is not null on conflict (game) do update
                set (group_id, played_at, players, places, disputed) = (excluded.group_id, excluded.played_at, excluded.players, excluded.places, excluded.disputed))
            select distinct on (pool, kind) pool, kind, played_at, started
            from (table old union all select * from differing where places is not null) changed, unnest(array[?::uuid, group_id]) pool
            where pool is not null order by pool, kind, played_at, started""";

    /** From the first game of each player who has been merged away since. */
    private static final String TAKE_MERGES = """
            with today as (select * from {merged} m),
            noted as (insert into {schema}.merged table today on conflict (given) do update set heir = excluded.heir where merged.heir <> excluded.heir)
            select distinct on (pool, kind) pool, kind, played_at, started from {schema}.ratings
            where player = any(array(select given from today except select given from {schema}.merged))
            order by pool, kind, played_at, started""".replace("{merged}", Merges.MERGED);

    private final JdbcClient jdbc;
    private final String schema;
    private final Map<Pool, PlayOrder> earliest = new HashMap<>();

    Rerating(JdbcClient jdbc, String schema) {
        this.jdbc = jdbc;
        this.schema = schema;
    }

    void run() {
        // These tables can grow a thousandfold within the transaction, where no statistics can follow.
        jdbc.sql("set local enable_seqscan = off; set local enable_bitmapscan = off")
                .update();
        sql(TAKE_MERGES).query(this::note);
        while (sql("select exists (table {schema}.pending)")
                .query(Boolean.class)
                .single()) {
            sql(TAKE_PENDING, GAMES_AT_ONCE, Pool.ALL).query(this::note);
        }
        long edition = sql("update {schema}.edition set number = number + 1 returning number")
                .query(Long.class)
                .single();
        earliest.forEach((pool, first) -> new PoolRating(jdbc, schema, pool, edition).rateFrom(first));
    }

    private void note(ResultSet row) throws SQLException {
        earliest.merge(
                new Pool(row.getObject("pool", UUID.class), row.getString("kind")),
                PlayOrder.read(row),
                BinaryOperator.minBy(Comparator.naturalOrder()));
    }

    private JdbcClient.StatementSpec sql(String template, Object... parts) {
        return Sql.of(template, parts).in(schema).on(jdbc);
    }
}
