package dev.scorebook.kinds.x01;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.rules.Phrase;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One player's side of the chalkboard.
 *
 * @param leg the current or last one, from 1 and counted through the sets
 * @param legs won in the current or last set
 * @param legsWon the numbers of all the legs that this player won
 * @param checkout a finish for the darts in hand, or for the next visit of a player who is waiting
 * @param visits of every leg, with the one in progress
 */
public record X01Sheet(
        int leg,
        int legs,
        int sets,
        List<Integer> legsWon,
        int darts,
        @Nullable BigDecimal average,
        @Nullable String checkout,
        List<Line> visits) {

    /**
     * @param move the replay's number for its first move
     * @param thrown empty for a visit that was given as a total
     */
    public record Line(int leg, int move, int points, boolean bust, int remaining, int darts, List<String> thrown) {
        static Line of(Visit visit) {
            return new Line(
                    visit.start().leg(),
                    visit.start().move(),
                    visit.points(),
                    visit.bust(),
                    visit.remaining(),
                    visit.darts(),
                    visit.thrown().toList().stream().map(Dart::notation).toList());
        }
    }

    public List<Line> visitsIn(int wanted) {
        return visits.stream().filter(visit -> visit.leg() == wanted).toList();
    }

    /** For one of {@link #legsWon}, to follow the player's name. */
    public Phrase howWon(int won) {
        List<Line> lines = visitsIn(won);
        int thrown = lines.stream().mapToInt(Line::darts).sum();
        return lines.stream().anyMatch(visit -> visit.remaining() == 0)
                ? Phrase.of(thrown == 1 ? "won with one dart" : "won in {0} darts", "{0}다트 승리", thrown)
                : Phrase.of("won by a throw at the bull", "불 던지기로 승리");
    }
}
