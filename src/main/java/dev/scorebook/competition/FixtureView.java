package dev.scorebook.competition;

import dev.scorebook.club.players.Player;
import dev.scorebook.competition.season.CellStatus;
import dev.scorebook.competition.season.Fixture;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A fixture as the API shows it.
 *
 * @param games those that count
 * @param conflict in a knockout, whether its winner has changed since a fixture that it feeds began
 *
 * @param forfeit the entrant who gave it up; the first of {@code forfeits}, where both did
 */
public record FixtureView(
        String fixture,
        int round,
        LocalDate date,
        Fixture.Progress status,
        List<Side> sides,
        @Nullable Integer winner,
        List<Game> games,
        boolean conflict,
        @Nullable Integer forfeit,
        List<Integer> forfeits,
        @Nullable List<Integer> lanes,
        @Nullable String pool,
        @Nullable String station) {
    /**
     * @param entrant null if it is not known yet, or a bye
     * @param points null until the fixture is finished
     * @param totals each slot's scores and handicaps
     * @param lineup by wins, who plays each match; null until it is set
     */
    @Schema(name = "FixtureSide")
    public record Side(
            @Nullable Integer entrant,
            @Nullable BigDecimal points,
            List<Line> lines,
            List<Integer> totals,
            @Nullable List<List<Player.Tag>> lineup) {}

    @Schema(name = "FixtureLine")
    public record Line(int position, List<Cell> cells) {}

    @Schema(name = "FixtureCell")
    public record Cell(
            Player.@Nullable Tag player,
            CellStatus status,
            @Nullable Integer score,
            @Nullable Integer average,
            @Nullable Integer handicap,
            @Nullable UUID game,
            boolean disputed,
            boolean corrected) {}

    @Schema(name = "FixtureGame")
    public record Game(int slot, UUID game) {}
}
