package dev.scorebook.competition.season;

import java.util.List;
import java.util.Objects;

/** The points of a fixture by totals, counted in halves. */
record TotalsPoints(int game, int series, int playerGame, int playerSeries) {
    static TotalsPoints of(Terms.Points points) {
        return new TotalsPoints(
                Objects.requireNonNull(points.game()),
                Objects.requireNonNull(points.series()),
                Objects.requireNonNull(points.playerGame()),
                Objects.requireNonNull(points.playerSeries()));
    }

    /** A higher total takes the point, and a tie half of it. Nothing is won by staying at home. */
    int against(Side own, Side other) {
        return count(own, other, false);
    }

    /** Against a bye or a forfeit, a side takes each whole point  whose total it reaches. */
    int unopposed(Side own, Side absent) {
        return count(own, absent, true);
    }

    private int count(Side own, Side other, boolean alone) {
        int halves = share(series, own.cells().toList(), other.cells().toList(), alone);
        for (int slot = 0; slot < own.lines().get(0).size(); slot++) {
            halves += share(game, own.slot(slot), other.slot(slot), alone);
        }
        for (int position = 0; position < own.lines().size(); position++) {
            List<Cell> line = own.lines().get(position);
            List<Cell> opposite = other.lines().get(position);
            halves += share(playerSeries, line, opposite, alone);
            for (int slot = 0; slot < line.size(); slot++) {
                halves += share(playerGame, List.of(line.get(slot)), List.of(opposite.get(slot)), alone);
            }
        }
        return halves;
    }

    private static int share(int point, List<Cell> own, List<Cell> other, boolean tieWins) {
        if (point == 0 || own.stream().noneMatch(Cell::isPlayed)) {
            return 0;
        }
        int lead = Integer.compare(Side.sum(own, Cell::total), Side.sum(other, Cell::total));
        return point * (lead == 0 && tieWins ? 2 : lead + 1);
    }
}
