package dev.scorebook.competition;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.club.players.Player;
import dev.scorebook.competition.season.Member;
import dev.scorebook.competition.season.Summary;
import dev.scorebook.competition.season.Terms;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A competition as the API shows it.
 *
 * @param rules as the last change has left them
 * @param seeding {@code rating} or {@code lot}; null where the entrants are in the order given
 * @param follows the season or the stage before
 * @param outdated whether a later change to that stage would have sent others on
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
        List<Summary.RuleChange> ruleChanges,
        @Nullable String seeding,
        @Nullable UUID follows,
        boolean outdated,
        List<Entrant> entrants) {
    /** @param labels the names of competitions and teams */
    static CompetitionView of(
            Summary summary,
            List<Summary.Team> teams,
            Map<UUID, String> labels,
            Function<UUID, Player.Tag> tags,
            boolean outdated) {
        return new CompetitionView(
                summary.id(),
                labels.getOrDefault(summary.id(), ""),
                summary.format(),
                summary.kind(),
                summary.options(),
                summary.group(),
                summary.startsOn(),
                summary.version(),
                summary.status(),
                summary.rules(),
                summary.ruleChanges(),
                summary.seeding(),
                summary.follows() == null ? null : summary.follows().competition(),
                outdated,
                teams.stream()
                        .map(team -> new Entrant(
                                team.entrant(),
                                nameOf(
                                        labels.get(team.label()),
                                        team.players().stream().map(Member::player),
                                        tags),
                                team.players().stream()
                                        .map(member -> Entered.of(member, tags))
                                        .toList(),
                                team.withdrawn(),
                                team.pool()))
                        .toList());
    }

    /** An entrant without a name of its own is called after its players. */
    static String nameOf(@Nullable String own, Stream<UUID> players, Function<UUID, Player.Tag> tags) {
        return own != null ? own : players.map(tags).map(Player.Tag::name).collect(Collectors.joining(" & "));
    }

    public record Entrant(
            int entrant,
            String name,
            List<Entered> players,
            boolean withdrawn,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String pool) {}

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
            String tag,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Boolean captain) {

        static Entered of(Member member, Function<UUID, Player.Tag> tags) {
            return new Entered(
                    member.player(),
                    tags.apply(member.player()).name(),
                    member.average(),
                    member.handicap(),
                    member.guest(),
                    member.tag(),
                    member.captain());
        }
    }

    /** @param average for the round after, and likewise {@code handicap} */
    @Schema(name = "CompetitionPlayer")
    public record Bowler(
            Player.Tag player,
            int games,
            int pins,
            @Nullable Integer best,
            @Nullable Integer average,
            @Nullable Integer handicap)
            implements CompetitionPlayers.Row {}
}
