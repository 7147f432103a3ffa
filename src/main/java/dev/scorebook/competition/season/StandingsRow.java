package dev.scorebook.competition.season;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A row of a competition's table. Equal rows share a rank. */
public sealed interface StandingsRow {
    @Nullable
    Integer rank();

    /** Any but that of a meet's team. */
    sealed interface OfEntrant extends StandingsRow {
        int entrant();

        String name();
    }

    /**
     * In a meet. The figures are over the games played so far.
     *
     * @param overAverage {@code scratch} less the entering average for each game
     */
    record MeetRow(
            @Nullable Integer rank,
            int entrant,
            String name,
            boolean guest,
            List<@Nullable Integer> scores,
            int scratch,
            int handicap,
            int total,
            @Nullable BigDecimal average,
            @Nullable Integer overAverage,
            @Nullable Integer team)
            implements OfEntrant {
        public int games() {
            return (int) scores.stream().filter(Objects::nonNull).count();
        }
    }

    /** @param average {@code total} a game */
    record TeamRow(
            @Nullable Integer rank,
            int team,
            List<Integer> entrants,
            int total,
            @Nullable BigDecimal average) implements StandingsRow {}

    /** {@code scratch} and {@code total} are of a league by totals, and the matches and legs of one by wins. */
    record LeagueRow(
            Integer rank,
            int entrant,
            String name,
            int played,
            int won,
            int drawn,
            int lost,
            BigDecimal points,
            BigDecimal against,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer scratch,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer total,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer matchesWon,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer matchesLost,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer legsWon,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer legsLost,

            boolean withdrawn,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String pool)
            implements OfEntrant {}

    /** @param rank null while they are still in */
    record KnockoutRow(@Nullable Integer rank, int entrant, String name, int won, int lost, boolean withdrawn)
            implements OfEntrant {}
}
