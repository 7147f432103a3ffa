package dev.scorebook.query.ratings;

import dev.scorebook.cqrs.projection.RowShape;
import dev.scorebook.query.results.PlayOrder;
import dev.scorebook.query.results.ResultTables;
import dev.scorebook.store.Sql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Rates one pool's games in order, a page at a time. A new game reads one row for each of its players, however many there are. */
record PoolRating(JdbcClient jdbc, String schema, Pool pool, long edition) {
    private static final int PAGE = 5000;
    private static final RowShape RATINGS = new RowShape(
            "ratings",
            "player uuid, pool uuid, kind text, played_at timestamptz, started bigint, game uuid, mu float8, sigma float8, value integer, change integer, games integer, disputed integer",
            "player, pool, kind, played_at, started");
    private static final String GAMES = """
            select *, array(select coalesce((select heir from {schema}.merged where given = player), player)
                from unnest(players) with ordinality s(player, seat) order by seat) as heirs
            from {schema}.games where ? and (played_at, started) >= ? order by played_at, started limit ?""";
    private static final String FORGET = """
            with gone as (delete from {schema}.ratings where kind || pool::text = ?
                and (played_at, started) >= ? and (played_at, started) < ? returning player)
            select distinct player from gone""";
    private static final String TOUCH = """
            insert into {schema}.rated select ?, ?, unnest(?), ?
            on conflict (pool, kind, player) do update set edition = excluded.edition where rated.edition <> excluded.edition""";

    private record Played(
            UUID game,
            PlayOrder order,
            List<UUID> players,
            List<Integer> sides,
            List<Integer> places,
            boolean disputed) {}

    private record Career(Rating rating, int games, int disputed) {
        static final Career NONE = new Career(Rating.NEW, 0, 0);
    }

    private record Row(UUID player, Played game, Career after, int change) {}

    void rateFrom(PlayOrder first) {
        for (PlayOrder from = first; !from.equals(PlayOrder.END); ) {
            List<Played> games = gamesFrom(from);
            PlayOrder until = games.size() > PAGE ? games.get(PAGE).order() : PlayOrder.END;
            Set<UUID> touched = new HashSet<>(sql(FORGET, pool.kind() + pool.id(), from.sql(), until.sql())
                    .query(UUID.class)
                    .list());
            List<Row> rows = rate(games.subList(0, Math.min(PAGE, games.size())), from);
            rows.forEach(row -> touched.add(row.player()));
            sql(
                            "insert into {schema}.ratings ?",
                            RATINGS.query(rows.stream().map(this::columns).toList()))
                    .update();
            sql(TOUCH, pool.id(), pool.kind(), Sql.ids(touched), edition).update();
            from = until;
        }
    }

    private List<Row> rate(List<Played> games, PlayOrder from) {
        Map<UUID, Career> careers = careersBefore(
                from,
                games.stream()
                        .flatMap(game -> game.players().stream())
                        .distinct()
                        .toList());
        List<Row> rows = new ArrayList<>();
        for (Played game : games) {
            // The first release could merge two players while a game of theirs was starting.
            if (Set.copyOf(game.players()).size() < game.players().size()) {
                continue;
            }
            List<Career> before = game.players().stream()
                    .map(player -> careers.getOrDefault(player, Career.NONE))
                    .toList();
            List<Rating> after =
                    Rating.after(before.stream().map(Career::rating).toList(), game.sides(), game.places());
            for (int seat = 0; seat < before.size(); seat++) {
                Career was = before.get(seat);
                Career now = new Career(after.get(seat), was.games() + 1, was.disputed() + (game.disputed() ? 1 : 0));
                careers.put(game.players().get(seat), now);
                rows.add(new Row(
                        game.players().get(seat),
                        game,
                        now,
                        now.rating().value() - was.rating().value()));
            }
        }
        return rows;
    }

    /** One more than a page, if there are so many. */
    private List<Played> gamesFrom(PlayOrder from) {
        Sql pooled = Sql.of("kind = ?", pool.kind())
                .andIfGiven("group_id = ?", pool.id().equals(Pool.ALL) ? null : pool.id());
        return sql(GAMES, pooled, from.sql(), Sql.literal(PAGE + 1))
                .query((row, number) -> new Played(
                        row.getObject("game", UUID.class),
                        PlayOrder.read(row),
                        ResultTables.list(row, "heirs", UUID.class),
                        ResultTables.list(row, "sides", Integer.class),
                        ResultTables.list(row, "places", Integer.class),
                        row.getBoolean("disputed")))
                .list();
    }

    private Map<UUID, Career> careersBefore(PlayOrder from, List<UUID> players) {
        Map<UUID, Career> careers = new HashMap<>();
        Sql latest = pool.latest(Sql.of("(played_at, started) < ?", from.sql()));
        sql("select who, mu, sigma, games, disputed from unnest(?) who, ?", Sql.ids(players), latest)
                .query(row -> {
                    careers.put(
                            row.getObject(1, UUID.class),
                            new Career(new Rating(row.getDouble(2), row.getDouble(3)), row.getInt(4), row.getInt(5)));
                });
        return careers;
    }

    private @Nullable Object[] columns(Row row) {
        PlayOrder order = row.game().order();
        Rating rating = row.after().rating();
        return new Object[] {
            row.player(),
            pool.id(),
            pool.kind(),
            order.playedAt(),
            order.started(),
            row.game().game(),
            rating.mu(),
            rating.sigma(),
            rating.value(),
            row.change(),
            row.after().games(),
            row.after().disputed()
        };
    }

    private JdbcClient.StatementSpec sql(String template, Object... parts) {
        return Sql.of(template, parts).in(schema).on(jdbc);
    }
}
