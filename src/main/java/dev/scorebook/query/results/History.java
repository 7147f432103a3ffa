package dev.scorebook.query.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.players.SharedGames;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Json;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A player's games, and their record against another. */
@Component
public final class History implements SharedGames {
    /**
     * One of a player's games.
     *
     * @param opponents the players of the other sides
     * @param enteredBy as in a game's seat
     * @param details what else the kind tells of a finished game, such as a typing game's mode and accuracy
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
            List<Player.Tag> enteredBy,
            JsonNode details) {
        private Entry with(List<Opponent> others, List<Player.Tag> scorers) {
            return new Entry(
                    game, kind, status, score, playedAt, seat, disputed, won, result, others, scorers, details);
        }
    }

    public record Opponent(Player.Tag player, int result) {}

    /** Over the finished games with the two on different sides. Only their own places count. */
    public record Versus(int games, int wins, int losses, int draws) {}

    private final JdbcClient jdbc;
    private final ResultTables tables;
    private final Players players;

    History(ResultTables tables, Players players) {
        this.jdbc = tables.jdbc();
        this.tables = tables;
        this.players = players;
    }

    /** Newest first. */
    public Page<Entry> results(GameFilter filter, Paging paging) {
        Page<Entry> page = NewestFirst.page(
                jdbc,
                "game, kind, status, score, seat, disputed, won, result, opponents, opponent_results, entered_by, tally",
                tables.where(filter),
                paging,
                History::read,
                entry -> 0);
        Function<UUID, Player.Tag> tags = players.tags(page.items().stream()
                .flatMap(entry -> entry.opponents().stream())
                .map(other -> other.player().id())
                .toList());
        UUID player = filter.player();
        return page.map(entry -> entry.with(
                entry.opponents().stream()
                        .map(other -> new Opponent(tags.apply(other.player().id()), other.result()))
                        .toList(),
                player == null ? List.of() : players.plainOthers(entry.enteredBy(), player)));
    }

    /** @param filter names the first player */
    public Versus versus(GameFilter filter, Player other) {
        Where where = tables.where(filter.against(other).withStatus(Status.FINISHED));
        return jdbc.sql(
                        "select count(*), count(*) filter (where r.place < theirs), count(*) filter (where r.place > theirs), count(*) filter (where r.place = theirs)"
                                + " from (select r.game, r.place" + where.from()
                                + ") r, lateral (select min(place) as theirs from "
                                + Seats.asOf(filter.asOf()).sql()
                                + " o where o.game = r.game and o.player = any(" + Merges.idsOf("?") + ")) o")
                .params(where.values(other.id()))
                .query((row, number) -> new Versus(row.getInt(1), row.getInt(2), row.getInt(3), row.getInt(4)))
                .single();
    }

    /** The kinds of these games, the latest first. */
    public List<String> kinds(GameFilter filter) {
        Where where = tables.where(filter);
        return jdbc.sql("select kind" + where.from() + " group by kind order by max(played_at) desc")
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

    /** Without names. */
    private static Entry read(ResultSet row, int number) throws SQLException {
        boolean alone = row.getArray("opponents") == null;
        UUID[] others = alone ? new UUID[0] : (UUID[]) row.getArray("opponents").getArray();
        Integer[] results = alone
                ? new Integer[0]
                : (Integer[]) row.getArray("opponent_results").getArray();
        return new Entry(
                row.getObject("game", UUID.class),
                row.getString("kind"),
                Status.of(row.getString("status")),
                row.getInt("score"),
                ResultTables.playedAt(row),
                row.getInt("seat"),
                row.getBoolean("disputed"),
                row.getBoolean("won"),
                row.getInt("result"),
                IntStream.range(0, others.length)
                        .mapToObj(index -> new Opponent(new Player.Tag(others[index], ""), results[index]))
                        .toList(),
                Stream.of((UUID[]) row.getArray("entered_by").getArray())
                        .map(id -> new Player.Tag(id, ""))
                        .toList(),
                details(Kinds.named(row.getString("kind")), row.getString("tally")));
    }

    private static JsonNode details(Rules rules, @Nullable String tally) {
        return tally == null || rules.details().isEmpty()
                ? Json.mapper().createObjectNode()
                : Json.read(tally, ObjectNode.class).retain(rules.details());
    }
}
