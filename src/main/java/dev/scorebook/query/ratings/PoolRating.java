package dev.scorebook.query.ratings;

import dev.scorebook.query.results.PlayOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Rates one pool's games in order, a page at a time. A new game reads one row for each of its players, however many there are. */
record PoolRating(JdbcClient jdbc, String schema, Pool pool, long edition) {
    private static final int PAGE = 5000;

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
            Set<UUID> touched = new HashSet<>(forget(from, until));
            List<Row> rows = rate(games.subList(0, Math.min(PAGE, games.size())), from);
            rows.forEach(row -> touched.add(row.player()));
            store(rows);
            sql("insert into {schema}.rated select :pool, :kind, unnest(:players::uuid[]), :edition on conflict (pool, kind, player) do update set edition = excluded.edition where rated.edition <> excluded.edition")
                    .param("players", touched.toArray(UUID[]::new))
                    .param("edition", edition)
                    .update();
            from = until;
        }
    }

    private List<Row> rate(List<Played> games, PlayOrder from) {
        Map<UUID, Career> careers = careersBefore(
                from,
                games.stream()
                        .flatMap(game -> game.players().stream())
                        .distinct()
                        .toArray(UUID[]::new));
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
        return from(
                        from,
                        "select *, array(select coalesce((select heir from {schema}.merged where given = player), player) from unnest(players) with ordinality s(player, seat) order by seat) as heirs"
                                + " from {schema}.games where kind = :kind"
                                + (pool.id().equals(Pool.ALL) ? "" : " and group_id = :pool")
                                + " and (played_at, started) >= (:time, :started) order by played_at, started limit "
                                + (PAGE + 1))
                .query((row, number) -> new Played(
                        row.getObject("game", UUID.class),
                        PlayOrder.read(row),
                        List.of((UUID[]) row.getArray("heirs").getArray()),
                        List.of((Integer[]) row.getArray("sides").getArray()),
                        List.of((Integer[]) row.getArray("places").getArray()),
                        row.getBoolean("disputed")))
                .list();
    }

    /** @return whose ratings those were */
    private List<UUID> forget(PlayOrder from, PlayOrder until) {
        return from(from, """
                with gone as (delete from {schema}.ratings where kind || pool::text = :kind || :pool::text
                    and (played_at, started) >= (:time, :started) and (played_at, started) < (:endTime, :endStarted) returning player)
                select distinct player from gone""")
                .param("endTime", until.time())
                .param("endStarted", until.started())
                .query(UUID.class)
                .list();
    }

    private Map<UUID, Career> careersBefore(PlayOrder from, UUID[] players) {
        Map<UUID, Career> careers = new HashMap<>();
        from(
                        from,
                        "select who, mu, sigma, games, disputed from unnest(:players::uuid[]) who, "
                                + Ratings.latestOf("who", "(played_at, started) < (:time, :started)"))
                .param("players", players)
                .query(row -> {
                    careers.put(
                            row.getObject(1, UUID.class),
                            new Career(new Rating(row.getDouble(2), row.getDouble(3)), row.getInt(4), row.getInt(5)));
                });
        return careers;
    }

    private void store(List<Row> rows) {
        sql("""
                insert into {schema}.ratings select unnest(:players::uuid[]), :pool, :kind, unnest(:times::timestamptz[]), unnest(:starts::bigint[]), unnest(:ids::uuid[]),
                    unnest(:mus::float8[]), unnest(:sigmas::float8[]), unnest(:values::integer[]), unnest(:changes::integer[]), unnest(:games::integer[]), unnest(:disputed::integer[])""")
                .param("players", rows.stream().map(Row::player).toArray(UUID[]::new))
                .param(
                        "times",
                        rows.stream()
                                .map(row -> row.game().order().playedAt().toString())
                                .toArray(String[]::new))
                .param(
                        "starts",
                        rows.stream()
                                .mapToLong(row -> row.game().order().started())
                                .toArray())
                .param("ids", rows.stream().map(row -> row.game().game()).toArray(UUID[]::new))
                .param(
                        "mus",
                        rows.stream()
                                .mapToDouble(row -> row.after().rating().mu())
                                .toArray())
                .param(
                        "sigmas",
                        rows.stream()
                                .mapToDouble(row -> row.after().rating().sigma())
                                .toArray())
                .param(
                        "values",
                        rows.stream()
                                .mapToInt(row -> row.after().rating().value())
                                .toArray())
                .param("changes", rows.stream().mapToInt(Row::change).toArray())
                .param(
                        "games",
                        rows.stream().mapToInt(row -> row.after().games()).toArray())
                .param(
                        "disputed",
                        rows.stream().mapToInt(row -> row.after().disputed()).toArray())
                .update();
    }

    private JdbcClient.StatementSpec from(PlayOrder from, String text) {
        return sql(text).param("time", from.time()).param("started", from.started());
    }

    private JdbcClient.StatementSpec sql(String text) {
        return jdbc.sql(text.replace("{schema}", schema))
                .param("pool", pool.id())
                .param("kind", pool.kind());
    }
}
