package dev.scorebook.query.boards;

import dev.scorebook.club.groups.Group;
import dev.scorebook.query.results.CompetitionGames;
import dev.scorebook.query.results.Days;
import dev.scorebook.rules.Board;
import dev.scorebook.store.Sql;
import java.time.ZoneId;
import java.util.stream.IntStream;

/** The rows that a board ranks: games as they are, a row for each day's series, or either with its handicap added. */
final class ScoresSql {

    /**
     * The handicap goes by all of the player's earlier days in the group, whichever days the board then shows. It has
     * windows and no join, which the planner would make quadratic for a group that is newer than its statistics.
     */
    private static final String HANDICAPPED = """
            select *, coalesce((?::integer[])[1 + greatest(0, floor(coalesce(
                (sum(score) over earlier)::numeric / nullif(count(*) over earlier, 0),
                (sum(score) over same_day)::numeric / count(*) over same_day)))], 0) as handicap
            from played
            window earlier as (partition by who order by day groups between unbounded preceding and 1 preceding),
                same_day as (partition by who order by day groups current row)""";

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
        Group.Handicap handicap = board.handicap();
        if (scores == Board.Scores.GAMES) {
            return results;
        }
        return Sql.of(
                BY_DAY,
                Days.ofRow(zone),
                results,
                scores.handicapped && handicap != null ? Sql.of(HANDICAPPED, byAverage(handicap)) : Sql.of(SCRATCH),
                Sql.of(scores.series ? "bool_or(disputed) over that_day" : "disputed"),
                Sql.of(scores.series ? SERIES : "score + handicap"),
                CompetitionGames.Linked.condition(scores.handicapped ? board.competition() : null));
    }

    /** The handicap of each average from 0 up to the base, so that SQL looks it up and has no formula of its own. */
    private static int[] byAverage(Group.Handicap handicap) {
        return IntStream.range(0, handicap.base())
                .map(average -> handicap.of(average, 1))
                .toArray();
    }
}
