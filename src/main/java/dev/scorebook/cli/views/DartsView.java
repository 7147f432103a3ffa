package dev.scorebook.cli.views;

import dev.scorebook.cli.Grid;
import dev.scorebook.cli.KindView;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.Sheets;
import dev.scorebook.kinds.darts.DartsSheet;
import java.util.List;

/** Each throw with what it is worth after the prizes. */
public final class DartsView implements KindView {

    @Override
    public String kind() {
        return "darts";
    }

    @Override
    public List<String> draw(List<Sheets.Seat> seats, Output out) {
        Grid grid = new Grid("llllr")
                .row(
                        "",
                        out.say("Throw 1", "1번째"),
                        out.say("Throw 2", "2번째"),
                        out.say("Throw 3", "3번째"),
                        out.say("Score", "점수"));
        for (Sheets.Seat seat : seats) {
            List<DartsSheet.Throw> thrown = seat.sheet(DartsSheet.class).thrown();
            grid.row(seat.name(), cell(thrown, 0), cell(thrown, 1), cell(thrown, 2), seat.score());
        }
        return grid.lines();
    }

    private static String cell(List<DartsSheet.Throw> thrown, int index) {
        return index < thrown.size()
                ? thrown.get(index).notation() + " = " + thrown.get(index).points()
                : "";
    }
}
