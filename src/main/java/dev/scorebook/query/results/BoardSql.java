package dev.scorebook.query.results;

import dev.scorebook.club.players.Merges;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.events.Folded;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A board's values as one SQL aggregate, with a row for each player who is on it. */
record BoardSql(String sql, List<Object> values) {
    private static final String VALUES = """
            select who, {value} as value, count(*) as games, {disputed} as disputed, {game} as game,
                (extract(epoch from {since}) * 1000000)::bigint as since, {total} as total, {divisor} as divisor
            from {scores} r where {shown} group by who""";

    private static final String LISTED = VALUES + " having {counted} >= {least} and {value} is not null";

    /**
     * The fences leave the planner one way in, by player. A plan that is made while the table is small is then still
     * right when it has grown.
     */
    private static final String OF_PLAYERS =
            "(select r.*, p.who from unnest(?::uuid[]) p(who), lateral (select given from " + Merges.HEIRS
                    + " h where heir = p.who offset 0) h, lateral (select * from {seats} s where player = h.given offset 0) r)";

    private static final String OF_ALL =
            "(select r.*, h.heir as who from {seats} r join " + Merges.HEIRS + " h on h.given = r.player)";

    /** A game as it is not stored, with the player that each of its seats counts for. */
    record Supposed(Folded<Scorecard> game, List<UUID> seated) {}

    record Results(String sql, List<Object> values) {}

    /** @param players null for all */
    static BoardSql of(
            BoardQuery board, Seats seats, @Nullable List<UUID> players, @Nullable Supposed supposed, ZoneId zone) {
        return over(board, results(board, seats, players, supposed), zone);
    }

    /** The rows that count toward the board on any day, each with the player that it counts for as {@code who}. */
    static Results results(BoardQuery board, Seats seats, @Nullable List<UUID> players, @Nullable Supposed supposed) {
        List<Object> values = new ArrayList<>();
        if (players != null) {
            values.add(players.stream().distinct().toArray(UUID[]::new));
        }
        Where stored = counted(board)
                .ifGiven(
                        "r.game <> ?",
                        supposed == null ? null : supposed.game().state().id());
        String results = "select * from " + (players == null ? OF_ALL : OF_PLAYERS).replace("{seats}", seats.sql())
                + " r where " + stored.sql();
        values.addAll(stored.values());
        if (supposed != null) {
            Where fitting = counted(board);
            results += " union all select r.*, r.player from (" + SeatRows.NOW.query() + ") r where " + fitting.sql();
            values.addAll(SeatRows.NOW.columnsOf(SeatRows.of(supposed.game(), supposed.seated(), null)));
            values.addAll(fitting.values());
        }
        return new Results(results, values);
    }

    static BoardSql over(BoardQuery board, Results results, ZoneId zone) {
        return fill(LISTED, board, results, zone);
    }

    /** With the players who have no value or too few games as well. */
    static BoardSql overAll(BoardQuery board, Results results, ZoneId zone) {
        return fill(VALUES, board, results, zone);
    }

    private static BoardSql fill(String template, BoardQuery board, Results results, ZoneId zone) {
        List<Object> values = new ArrayList<>(results.values());
        Where shown = new Where(Seats.NOW).within(board.days(), zone).having(board.facets());
        values.addAll(shown.values());
        Stat stat = board.stat();
        boolean bestOf = stat.formula().isBestOf();
        return new BoardSql(
                template.replace("{value}", StatSql.of(stat))
                        .replace("{total}", StatSql.isRatio(stat) ? StatSql.total(stat) : "null::numeric")
                        .replace("{divisor}", StatSql.isRatio(stat) ? StatSql.divisor(stat) : "null::numeric")
                        .replace("{least}", String.valueOf(board.minGames()))
                        // Only one row of a series has its score, and the others are games all the same.
                        .replace("{counted}", board.scores().series ? "count(*)" : StatSql.gamesWith(stat))
                        .replace("{disputed}", bestOf ? ofBestGame(stat, "r.disputed") : "bool_or(r.disputed)")
                        .replace("{game}", bestOf ? ofBestGame(stat, "r.game") : "null::uuid")
                        .replace("{since}", bestOf ? ofBestGame(stat, "r.played_at") : "max(r.played_at)")
                        .replace(
                                "{scores}",
                                ScoresSql.of(board.scores(), "(" + results.sql() + ")", board.handicap(), zone))
                        .replace("{shown}", shown.sql()),
                values);
    }

    /** From a row that begins with this query's columns. */
    static BoardValues.Total total(ResultSet row) throws SQLException {
        return new BoardValues.Total(
                row.getObject(1, UUID.class),
                row.getBigDecimal(2),
                row.getInt(3),
                row.getBoolean(4),
                row.getObject(5, UUID.class),
                row.getLong(6),
                null);
    }

    private static Where counted(BoardQuery board) {
        return new Where(Seats.NOW)
                .and("r.kind = ? and r.ranked", board.kind())
                .ifGiven("r.group_id = ?", board.group());
    }

    private static String ofBestGame(Stat stat, String column) {
        return "(array_agg(" + column + " order by " + StatSql.bestFirst(stat) + ", r.played_at, r.started))[1]";
    }
}
