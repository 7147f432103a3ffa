package dev.scorebook.cli;

import java.util.List;
import java.util.ServiceLoader;

/** How one kind of game looks in a terminal. Views are listed in {@code META-INF/services}; a kind needs none. */
public interface KindView {
    String kind();

    List<String> draw(List<Sheets.Seat> seats, Output out);

    /** A move as a replay shows it. */
    default String announce(String notation, Output out) {
        return notation;
    }

    static KindView of(String kind) {
        for (KindView view : ServiceLoader.load(KindView.class, KindView.class.getClassLoader())) {
            if (view.kind().equals(kind)) {
                return view;
            }
        }
        return new ScoresOnly(kind);
    }

    record ScoresOnly(String kind) implements KindView {
        @Override
        public List<String> draw(List<Sheets.Seat> seats, Output out) {
            Grid grid = new Grid("lr");
            seats.forEach(seat -> grid.row(seat.name(), seat.score()));
            return grid.lines();
        }
    }
}
