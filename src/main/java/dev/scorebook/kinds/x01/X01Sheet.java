package dev.scorebook.kinds.x01;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.rules.Phrase;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One player's side of the chalkboard.
 *
 * @param side from 0. Partners share one, with its remainder, legs and sets
 * @param leg the current or last one, from 1 and counted through the sets
 * @param legs won in the current or last set
 * @param legsWon the numbers of all the legs that this player won
 * @param checkout a finish for the darts in hand, or for the next visit of a player who is waiting
 * @param visits of every leg, with the one in progress
 */
public record X01Sheet(
        int side,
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

    /**
     * Who won a leg, and how. Empty while it is on.
     *
     * @param names by seat, like the sheets
     */
    public static Optional<Phrase> resultOf(int leg, List<String> names, List<X01Sheet> sheets) {
        List<Integer> winners = IntStream.range(0, sheets.size())
                .filter(seat -> sheets.get(seat).legsWon.contains(leg))
                .boxed()
                .toList();
        List<Line> lines = winners.stream()
                .flatMap(seat -> sheets.get(seat).visitsIn(leg).stream())
                .toList();
        int thrown = lines.stream().mapToInt(Line::darts).sum();
        Phrase how = lines.stream().anyMatch(visit -> visit.remaining() == 0)
                ? Phrase.of(thrown == 1 ? "won with one dart" : "won in {0} darts", "{0}다트 승리", thrown)
                : sheets.stream().allMatch(sheet -> sheet.visitsIn(leg).isEmpty())
                        ? Phrase.of("won", "승리")
                        : Phrase.of("won by a throw at the bull", "불 던지기로 승리");
        String who = winners.stream().map(names::get).collect(Collectors.joining(" & "));
        return winners.isEmpty()
                ? Optional.empty()
                : Optional.of(who.isEmpty() ? how : Phrase.of("{0} {1}", "{0} {1}", who, how));
    }
}
