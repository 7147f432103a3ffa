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
import dev.scorebook.store.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Lists of whole games. */
@Component
public final class GameLists {
    private static final String SIZES =
            "select played_at, started, game, (select octet_length(summary) from {schema}.games where game = r.game) as bytes from ? r where ?";

    /** One index has each kind's games in this order. */
    private static final String CHANGED = """
            select game, changed as position, octet_length(summary) as bytes from unnest(?) k, lateral (select * from {schema}.games r
                where ? and kind = k and changed > ? order by changed limit ?) g order by changed limit ?""";

    private static final String HEADINGS = """
            select game, kind, group_id, array_agg(p.id order by seat) as ids, array_agg(coalesce(p.name, ?) order by seat) as names
            from {schema}.results r %s where game = any(?) group by 1, 2, 3""".formatted(Merges.joinPlayer("r.player"));
    private static final String RECENT_PLAYERS = """
            select r.player from (select * from {schema}.games order by played_at desc, started desc limit 200) g
            join {schema}.results r using (game) join players p on p.id = r.player
            where p.name is not null order by g.played_at desc, g.started desc, r.seat""";

    /** @param position that of the game's last event */
    public record Change(long position, GameView game) {}

    /** Enough to name a game by, however long it is. */
    public record Heading(UUID id, String kind, @Nullable UUID group, List<Player.Tag> players) {}

    private record Sized(UUID game, long position, int bytes) {}

    private final ResultTables tables;
    private final Players players;
    private final GameLinks links;

    GameLists(ResultTables tables, Players players, GameLinks links) {
        this.links = links;
        this.tables = tables;
        this.players = players;
    }

    public Page<GameView> newestFirst(GameFilter filter, Paging paging) {
        // A long game has a megabyte of sheets, so the page is settled by their sizes before any is read.
        Sql table = Sql.of(filter.player() == null ? "{schema}.games" : "{schema}.results");
        Page<Sized> page = PlayOrder.newestFirst(
                tables.jdbc(),
                ResultTables.live(SIZES, table, tables.where(filter)),
                paging,
                (row, number) -> new Sized(row.getObject("game", UUID.class), 0, row.getInt("bytes")),
                Sized::bytes);
        List<GameView> games = tables.query(
                        "select summary from {schema}.games where game = any(?) order by played_at desc, started desc",
                        admitted(page))
                .query(GameLists::summary)
                .list();
        return new Page<>(named(games), page.next());
    }

    /** That of the newest of these games. */
    public Optional<String> latestKind(GameFilter filter) {
        return tables.query(
                        "select kind from {schema}.games r where ? order by played_at desc, started desc limit 1",
                        tables.where(filter))
                .query(String.class)
                .optional();
    }

    /** Each game that has ever ended and has an event after the position, by its last event. */
    Page<Change> changes(long after, Paging paging, GameFilter filter) {
        Sql shown = tables.where(filter);
        Sql kinds = Sql.array("text", Kinds.all().stream().map(Rules::kind));
        long from = paging.after(Long::parseLong).orElse(after);
        int most = paging.size() + 1;
        Page<Sized> page = paging.page(
                tables.query(CHANGED, kinds, shown, from, most, most)
                        .query(Sized.class)
                        .list(),
                Sized::position,
                Sized::bytes);
        if (page.items().isEmpty()) {
            return new Page<>(List.of(), null);
        }
        // One that has changed again meanwhile is left for a later page.
        List<Change> found = tables.query(
                        "select changed, summary from {schema}.games where game = any(?) and changed <= ? order by changed",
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
        return tables.query(HEADINGS, Players.ERASED, Sql.ids(ids)).query(GameLists::heading).list().stream()
                .collect(Collectors.toMap(Heading::id, heading -> heading));
    }

    /** Who has played lately, the latest first. */
    public List<Player.Tag> recentPlayers(int most, Freshness freshness) {
        tables.await(freshness);
        List<UUID> ids = tables.query(RECENT_PLAYERS).query(UUID.class).list();
        return ids.stream().map(players.tags(ids)).distinct().limit(most).toList();
    }

    private static Heading heading(ResultSet row, int number) throws SQLException {
        List<UUID> seated = ResultTables.list(row, "ids", UUID.class);
        List<String> names = ResultTables.list(row, "names", String.class);
        return new Heading(
                row.getObject("game", UUID.class),
                row.getString("kind"),
                row.getObject("group_id", UUID.class),
                IntStream.range(0, seated.size())
                        .mapToObj(seat -> new Player.Tag(seated.get(seat), names.get(seat)))
                        .toList());
    }

    private static Sql admitted(Page<Sized> page) {
        MemoryBudget.need(page.items().stream().mapToLong(Sized::bytes).sum());
        return Sql.ids(page.items().stream().map(Sized::game).toList());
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
