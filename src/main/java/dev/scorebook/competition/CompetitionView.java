package dev.scorebook.competition;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.club.players.Player;
import dev.scorebook.competition.season.Terms;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A competition as the API shows it.
 *
 * @param rules as the last change has left them
 * @param seeding {@code rating} or {@code lot}; null where the entrants are in the order given
 */
public record CompetitionView(
        UUID id,
        String name,
        String format,
        String kind,
        Map<String, Object> options,
        @Nullable UUID group,
        LocalDate startsOn,
        int version,
        String status,
        Terms rules,
        List<RuleChange> ruleChanges,
        @Nullable String seeding,
        List<Entrant> entrants) {
    public record RuleChange(int fromRound, String reason) {}

    public record Entrant(int entrant, String name, List<Entered> players) {}

    /** A player, with what was given of them. */
    @Schema(name = "RosterPlayer")
    public record Entered(
            UUID id,
            String name,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer average,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer handicap,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Boolean guest,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String tag) {}

    /** @param average for the round after, and likewise {@code handicap} */
    @Schema(name = "CompetitionPlayer")
    public record Bowler(
            Player.Tag player,
            int games,
            int pins,
            @Nullable Integer best,
            @Nullable Integer average,
            @Nullable Integer handicap) {}
}
