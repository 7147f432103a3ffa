package dev.scorebook.competition;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.club.players.Player;
import dev.scorebook.competition.season.MatchRecords;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.SheetParts;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.StatsByPlayer;
import dev.scorebook.rules.Rules;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** How each of a competition's players has done in it. */
@Component
public final class CompetitionPlayers {
    /** By totals or by wins. */
    @Schema(name = "CompetitionPlayerRow")
    public sealed interface Row permits CompetitionView.Bowler, ByWins {}

    /** @param stats for each kind on the card, a player's stats over this competition's games */
    @Schema(name = "CompetitionMatchPlayer")
    public record ByWins(
            Player.Tag player,
            int entrant,
            int played,
            int won,
            int lost,
            int legsWon,
            int legsLost,
            Map<String, ObjectNode> stats)
            implements Row {}

    private final StatsByPlayer stats;

    CompetitionPlayers(StatsByPlayer stats) {
        this.stats = stats;
    }

    /**
     * @param round null for all that have been played
     * @param asOf the position that the season was read at
     */
    public List<Row> rows(NamedSeason named, @Nullable Integer round, @Nullable Long asOf) {
        Season season = named.season();
        if (season.state().byTotals()) {
            return List.copyOf(named.bowlers(round));
        }
        MatchRecords records =
                new MatchRecords(season, round == null ? season.rounds() : season.requireRound("round", round));
        List<ByWins> rows = records.rows().stream()
                .map(row -> new ByWins(
                        named.tags().apply(row.player()),
                        row.entrant(),
                        row.played(),
                        row.won(),
                        row.lost(),
                        row.legsWon(),
                        row.legsLost(),
                        new LinkedHashMap<>()))
                .toList();
        GameFilter filter = GameFilter.all(Freshness.fresh()).asOf(asOf);
        for (Rules kind : records.kinds()) {
            Map<UUID, ObjectNode> figures = stats.over(records.games(kind), kind, filter);
            ObjectNode none = stats.ofNoGames(kind);
            rows.forEach(row -> row.stats()
                    .put(kind.kind(), figures.getOrDefault(row.player().id(), none)));
        }
        return List.copyOf(rows);
    }

    /** For a sheet of the season as it was at that position. */
    public SheetParts.Stats stats(@Nullable Long asOf, Freshness freshness) {
        GameFilter filter = GameFilter.all(freshness).asOf(asOf);
        return (kind, games) -> {
            Map<UUID, ObjectNode> figures = stats.over(games, kind, filter);
            return (player, stat) -> {
                JsonNode own = figures.get(player);
                return own != null && own.path(stat.name()).isNumber()
                        ? own.path(stat.name()).decimalValue()
                        : null;
            };
        };
    }
}
