package dev.scorebook.cli.views;

import dev.scorebook.cli.Grid;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.Sheets;
import dev.scorebook.kinds.x01.X01Sheet;
import dev.scorebook.rules.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The chalkboard of each leg, and under it what every player has left. */
public final class X01View implements MatchView {
    /** Any more would not fit 80 columns with their darts. */
    private static final int MOST_SEATS_WITH_DARTS = 3;

    @Override
    public String kind() {
        return "x01";
    }

    @Override
    public List<String> draw(List<Sheets.Seat> seats, Output out) {
        List<X01Sheet> sheets =
                seats.stream().map(seat -> seat.sheet(X01Sheet.class)).toList();
        List<String> lines = new ArrayList<>();
        for (int leg = 1; leg <= sheets.get(0).leg(); leg++) {
            lines.add(title(leg, seats, sheets, out));
            lines.addAll(chalkboard(leg, seats, sheets, out));
            lines.add("");
        }
        Grid grid = new Grid("lrrrrrl")
                .row(
                        "",
                        out.say("Left", "남은 점수"),
                        out.say("Legs", "레그"),
                        out.say("Sets", "세트"),
                        out.say("Darts", "다트"),
                        out.say("Average", "평균"),
                        out.say("Checkout", "체크아웃"));
        for (int seat = 0; seat < seats.size(); seat++) {
            X01Sheet sheet = sheets.get(seat);
            grid.row(
                    seats.get(seat).name(),
                    seats.get(seat).score(),
                    sheet.legs(),
                    sheet.sets(),
                    sheet.darts(),
                    Figures.of(sheet.average(), false),
                    Objects.toString(sheet.checkout(), "-"));
        }
        lines.addAll(grid.lines());
        return lines;
    }

    private static String title(int leg, List<Sheets.Seat> seats, List<X01Sheet> sheets, Output out) {
        return out.say("Leg {0}", "{0}레그", leg)
                + X01Sheet.resultOf(leg, seats.stream().map(Sheets.Seat::name).toList(), sheets)
                        .map(result -> ": " + result.in(out.language()))
                        .orElse("");
    }

    private static List<String> chalkboard(int leg, List<Sheets.Seat> seats, List<X01Sheet> sheets, Output out) {
        List<List<X01Sheet.Line>> columns =
                sheets.stream().map(sheet -> sheet.visitsIn(leg)).toList();
        int rows = columns.stream().mapToInt(List::size).max().orElse(0);
        if (rows == 0) {
            return List.of();
        }
        Grid grid = new Grid("r" + "l".repeat(seats.size()));
        if (seats.size() > 1) {
            List<String> names = new ArrayList<>(List.of(""));
            seats.forEach(seat -> names.add("│ " + seat.name()));
            grid.row(names.toArray());
        }
        for (int row = 0; row < rows; row++) {
            List<String> cells = new ArrayList<>(List.of(String.valueOf(row + 1)));
            for (List<X01Sheet.Line> column : columns) {
                cells.add("│ " + (row < column.size() ? cell(column.get(row), seats.size(), out) : ""));
            }
            grid.row(cells.toArray());
        }
        return grid.lines();
    }

    private static String cell(X01Sheet.Line visit, int seats, Output out) {
        String bust = out.say("BUST", "버스트");
        String scored = Grid.right(visit.bust() ? bust : String.valueOf(visit.points()), Grid.width(bust));
        String darts = seats <= MOST_SEATS_WITH_DARTS ? "  " + String.join(" ", visit.thrown()) : "";
        return (scored + " → " + Grid.right(String.valueOf(visit.remaining()), 3) + darts).stripTrailing();
    }
}
