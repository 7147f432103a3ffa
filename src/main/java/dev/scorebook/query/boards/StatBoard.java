package dev.scorebook.query.boards;

import dev.scorebook.club.players.Merges;
import dev.scorebook.cqrs.projection.ProjectionSchema;
import dev.scorebook.game.Scorecard;
import dev.scorebook.query.formulas.Formula;
import dev.scorebook.query.results.CompetitionGames;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.Latest;
import dev.scorebook.query.results.ResultsProjection;
import dev.scorebook.query.results.SeatRows;
import dev.scorebook.query.results.StatSql;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Sql;
import dev.scorebook.store.events.Folded;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A board's values as one aggregate over the results, with a row for each player who is on it. */
record StatBoard(BoardQuery query, ZoneId zone) implements BoardSource {
    private static final String VALUES = """
            select who, {value} as value, count(*) as games, {disputed} as disputed, {game} as game,
                (extract(epoch from {since}) * 1000000)::bigint as since, {total} as total, {divisor} as divisor
            from ? group by who""";

    /**
     * The fences leave the planner one way in, by player. A plan that is made while the table is small is then still
     * right when it has grown.
     */
    private static final String OF_PLAYERS = """
            (select r.*, p.who from unnest(?) p(who), lateral (select given from %s h where heir = p.who offset 0) h,
                lateral (select * from ? s where player = h.given offset 0) r)""".formatted(Merges.HEIRS);

    /** A series stands on the row of its third game, and counts only if the two before are among the latest too. */
    private static final String WHOLE_SERIES = """
            (select game, who, played_at, started, tally, disputed, case when recency + 2 <= ? then score end as score
             from ?) r where true""";

    private static final String OF_ALL =
            "(select r.*, h.heir as who from ? r join " + Merges.HEIRS + " h on h.given = r.player)";

    private static final String CHANGES = """
            select position, build || ' ' || %s as generation, array_remove(array(select %s from {schema}.changes c
                where c.kind = ? and c.position > ? order by c.position limit ?), null) as players
            from {schema}.progress""".formatted(Merges.COUNT, Merges.heirOf("c.player"));

    @Override
    public ProjectionSchema schema() {
        return ResultsProjection.SCHEMA;
    }

    @Override
    public boolean descending() {
        return query.descending();
    }

    @Override
    public Sql totals(@Nullable List<UUID> players) {
        return over(results(players));
    }

    @Override
    public Total read(ResultSet row, int number) throws SQLException {
        return Total.read(row, null);
    }

    /** Nothing that is stored after a moment changes its board. */
    @Override
    public Sql changesSince(long position, int most) {
        Long moment = query.asOf();
        return Sql.of(CHANGES, query.kind(), moment != null && position >= moment ? Long.MAX_VALUE : position, most);
    }

    /**
     * The totals as they would be if a game stood as given.
     *
     * @param seated the player that each of its seats counts for, who need not be stored yet
     */
    Sql supposing(Folded<Scorecard> game, List<UUID> seated, List<UUID> players) {
        Sql others = results(players).and("r.game <> ?", game.state().id());
        return over(Sql.of(
                "? union all select r.*, r.player from (?) r where ?",
                others,
                SeatRows.supposing(game, seated),
                counted()));
    }

    /** The rows that count toward the board on any day, each with the player that it counts for as {@code who}. */
    Sql results(@Nullable List<UUID> players) {
        Sql seats = SeatRows.asOf(query.asOf());
        Sql theirs = players == null
                ? Sql.of(OF_ALL, seats)
                : Sql.of(OF_PLAYERS, Sql.ids(new LinkedHashSet<>(players)), seats);
        return Sql.of("select * from ? r where ?", theirs, counted());
    }

    Sql over(Sql results) {
        if (query.recipe().formula() != null) {
            // Written once, since PostgreSQL would work out again an aggregate whose bound values come a second time.
            return Sql.of(
                    "select * from (?) totals where games >= ? and value is not null",
                    overAll(results),
                    query.minGames());
        }
        // Only one row of a series has its score, and the others are games all the same.
        Sql games = query.scores().series ? Sql.of("count(*)") : StatSql.gamesWith(query.stat());
        return Sql.of(
                "? having ? >= ? and ? is not null",
                overAll(results),
                games,
                query.minGames(),
                StatSql.of(query.stat()));
    }

    /** With the players who have no value or too few games as well. */
    Sql overAll(Sql results) {
        Stat stat = query.stat();
        boolean bestOf = stat.formula().isBestOf();
        Formula formula = query.recipe().formula();
        return Sql.of(VALUES, games(results))
                .with("value", formula == null ? StatSql.of(stat) : formula.sql())
                .with("total", StatSql.isRatio(stat) ? StatSql.total(stat) : Sql.of("null::numeric"))
                .with("divisor", StatSql.isRatio(stat) ? StatSql.divisor(stat) : Sql.of("null::numeric"))
                .with("disputed", bestOf ? StatSql.ofBestGame(stat, "r.disputed") : Sql.of("bool_or(r.disputed)"))
                .with("game", bestOf ? StatSql.ofBestGame(stat, "r.game") : Sql.of("null::uuid"))
                .with("since", bestOf ? StatSql.ofBestGame(stat, "r.played_at") : Sql.of("max(r.played_at)"));
    }

    /** What follows a query's {@code from}: the games, or series, that the board ranks. It ends in a condition. */
    Sql games(Sql results) {
        Formula where = query.recipe().where();
        return latest(Sql.of(
                        "? r where ? and ?",
                        ScoresSql.of(query, Sql.of("(?)", results), zone),
                        query.days().condition(zone),
                        GameFilter.Facet.condition(query.facets()))
                .andIfGiven("?", where == null ? null : where.sql()));
    }

    private Sql latest(Sql rows) {
        Latest last = query.recipe().last();
        if (last == null) {
            return rows;
        }
        Sql latest = last.ofEach(Sql.of("r.who"), rows);
        return query.scores().series ? Sql.of(WHOLE_SERIES, last.games(), latest) : latest;
    }

    /** A handicap rests on all of the group's games, so {@link ScoresSql} leaves out the others only after it. */
    private Sql counted() {
        return Sql.of("r.kind = ? and r.ranked", query.kind())
                .andIfGiven("r.group_id = ?", query.group())
                .and("?", CompetitionGames.Linked.condition(query.scores().handicapped ? null : query.competition()));
    }
}
