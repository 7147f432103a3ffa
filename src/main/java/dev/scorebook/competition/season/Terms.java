package dev.scorebook.competition.season;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.api.Body;
import dev.scorebook.club.groups.Group;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A competition's rules. As they are given, a null stands for the default; once that is filled in, for a rule that is not
 * in use. This is what comes in and is stored; a competition goes by the {@link Format} and {@link Scoring} read from it.
 *
 * @param schedule for each round, pairs of entrants. The second is null for a bye
 */
@Body
@Schema(name = "CompetitionRules")
public record Terms(
        @Nullable Integer games,
        @Nullable Integer teamSize,
        Group.@Nullable Handicap handicap,
        @Nullable Integer enteringGames,
        @Nullable Integer absentPenalty,
        @Nullable Integer vacancyScore,
        @Nullable Points points,
        @Nullable String rankBy,
        @Nullable Integer rounds,
        @Nullable List<List<List<@Nullable Integer>>> schedule,
        @Nullable List<Integer> positionRounds,
        @Nullable Integer firstLane,
        @Nullable Integer everyDays,
        @Nullable List<CardMatch> card,
        @Nullable String elimination,
        @Nullable List<String> tieBreaks,
        @Nullable Integer pools,
        @Nullable Boolean thirdPlace,
        @Nullable List<String> stations) {
    public static final Terms NONE = ofPoints(null);

    /** The first four are for a league by totals, and the rest for one by wins. */
    @Body
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Points(
            @Nullable Integer game,
            @Nullable Integer series,
            @Nullable Integer playerGame,
            @Nullable Integer playerSeries,
            @Nullable Integer match,
            @Nullable Integer win,
            @Nullable Integer draw) {}

    /** @param players on each side */
    @Body
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record CardMatch(
            @Nullable String kind,
            @Nullable Map<String, Object> options,
            @Nullable Integer players) {
        /** Once its defaults are filled in. */
        Match whole() {
            return new Match(
                    Objects.requireNonNull(kind), Objects.requireNonNull(options), Objects.requireNonNull(players));
        }
    }

    static Terms ofPoints(@Nullable Points points) {
        return new Terms(
                null, null, null, null, null, null, points, null, null, null, null, null, null, null, null, null, null,
                null, null);
    }

    /** With the rules that a change names. */
    Terms changedBy(Terms change, boolean noHandicap) {
        return new Terms(
                games,
                teamSize,
                noHandicap ? null : either(change.handicap, handicap),
                either(change.enteringGames, enteringGames),
                either(change.absentPenalty, absentPenalty),
                either(change.vacancyScore, vacancyScore),
                either(change.points, points),
                rankBy,
                rounds,
                schedule,
                positionRounds,
                firstLane,
                everyDays,
                card,
                elimination,
                tieBreaks,
                pools,
                thirdPlace,
                stations);
    }

    /** For a new draw. A league's own schedule cannot know of a change of entrants, and its teams keep their size. */
    Terms redrawn(Terms inForce) {
        return with(inForce.teamSize, schedule == null ? rounds : Integer.valueOf(schedule.size()), null, tieBreaks);
    }

    /** A league of stored format 2 names no tie-breaks, and had only the first. */
    Terms upcast() {
        return tieBreaks != null || rounds == null
                ? this
                : with(teamSize, rounds, schedule, TieBreak.usual(card == null).subList(0, 1));
    }

    private Terms with(
            @Nullable Integer size,
            @Nullable Integer length,
            @Nullable List<List<List<@Nullable Integer>>> pairs,
            @Nullable List<String> breaks) {
        return new Terms(
                games,
                size,
                handicap,
                enteringGames,
                absentPenalty,
                vacancyScore,
                points,
                rankBy,
                length,
                pairs,
                positionRounds,
                firstLane,
                everyDays,
                card,
                elimination,
                breaks,
                pools,
                thirdPlace,
                stations);
    }

    private static <T> @Nullable T either(@Nullable T first, @Nullable T second) {
        return first != null ? first : second;
    }
}
