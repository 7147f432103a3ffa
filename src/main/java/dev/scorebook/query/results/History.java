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
import dev.scorebook.store.Sql;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A player's games, and their record against another. */
@Component
public final class History implements SharedGames {
    private static final String ENTRIES =
            "select played_at, started, game, kind, status, score, seat, disputed, won, result, opponents, opponent_results, legs, entered_by, tally from ?";
    private static final String VERSUS = """
            select count(*) as games, count(*) filter (where r.place < theirs) as wins,
                count(*) filter (where r.place > theirs) as losses, count(*) filter (where r.place = theirs) as draws
            from (select r.game, r.place from ?) r,
                lateral (select min(place) as theirs from ? o where o.game = r.game and o.player = any(%s)) o""".formatted(Merges.idsOf("?"));

    /**
     * One of a player's games.
     *
     * @param legs 1 or 0 for a finished single leg whose {@code result} is points, as in Cricket, and otherwise null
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
            @Nullable Integer legs,
            List<Opponent> opponents,
            List<Player.Tag> enteredBy,
            JsonNode details) {
        /** What the game is said to have ended: 1–0, and not its points. */
        public int headline() {
            return Objects.requireNonNullElse(legs, result);
        }

        private Entry with(List<Opponent> others, List<Player.Tag> scorers) {
            return new Entry(
                    game, kind, status, score, playedAt, seat, disputed, won, result, legs, others, scorers, details);
        }
    }

    public record Opponent(
            Player.Tag player, int result, @Nullable Integer legs) {

        public int headline() {
            return Objects.requireNonNullElse(legs, result);
        }
    }

    /** Over the finished games with the two on different sides. Only their own places count. */
    public record Versus(int games, int wins, int losses, int draws) {}

    private final ResultTables tables;
    private final Players players;

    History(ResultTables tables, Players players) {

        this.tables = tables;
        this.players = players;
    }

    /** Newest first. */
    public Page<Entry> results(GameFilter filter, Paging paging) {
        return page(tables.seats(filter), filter.player(), paging);
    }

    /** Only these games. */
    public Page<Entry> among(Collection<UUID> games, GameFilter filter, Paging paging) {
        return page(tables.seats(filter).and("r.game = any(?)", Sql.ids(games)), filter.player(), paging);
    }

    private Page<Entry> page(Sql seats, @Nullable UUID player, Paging paging) {
        Page<Entry> page = PlayOrder.newestFirst(
                tables.jdbc(), ResultTables.live(ENTRIES, seats), paging, History::read, entry -> 0);
        Function<UUID, Player.Tag> tags = players.tags(page.items().stream()
                .flatMap(entry -> entry.opponents().stream())
                .map(other -> other.player().id())
                .toList());

        return page.map(entry -> entry.with(
                entry.opponents().stream()
                        .map(other -> new Opponent(tags.apply(other.player().id()), other.result(), other.legs()))
                        .toList(),
                player == null ? List.of() : players.plainOthers(entry.enteredBy(), player)));
    }

    /** @param filter names the first player */
    public Versus versus(GameFilter filter, Player other) {
        Sql seats = tables.seats(filter.against(other).withStatus(Status.FINISHED));
        return tables.query(VERSUS, seats, SeatRows.asOf(filter.asOf()), other.id())
                .query(Versus.class)
                .single();
    }

    /** The kinds of these games, the latest first. */
    public List<String> kinds(GameFilter filter) {
        return tables.query("select kind from ? group by kind order by max(played_at) desc", tables.seats(filter))
                .query(String.class)
                .list();
    }

    @Override
    public Optional<UUID> anyOf(Player one, Player other) {
        Sql first = tables.seats(GameFilter.all(Freshness.fresh()).playedBy(one));
        Sql second = tables.seats(GameFilter.all(Freshness.ANY).playedBy(other));
        return tables.query("select game from ? intersect select game from ? limit 1", first, second)
                .query(UUID.class)
                .optional();
    }

    /** Without names. */
    private static Entry read(ResultSet row, int number) throws SQLException {
        List<Player.Tag> others = unnamed(row, "opponents");
        List<Integer> results = ResultTables.list(row, "opponent_results", Integer.class);
        List<Integer> legs = ResultTables.list(row, "legs", Integer.class);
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
                legs.isEmpty() ? null : legs.get(0),
                IntStream.range(0, others.size())
                        .mapToObj(index -> new Opponent(
                                others.get(index), results.get(index), legs.isEmpty() ? null : legs.get(index + 1)))
                        .toList(),
                unnamed(row, "entered_by"),
                details(Kinds.named(row.getString("kind")), row.getString("tally")));
    }

    static List<Player.Tag> unnamed(ResultSet row, String column) throws SQLException {
        return ResultTables.list(row, column, UUID.class).stream()
                .map(id -> new Player.Tag(id, ""))
                .toList();
    }

    private static JsonNode details(Rules rules, @Nullable String tally) {
        return tally == null || rules.details().isEmpty()
                ? Json.mapper().createObjectNode()
                : Json.read(tally, ObjectNode.class).retain(rules.details());
    }
}
