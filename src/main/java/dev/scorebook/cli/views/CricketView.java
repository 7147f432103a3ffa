package dev.scorebook.cli.views;

import dev.scorebook.cli.Grid;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.Sheets;
import dev.scorebook.kinds.cricket.Cricket;
import dev.scorebook.kinds.cricket.CricketSheet;
import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.rules.Figures;
import java.util.ArrayList;
import java.util.List;

/** A row of marks for each player, so that eight fit a terminal. */
public final class CricketView implements MatchView {
    private static final List<String> CHALK = List.of("·", "/", "X", "(X)");

    @Override
    public String kind() {
        return "cricket";
    }

    @Override
    public List<String> draw(List<Sheets.Seat> seats, Output out) {
        List<String> heads = new ArrayList<>(List.of(""));
        Cricket.NUMBERS.forEach(number -> heads.add(number == Dart.BULL ? " B" : String.valueOf(number)));
        boolean legs = seats.get(0).sheet(CricketSheet.class).leg() > 1;
        heads.addAll(legs ? List.of(out.say("Legs", "레그")) : List.of());
        heads.addAll(List.of(out.say("Points", "점수"), "MPR", out.say("Last turn", "최근 라운드")));
        Grid grid = new Grid("l".repeat(1 + Cricket.NUMBERS.size()) + (legs ? "rrrl" : "rrl")).row(heads.toArray());
        for (Sheets.Seat seat : seats) {
            CricketSheet sheet = seat.sheet(CricketSheet.class);
            List<Object> cells = new ArrayList<>(List.of(seat.name()));
            Cricket.NUMBERS.forEach(number -> cells.add(Grid.centre(CHALK.get(sheet.marksOn(number)), 3)));
            cells.addAll(legs ? List.of(sheet.legs()) : List.of());
            cells.addAll(List.of(seat.score(), Figures.of(sheet.mpr(), false), String.join(" ", sheet.lastTurn())));
            grid.row(cells.toArray());
        }
        return grid.lines();
    }
}
