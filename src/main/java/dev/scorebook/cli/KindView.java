package dev.scorebook.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.cli.play.MoveByMove;
import dev.scorebook.cli.play.Screen;
import dev.scorebook.cli.play.Sitting;
import dev.scorebook.game.GameView;
import dev.scorebook.game.ReplayStep;
import dev.scorebook.game.Scorecard;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** How one kind of game looks in a terminal. Views are listed in {@code META-INF/services}; a kind needs none. */
public interface KindView {
    String kind();

    List<String> draw(List<Sheets.Seat> seats, Output out);

    /** A move as a replay shows it. */
    default String announce(String notation, Output out) {
        return notation;
    }

    /** The seat that a replay names for a move. */
    default int seatOf(ReplayStep step) {
        return step.seat();
    }

    /** What follows the table of stats. */
    default List<String> breakdown(JsonNode stats, Output out) {
        return List.of();
    }

    default void play(Sitting sitting, GameView game) {
        new MoveByMove(sitting, game).run();
    }

    /** For a kind in which time is part of the game. Others replay as a table. */
    default Optional<Playback> playback() {
        return Optional.empty();
    }

    interface Playback {
        /** Any longer, and the player had walked away. */
        long LONGEST_PAUSE_MS = 10_000;

        void run(Scorecard card, Screen screen, double speed);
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
