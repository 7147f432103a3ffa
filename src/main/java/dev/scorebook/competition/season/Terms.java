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
        @Nullable String elimination) {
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
        return new Terms(null, null, null, null, null, null, points, null, null, null, null, null, null, null, null);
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
                elimination);
    }

    /** A league's own schedule cannot know of a change of entrants. */
    Terms withoutSchedule() {
        return new Terms(
                games,
                teamSize,
                handicap,
                enteringGames,
                absentPenalty,
                vacancyScore,
                points,
                rankBy,
                schedule == null ? rounds : Integer.valueOf(schedule.size()),
                null,
                positionRounds,
                firstLane,
                everyDays,
                card,
                elimination);
    }

    private static <T> @Nullable T either(@Nullable T first, @Nullable T second) {
        return first != null ? first : second;
    }
}
