package dev.scorebook.results;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.players.Merges;
import dev.scorebook.players.Player;
import dev.scorebook.players.Players;
import dev.scorebook.players.SharedGames;
import dev.scorebook.projection.Freshness;
import dev.scorebook.store.Json;
import dev.scorebook.store.MemoryBudget;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lists of games, newest first. */
@Component
public final class History implements SharedGames {

    /**
     * One of a player's games.
     *
     * @param enteredBy as in a game's seat
     */
    @Schema(name = "HistoryEntry")
    public record Entry(
            UUID game,
            String kind,
            Status status,
            int score,
            Instant playedAt,
            int seat,
            boolean disputed,
            boolean won,
            int result,
            List<Opponent> opponents,
            List<Player.Tag> enteredBy) {
        private Entry with(List<Opponent> others, List<Player.Tag> scorers) {
            return new Entry(game, kind, status, score, playedAt, seat, disputed, won, result, others, scorers);
        }
    }

    public record Opponent(Player.Tag player, int result) {}

    private record Seated(UUID game, int seat, UUID player, int result) {}

    /** One seat of a game, as it is exported. */
    public record Seat(
            UUID game,
            Instant playedAt,
            long started,
            int seat,
            String player,
            String kind,
            String notation,
            int score,
            int result) {}

    private record Sized(UUID game, int bytes) {}

    private record Keyed<T>(Key key, T item) {}

    private record Key(Instant playedAt, long started) {
        static Key parse(String cursor) {
            String[] parts = cursor.split(" ", 2);
            return new Key(Instant.parse(parts[0]), Long.parseLong(parts[1]));
        }

        String cursor() {
            return playedAt + " " + started;
        }
    }

    private final JdbcClient jdbc;
    private final ResultTables tables;
    private final Players players;

    History(ResultTables tables, Players players) {
        this.jdbc = tables.jdbc();
        this.tables = tables;
        this.players = players;
    }

    public Page<Entry> results(GameFilter filter, Paging paging) {
        Page<Entry> page = newestFirst(
                ResultTables.SEATS,
                "game, kind, status, score, seat, disputed, won, result, entered_by",
                tables.where(filter),
                paging,
                (row, number) -> new Entry(
                        row.getObject("game", UUID.class),
                        row.getString("kind"),
                        Status.of(row.getString("status")),
                        row.getInt("score"),
                        playedAt(row),
                        row.getInt("seat"),
                        row.getBoolean("disputed"),
                        row.getBoolean("won"),
                        row.getInt("result"),
                        List.of(),
                        Stream.of((UUID[]) row.getArray("entered_by").getArray())
                                .map(id -> new Player.Tag(id, ""))
                                .toList()),
                entry -> 0);
        List<Seated> seats = jdbc.sql("select game, seat, player, result from " + ResultTables.SEATS
                        + " where game = any(?) order by seat")
                .param(page.items().stream().map(Entry::game).toArray(UUID[]::new))
                .query((row, number) -> new Seated(
                        row.getObject(1, UUID.class), row.getInt(2), row.getObject(3, UUID.class), row.getInt(4)))
                .list();
        Function<UUID, Player.Tag> tags =
                players.tags(seats.stream().map(Seated::player).toList());
        Map<UUID, List<Seated>> byGame = seats.stream().collect(Collectors.groupingBy(Seated::game));
        return page.map(entry -> entry.with(
                byGame.getOrDefault(entry.game(), List.of()).stream()
                        .filter(other -> other.seat() != entry.seat())
                        .map(other -> new Opponent(tags.apply(other.player()), other.result()))
                        .toList(),
                filter.player() == null ? List.of() : players.plainOthers(entry.enteredBy(), filter.player())));
    }

    public Page<GameView> games(GameFilter filter, Paging paging) {

        // A long game has a megabyte of sheets, so the page is settled by their sizes before any is read.
        Page<Sized> page = newestFirst(
                filter.player() == null ? ResultTables.GAMES : ResultTables.SEATS,
                "game, (select octet_length(summary) from " + ResultTables.GAMES + " where game = r.game)",
                tables.where(filter),
                paging,
                (row, number) -> new Sized(row.getObject(3, UUID.class), row.getInt(4)),
                Sized::bytes);
        MemoryBudget.need(page.items().stream().mapToLong(Sized::bytes).sum());
        return new Page<>(games(page.items().stream().map(Sized::game).toList(), Freshness.ANY), page.next());
    }

    /** Those of these games that can be scored, newest first. */
    public List<GameView> games(Collection<UUID> ids, Freshness freshness) {
        tables.await(freshness);
        return named(jdbc.sql("select summary from " + ResultTables.GAMES
                        + " where game = any(?) order by played_at desc, started desc")
                .param(ids.toArray(UUID[]::new))
                .query(History::summary)
                .list());
    }

    /** Fetched a page at a time, so that a slow reader holds no connection. */
    public Iterable<Seat> seatsOldestFirst(GameFilter filter) {
        return oldestFirst(tables.where(filter));
    }

    /** One seat of each game. */
    public Iterable<Seat> gamesOldestFirst(GameFilter filter) {
        Where where = tables.where(filter);
        return oldestFirst(filter.player() == null ? where.and("r.seat = 0") : where);
    }

    private Iterable<Seat> oldestFirst(Where where) {
        Function<Seat, List<Seat>> after = last -> jdbc.sql(
                        "select r.*, coalesce(p.name, '" + Players.ERASED + "') as name from " + ResultTables.SEATS
                                + " r" + Merges.joinPlayer("r.player") + "where "
                                + where.sql()
                                + " and (r.played_at, r.started, r.seat) > (?::timestamptz, ?, ?) order by r.played_at, r.started, r.seat limit ?")
                .params(where.values(last.playedAt().toString(), last.started(), last.seat(), Paging.MOST))
                .query((row, number) -> new Seat(
                        row.getObject("game", UUID.class),
                        playedAt(row),
                        row.getLong("started"),
                        row.getInt("seat"),
                        row.getString("name"),
                        row.getString("kind"),
                        row.getString("notation"),
                        row.getInt("score"),
                        row.getInt("result")))
                .list();
        Seat beforeAll = new Seat(new UUID(0, 0), Instant.parse("1000-01-01T00:00:00Z"), 0, 0, "", "", "", 0, 0);
        return () -> Stream.iterate(
                        after.apply(beforeAll), page -> !page.isEmpty(), page -> after.apply(page.get(page.size() - 1)))
                .flatMap(List::stream)
                .iterator();
    }

    /** Who has played lately, the latest first. */
    public List<Player.Tag> recentPlayers(int most, Freshness freshness) {
        tables.await(freshness);
        List<UUID> ids = jdbc.sql(
                        "select r.player from (select * from " + ResultTables.GAMES
                                + " order by played_at desc, started desc limit 200) g join " + ResultTables.SEATS
                                + " r using (game) join players p on p.id = r.player where p.name is not null order by g.played_at desc, g.started desc, r.seat")
                .query(UUID.class)
                .list();
        return ids.stream().map(players.tags(ids)).distinct().limit(most).toList();
    }

    /** The kinds of these games, the latest first. */
    public List<String> kinds(GameFilter filter) {
        Where where = tables.where(filter);
        return jdbc.sql("select kind from " + ResultTables.SEATS + " r where " + where.sql()
                        + " group by kind order by max(played_at) desc")
                .params(where.values())
                .query(String.class)
                .list();
    }

    @Override
    public Optional<UUID> anyOf(Player one, Player other) {
        Where first = tables.where(GameFilter.all(Freshness.fresh()).playedBy(one));
        Where second = tables.where(GameFilter.all(Freshness.ANY).playedBy(other));
        String games = "select game from " + ResultTables.SEATS + " r where ";
        return jdbc.sql(games + first.sql() + " intersect " + games + second.sql() + " limit 1")
                .params(first.values(second.values().toArray()))
                .query(UUID.class)
                .optional();
    }

    private <T> Page<T> newestFirst(
            String table, String columns, Where where, Paging paging, RowMapper<T> item, ToIntFunction<T> bytes) {
        paging.after(Key::parse)
                .ifPresent(key -> where.and(
                        "(r.played_at, r.started) < (?::timestamptz, ?)",
                        key.playedAt().toString(),
                        key.started()));
        List<Keyed<T>> found = jdbc.sql("select played_at, started, " + columns + " from " + table + " r where "
                        + where.sql() + " order by played_at desc, started desc limit ?")
                .params(where.values(paging.size() + 1))
                .query((row, number) -> new Keyed<>(
                        new Key(playedAt(row), row.getLong("started")),
                        Objects.requireNonNull(item.mapRow(row, number))))
                .list();
        return paging.page(found, keyed -> keyed.key().cursor(), keyed -> bytes.applyAsInt(keyed.item()))
                .map(Keyed::item);
    }

    private static Instant playedAt(ResultSet row) throws SQLException {
        return row.getObject("played_at", OffsetDateTime.class).toInstant();
    }

    private static GameView summary(ResultSet row, int number) throws SQLException {
        return Json.read(row.getString("summary"), GameView.class);
    }

    private List<GameView> named(List<GameView> games) {
        Function<UUID, Player.Tag> tags = players.tags(games.stream()
                .flatMap(game -> game.seats().stream())
                .map(seat -> seat.player().id())
                .toList());
        return games.stream()
                .map(game -> game.withSeats(game.seats().stream()
                        .map(seat -> new GameView.Seat(
                                tags.apply(seat.player().id()),
                                seat.score(),
                                seat.result(),
                                Json.mapper().valueToTree(seat.sheet()),
                                players.plainOthers(
                                        seat.enteredBy(), seat.player().id())))
                        .toList()))
                .toList();
    }
}
