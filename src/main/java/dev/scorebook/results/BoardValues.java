package dev.scorebook.results;

import dev.scorebook.game.Scorecard;
import dev.scorebook.players.Merges;
import dev.scorebook.projection.Freshness;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Database;
import dev.scorebook.store.events.Folded;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Each player's value on a board, and whose has changed since. Putting them in order is left to the boards. */
@Component
public final class BoardValues {
    private static final String VALUES = """
            select who, {value}, count(*), {disputed}, {game}, (extract(epoch from {since}) * 1000000)::bigint
            from {scores} r where {shown} group by who having {counted} >= ? and {value} is not null""";

    private static final String CHANGES = ("select position, build || ' ' || " + Merges.COUNT + ", array(select "
                    + Merges.heirOf("c.player")
                    + " from {live}.changes c where c.kind = ? and c.position > ? order by c.position limit ?) from {live}.progress")
            .replace("{live}", ResultsProjection.SCHEMA.live());

    /**
     * @param game on a best-of board, the first game to reach the value
     * @param since when the value was reached, in microseconds
     * @param skill on a board of ratings
     */
    public record Total(
            UUID player,
            BigDecimal value,
            int games,
            boolean disputed,
            @Nullable UUID game,
            long since,
            @Nullable Skill skill) {}

    /** What a rating is worked out from. */
    public record Skill(double mu, double sigma) {}

    /**
     * @param position how far the values have come
     * @param generation changes with a rebuild or a merge of players, after which no remembered value holds
     */
    public record Changes(long position, String generation, List<UUID> players) {}

    private record Supposed(Scorecard game, List<UUID> seated) {}

    private final ResultTables tables;
    private final Database database;

    BoardValues(ResultTables tables, Database database) {
        this.tables = tables;
        this.database = database;
    }

    /** At most {@code most} of the players whose finished games of the kind have changed after the position. */
    public Changes changesSince(long position, String kind, int most, Freshness freshness) {
        tables.await(freshness);
        return tables.jdbc()
                .sql(CHANGES)
                .params(kind, position, most)
                .query((row, number) -> new Changes(
                        row.getLong(1),
                        row.getString(2),
                        Stream.of((UUID[]) row.getArray(3).getArray())
                                .filter(Objects::nonNull)
                                .toList()))
                .single();
    }

    /** Of those of a few players who are on the board. */
    public List<Total> ofFew(BoardQuery board, List<UUID> players) {
        return read(tables.jdbc(), board, players, null);
    }

    /**
     * As they would be if a game stood as given.
     *
     * @param seated the player that each of its seats counts for, who need not be stored yet
     */
    public List<Total> supposing(Scorecard game, List<UUID> seated, BoardQuery board, List<UUID> players) {
        return read(tables.jdbc(), board, players, new Supposed(game, seated));
    }

    /** It may take minutes. {@code players} is null for all. */
    public List<Total> ofMany(BoardQuery board, @Nullable List<UUID> players) {
        return database.patiently(jdbc -> read(jdbc, board, players, null));
    }

    private List<Total> read(
            JdbcClient jdbc, BoardQuery board, @Nullable List<UUID> players, @Nullable Supposed supposed) {
        Where stored = counted(board)
                .ifGiven(
                        "r.player = any(" + Merges.idsOf("any(?)") + ")",
                        players == null ? null : players.toArray(UUID[]::new))
                .ifGiven(
                        "r.game <> ?", supposed == null ? null : supposed.game().id());
        String results =
                "select r.*, h.heir as who from " + Seats.asOf(board.asOf()).sql() + " r join " + Merges.HEIRS
                        + " h on h.given = r.player where " + stored.sql();
        List<Object> values = new ArrayList<>(stored.values());
        if (supposed != null) {
            Where fitting = counted(board);
            results += " union all select r.*, r.player from (" + SeatRows.NOW.query() + ") r where " + fitting.sql();
            values.addAll(SeatRows.NOW.columnsOf(
                    SeatRows.of(new Folded<>(supposed.game(), startOf(supposed.game()), 0), supposed.seated(), null)));
            values.addAll(fitting.values());
        }
        Where shown = new Where(Seats.NOW).within(board.days(), tables.zone()).having(board.facets());
        values.addAll(shown.values(board.minGames()));
        Stat stat = board.stat();
        boolean bestOf = stat.formula().isBestOf();
        String sql = VALUES.replace("{value}", StatSql.of(stat))
                // Only one row of a series has its score, and the others are games all the same.
                .replace("{counted}", board.scores().series ? "count(*)" : StatSql.gamesWith(stat))
                .replace("{disputed}", bestOf ? ofBestGame(stat, "r.disputed") : "bool_or(r.disputed)")
                .replace("{game}", bestOf ? ofBestGame(stat, "r.game") : "null::uuid")
                .replace("{since}", bestOf ? ofBestGame(stat, "r.played_at") : "max(r.played_at)")
                .replace("{scores}", ScoresSql.of(board.scores(), "(" + results + ")", board.handicap(), tables.zone()))
                .replace("{shown}", shown.sql());
        return jdbc.sql(sql)
                .params(values)
                .query((row, number) -> new Total(
                        row.getObject(1, UUID.class),
                        row.getBigDecimal(2),
                        row.getInt(3),
                        row.getBoolean(4),
                        row.getObject(5, UUID.class),
                        row.getLong(6),
                        null))
                .list();
    }

    private static Where counted(BoardQuery board) {
        return new Where(Seats.NOW)
                .and("r.kind = ? and r.ranked", board.kind())
                .ifGiven("r.group_id = ?", board.group());
    }

    private long startOf(Scorecard game) {
        return tables.log().withPositions(game.id(), 0, 1).iterator().next().position();
    }

    private static String ofBestGame(Stat stat, String column) {
        return "(array_agg(" + column + " order by " + StatSql.bestFirst(stat) + ", r.played_at, r.started))[1]";
    }
}
