package dev.scorebook.query.results;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.GameLinks;
import dev.scorebook.game.GameView;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Json;
import dev.scorebook.store.MemoryBudget;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lists of whole games. */
@Component
public final class GameLists {
    /** @param position that of the game's last event */
    public record Change(long position, GameView game) {}

    /** Enough to name a game by, however long it is. */
    public record Heading(UUID id, String kind, @Nullable UUID group, List<Player.Tag> players) {}

    private record Sized(UUID game, long position, int bytes) {}

    private final JdbcClient jdbc;
    private final ResultTables tables;
    private final Players players;
    private final GameLinks links;

    GameLists(ResultTables tables, Players players, GameLinks links) {
        this.links = links;
        this.jdbc = tables.jdbc();
        this.tables = tables;
        this.players = players;
    }

    public Page<GameView> newestFirst(GameFilter filter, Paging paging) {
        // A long game has a megabyte of sheets, so the page is settled by their sizes before any is read.
        Where where = tables.where(filter);
        Page<Sized> page = NewestFirst.page(
                jdbc,
                "game, (select octet_length(summary) from " + ResultTables.GAMES + " where game = r.game)",
                filter.player() == null ? where.onGames() : where,
                paging,
                (row, number) -> new Sized(row.getObject(3, UUID.class), 0, row.getInt(4)),
                Sized::bytes);
        return new Page<>(
                named(jdbc.sql("select summary from " + ResultTables.GAMES
                                + " where game = any(?) order by played_at desc, started desc")
                        .param(admitted(page))
                        .query(GameLists::summary)
                        .list()),
                page.next());
    }

    /** Each game that has ever ended and has an event after the position, by its last event. */
    Page<Change> changes(long after, Paging paging, GameFilter filter) {
        Where shown = tables.where(filter);
        int most = paging.size() + 1;
        // One index has each kind's games in this order.
        Page<Sized> page = paging.page(
                jdbc.sql("select game, changed, octet_length(summary) from unnest(?::text[]) k, lateral (select * from "
                                + ResultTables.GAMES
                                + " r where " + shown.sql()
                                + " and kind = k and changed > ? order by changed limit ?) g order by changed limit ?")
                        .param(Kinds.all().stream().map(Rules::kind).toArray(String[]::new))
                        .params(shown.values(paging.after(Long::parseLong).orElse(after), most, most))
                        .query((row, number) -> new Sized(row.getObject(1, UUID.class), row.getLong(2), row.getInt(3)))
                        .list(),
                Sized::position,
                Sized::bytes);
        if (page.items().isEmpty()) {
            return new Page<>(List.of(), null);
        }
        // One that has changed again meanwhile is left for a later page.
        List<Change> found = jdbc.sql("select changed, summary from " + ResultTables.GAMES
                        + " where game = any(?) and changed <= ? order by changed")
                .params(
                        admitted(page),
                        page.items().get(page.items().size() - 1).position())
                .query((row, number) -> new Change(row.getLong(1), summary(row, number)))
                .list();
        List<GameView> games = named(found.stream().map(Change::game).toList());
        return new Page<>(
                IntStream.range(0, found.size())
                        .mapToObj(index -> new Change(found.get(index).position(), games.get(index)))
                        .toList(),
                page.next());
    }

    /** Of those of these games that can be scored. */
    public Map<UUID, Heading> headings(Collection<UUID> ids, Freshness freshness) {
        tables.await(freshness);
        Map<UUID, Heading> found = new HashMap<>();
        jdbc.sql(
                        "select game, kind, group_id, array_agg(p.id order by seat), array_agg(coalesce(p.name, ?) order by seat) from "
                                + ResultTables.SEATS + " r" + Merges.joinPlayer("r.player")
                                + "where game = any(?) group by 1, 2, 3")
                .params(Players.ERASED, ids.toArray(UUID[]::new))
                .query(row -> {
                    UUID game = row.getObject(1, UUID.class);
                    UUID[] seated = (UUID[]) row.getArray(4).getArray();
                    String[] names = (String[]) row.getArray(5).getArray();
                    found.put(
                            game,
                            new Heading(
                                    game,
                                    row.getString(2),
                                    row.getObject(3, UUID.class),
                                    IntStream.range(0, seated.length)
                                            .mapToObj(seat -> new Player.Tag(seated[seat], names[seat]))
                                            .toList()));
                });
        return found;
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

    private static Object admitted(Page<Sized> page) {
        MemoryBudget.need(page.items().stream().mapToLong(Sized::bytes).sum());
        return page.items().stream().map(Sized::game).toArray(UUID[]::new);
    }

    private static GameView summary(ResultSet row, int number) throws SQLException {
        return Json.read(row.getString("summary"), GameView.class);
    }

    private List<GameView> named(List<GameView> games) {
        Function<UUID, Player.Tag> tags = players.tags(games.stream()
                .flatMap(game -> game.seats().stream())
                .map(seat -> seat.player().id())
                .toList());
        Map<UUID, GameLinks.Link> linked =
                links.of(games.stream().map(GameView::id).toList());
        return games.stream()
                .map(game -> game.partOf(linked.get(game.id()))
                        .withSeats(game.seats().stream()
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
