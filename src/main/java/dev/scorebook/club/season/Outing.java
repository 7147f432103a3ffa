package dev.scorebook.club.season;

import dev.scorebook.club.season.Scores.Score;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One player's night.
 *
 * @param rank null with nothing to rank by
 * @param base their average for that day
 * @param allowance their handicap for one game
 */
public record Outing(
        UUID player,
        @Nullable Integer rank,
        List<Score> games,
        @Nullable Integer base,
        int allowance) {

    public LocalDate day() {
        return games.get(0).day();
    }

    public int scratch() {
        return Scores.pins(games);
    }

    public int handicap() {
        return allowance * games.size();
    }

    public int total() {
        return scratch() + handicap();
    }

    public int best() {
        return games.stream().mapToInt(Score::pins).max().orElseThrow();
    }

    public BigDecimal average() {
        return Means.of(scratch(), games.size());
    }

    public @Nullable Integer overAverage() {
        return base == null ? null : Integer.valueOf(scratch() - base * games.size());
    }

    /** Pins over average count per game, since not all bowl as many. */
    @Nullable
    Double figure(@Nullable String rankBy) {
        if ("overAverage".equals(rankBy)) {
            Integer over = overAverage();
            return over == null ? null : Double.valueOf((double) over / games.size());
        }
        return Double.valueOf("scratch".equals(rankBy) ? scratch() : total());
    }

    /** What the night is ranked by, as it is quoted. */
    public String shown(@Nullable String rankBy) {
        if (!"overAverage".equals(rankBy)) {
            return String.valueOf("scratch".equals(rankBy) ? scratch() : total());
        }
        Integer over = overAverage();
        return over == null ? "" : (over > 0 ? "+" : "") + Means.shown(Means.of(over, games.size()));
    }

    Outing ranked(@Nullable Integer place) {
        return new Outing(player, place, games, base, allowance);
    }
}
