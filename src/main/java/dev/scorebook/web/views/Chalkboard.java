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
    private static final int LONGEST_NAME = 18;

    static String disputesOf(String game) {
        return "/games/" + game + "/dispute?move=";
    }

    public String name(int seat) {
        return seats.get(seat).player().name();
    }

    public List<String> names() {
        return seats.stream().map(seat -> seat.player().name()).toList();
    }

    /** A long name with its later words as initials, unless another player's would then read the same. */
    public String shortName(int seat) {
        String own = shortened(name(seat));
        return names().stream().map(Chalkboard::shortened).filter(own::equals).count() > 1 ? name(seat) : own;
    }

    private static String shortened(String name) {
        int space = name.indexOf(' ');
        if (name.length() <= LONGEST_NAME || space < 0) {
            return name;
        }
        StringBuilder initials = new StringBuilder(name.substring(0, space));
        for (int at = space; at < name.length() - 1; at++) {
            if (" -".indexOf(name.charAt(at)) >= 0 && Character.isLetterOrDigit(name.codePointAt(at + 1))) {
                initials.append(name, at, name.offsetByCodePoints(at, 2)).append('.');
            }
        }
        return initials.toString();
    }

    public <T> List<T> sheets(Class<T> type) {
        return seats.stream().map(seat -> type.cast(seat.sheet())).toList();
    }

    public boolean isUp(int seat) {
        return next != null && next == seat;
    }

    /** Whether the lamp is on a seat: it is up, or it has beaten someone. */
    public boolean isLit(int seat) {
        return isUp(seat) || (seats.size() > 1 && winners.contains(seat));
    }

    /** A pad draws its sheet at every tap, so while a match is on it has the moves of only the last two legs. */
    public boolean showsLeg(int leg, int current) {
        return !onPad || next == null || leg >= current - 1;
    }

    /** The replay number of a seat's nth move, or 0 where that is not known. */
    public int move(int seat, int nth) {
        return moves.isEmpty() ? 0 : moves.get(seat).get(nth);
    }

    /** Whether this is the last move so far. */
    public boolean isLatest(int move) {
        return !moves.isEmpty() && move == moves.stream().mapToInt(List::size).sum();
    }

    /** Whether the last move has beaten someone. */
    public boolean isJustWon() {
        return !moves.isEmpty() && seats.size() > 1 && !tie && !winners.isEmpty();
    }

    /** The figure under a name. Once a match of several legs is over, that is its result. */
    public int figure(int seat, boolean severalLegs) {
        return severalLegs && !winners.isEmpty()
                ? seats.get(seat).result()
                : seats.get(seat).score();
    }

    public boolean isUnsent(int move) {
        return move > stored;
    }

    public @Nullable String disputeAddress(int move) {
        return disputes == null || isUnsent(move) ? null : disputes + move;
    }
}
