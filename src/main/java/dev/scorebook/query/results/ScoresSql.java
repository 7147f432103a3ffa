package dev.scorebook.query.results;

import dev.scorebook.club.groups.Group;
import dev.scorebook.rules.Board;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows that a board ranks: games as they are, a row for each day's series, or either with its handicap added. */
final class ScoresSql {

    /**
     * The handicap goes by all of the player's earlier days in the group, whichever days the board then shows. It has
     * windows and no join, which the planner would make quadratic for a group that is newer than its statistics.
     */
    private static final String HANDICAPPED = """
            select *, coalesce(('{handicaps}'::integer[])[1 + greatest(0, floor(coalesce(
                (sum(score) over earlier)::numeric / nullif(count(*) over earlier, 0),
                (sum(score) over same_day)::numeric / count(*) over same_day)))], 0) as handicap
            from played
            window earlier as (partition by who order by day groups between unbounded preceding and 1 preceding),
                same_day as (partition by who order by day groups current row)""";

    private static final String SCRATCH = "select *, 0 as handicap from played";

    private static final String BY_DAY = """
            (with played as (select *, {day} as day from {results} r), handicapped as ({handicapped})
            select game, who, played_at, started, tally, {disputed} as disputed, {score} as score
            from handicapped
            window that_day as (partition by who, day order by played_at, started rows between 2 preceding and current row))""";

    private ScoresSql() {}

    /**
     * Only values of our own making are put into the text: the group's numbers, and the zone.
     *
     * @param results the rows that count on any day, each with the player that it counts for as {@code who}
     */
    static String of(Board.Scores scores, String results, Group.@Nullable Handicap handicap, ZoneId zone) {

        if (scores == Board.Scores.GAMES) {
            return results;
        }

        return BY_DAY.replace("{results}", results)
                .replace("{day}", day(zone))
                .replace(
                        "{handicapped}",
                        scores.handicapped && handicap != null
                                ? HANDICAPPED.replace("{handicaps}", byAverage(handicap))
                                : SCRATCH)
                // A series stands on the row of the day's third game. The other rows only count toward the games
                // played.
                .replace(
                        "{score}",
                        scores.series
                                ? "case when row_number() over that_day = 3 then sum(score + handicap) over that_day end"
                                : "score + handicap")
                .replace("{disputed}", scores.series ? "bool_or(disputed) over that_day" : "disputed");
    }

    /** The day that a row was played on. PostgreSQL would read an offset's name with the opposite sign. */
    static String day(ZoneId zone) {
        return "(played_at at time zone "
                + (zone.normalized() instanceof ZoneOffset offset
                        ? "interval '" + offset.getTotalSeconds() + " seconds'"
                        : "'" + zone.getId() + "'")
                + ")::date";
    }

    /** The handicap of each average from 0 up to the base, so that SQL looks it up and has no formula of its own. */
    private static String byAverage(Group.Handicap handicap) {
        return IntStream.range(0, handicap.base())
                .mapToObj(average -> String.valueOf(handicap.of(average, 1)))
                .collect(Collectors.joining(",", "{", "}"));
    }
}
