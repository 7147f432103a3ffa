package dev.scorebook.results;

import dev.scorebook.players.Merges;
import dev.scorebook.projection.Freshness;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Database;
import java.math.BigDecimal;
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
     */
    public record Total(
            UUID player,
            BigDecimal value,
            int games,
            boolean disputed,
            @Nullable UUID game,
            long since) {}

    /**
     * @param position how far the values have come
     * @param generation changes with a rebuild or a merge of players, after which no remembered value holds
     */
    public record Changes(long position, String generation, List<UUID> players) {}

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
        return read(tables.jdbc(), board, players);
    }

    /** It may take minutes. {@code players} is null for all. */
    public List<Total> ofMany(BoardQuery board, @Nullable List<UUID> players) {
        return database.patiently(jdbc -> read(jdbc, board, players));
    }

    private List<Total> read(JdbcClient jdbc, BoardQuery board, @Nullable List<UUID> players) {
        Where games = new Where()
                .and("r.kind = ? and r.ranked", board.kind())
                .ifGiven("r.group_id = ?", board.group())
                .ifGiven(
                        "r.player = any(" + Merges.idsOf("any(?)") + ")",
                        players == null ? null : players.toArray(UUID[]::new));
        Where shown = new Where().within(board.days(), tables.zone()).having(board.facets());
        Stat stat = board.stat();
        boolean bestOf = stat.formula().isBestOf();
        String sql = VALUES.replace("{value}", StatSql.of(stat))
                // Only one row of a series has its score, and the others are games all the same.
                .replace("{counted}", board.scores().series ? "count(*)" : StatSql.gamesWith(stat))
                .replace("{disputed}", bestOf ? ofBestGame(stat, "r.disputed") : "bool_or(r.disputed)")
                .replace("{game}", bestOf ? ofBestGame(stat, "r.game") : "null::uuid")
                .replace("{since}", bestOf ? ofBestGame(stat, "r.played_at") : "max(r.played_at)")
                .replace("{scores}", ScoresSql.of(board.scores(), games, board.handicap(), tables.zone()))
                .replace("{shown}", shown.sql());
        return jdbc.sql(sql)
                .params(games.values(shown.values(board.minGames()).toArray()))
                .query((row, number) -> new Total(
                        row.getObject(1, UUID.class),
                        row.getBigDecimal(2),
                        row.getInt(3),
                        row.getBoolean(4),
                        row.getObject(5, UUID.class),
                        row.getLong(6)))
                .list();
    }

    private static String ofBestGame(Stat stat, String column) {
        return "(array_agg(" + column + " order by " + StatSql.bestFirst(stat) + ", r.played_at, r.started))[1]";
    }
}
