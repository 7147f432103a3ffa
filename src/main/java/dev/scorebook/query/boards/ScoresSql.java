package dev.scorebook.query.boards;

import dev.scorebook.query.results.CompetitionGames;
import dev.scorebook.query.results.Days;
import dev.scorebook.rules.Board;
import dev.scorebook.store.Sql;
import java.time.ZoneId;

/** The rows that a board ranks: games as they are, a row for each day's series, or either with its handicap added. */
final class ScoresSql {

    /**
     * {@link HandicapBoard} gives the handicaps by player and day. They are looked up with no join, which the planner would make
     * quadratic for a group that is newer than its statistics.
     */
    private static final String HANDICAPPED = """
            select *, coalesce(((select {handicaps}::jsonb) #>> array[who::text, to_char(day, 'YYYY-MM-DD')])::integer, 0) as handicap
            from played""";

    private static final String SCRATCH = "select *, 0 as handicap from played";

    private static final String BY_DAY = """
            (with played as (select *, ? as day from ? r), handicapped as (?)
            select game, who, played_at, started, tally, ? as disputed, ? as score
            from handicapped r where ?
            window that_day as (partition by who, day order by played_at, started rows between 2 preceding and current row))""";

    /** A series stands on the row of the day's third game. The other rows only count toward the games played. */
    private static final String SERIES =
            "case when row_number() over that_day = 3 then sum(score + handicap) over that_day end";

    private ScoresSql() {}

    /** @param results the rows that count on any day, each with the player that it counts for as {@code who} */
    static Sql of(BoardQuery board, Sql results, ZoneId zone) {
        Board.Scores scores = board.scores();
        if (scores == Board.Scores.GAMES) {
            return results;
        }
        return Sql.of(
                BY_DAY,
                Days.ofRow(zone),
                results,
                Sql.of(scores.handicapped ? HANDICAPPED : SCRATCH),
                Sql.of(scores.series ? "bool_or(disputed) over that_day" : "disputed"),
                Sql.of(scores.series ? SERIES : "score + handicap"),
                CompetitionGames.Linked.condition(scores.handicapped ? board.competition() : null));
    }
}
