package dev.scorebook.web.views;

import dev.scorebook.game.GameView;
import dev.scorebook.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game as the sheets of {@link Compiled} kinds draw it, on the server and in a browser alike.
 *
 * @param next the seat to move; null unless playing
 * @param moves for each seat, the replay numbers of its moves. Empty where nothing needs them
 * @param stored how many of the moves the server has
 * @param disputes where a move's number can be put to dispute it, if that can be done
 * @param onPad whether whoever sees it is keeping its score
 */
public record Chalkboard(
        Rules.Setup setup,
        List<GameView.Seat> seats,
        @Nullable Integer next,
        List<Integer> winners,
        boolean tie,
        List<List<Integer>> moves,
        int stored,
        @Nullable String disputes,
        boolean onPad) {

    static String disputesOf(String game) {
        return "/games/" + game + "/dispute?move=";
    }

    public String name(int seat) {
        return seats.get(seat).player().name();
    }

    public List<String> names() {
        return seats.stream().map(seat -> seat.player().name()).toList();
    }

    public <T> List<T> sheets(Class<T> type) {
        return seats.stream().map(seat -> type.cast(seat.sheet())).toList();
    }

    public boolean isUp(int seat) {
        return next != null && next == seat;
    }

    /** The replay number of a seat's nth move, or 0 where that is not known. */
    public int move(int seat, int nth) {
        return moves.isEmpty() ? 0 : moves.get(seat).get(nth);
    }

    /** Whether a scorer has just entered this move. */
    public boolean isLatest(int move) {
        return onPad && move == moves.stream().mapToInt(List::size).sum();
    }

    public boolean isUnsent(int move) {
        return move > stored;
    }

    public @Nullable String disputeAddress(int move) {
        return disputes == null || isUnsent(move) ? null : disputes + move;
    }
}
