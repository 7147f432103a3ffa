package dev.scorebook.competition.season;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One side of a fixture.
 *
 * @param entrant null if it is not known yet, or a bye
 * @param roster the one that the fixture began with
 * @param lineup by wins, who plays each match. Empty until it is set, as is a match that is still open
 * @param lines by totals, a line for each position with a cell for each slot
 * @param halves its points, twice over since a tie halves them. Null until the fixture is finished, and where there are none
 * @param matchesWon by wins, so far, and likewise {@code legsWon} in the finished ones
 */
public record Side(
        @Nullable Integer entrant,
        List<UUID> roster,
        List<List<UUID>> lineup,
        List<List<Cell>> lines,
        @Nullable Integer halves,
        int matchesWon,
        int legsWon) {
    static final Side UNKNOWN = new Side(null, List.of(), List.of(), List.of(), null, 0, 0);

    /** Of a side that is known. */
    int number() {
        return Objects.requireNonNull(entrant);
    }

    /** An unknown side is nobody. */
    public boolean is(@Nullable Integer number) {
        return entrant != null && entrant.equals(number);
    }

    public Stream<Cell> cells() {
        return lines.stream().flatMap(List::stream);
    }

    /** Each slot's scores and handicaps. */
    public List<Integer> totals() {
        return IntStream.range(0, lines.isEmpty() ? 0 : lines.get(0).size())
                .mapToObj(slot -> sum(slot(slot), Cell::total))
                .toList();
    }

    /** @param index of a slot, from 0 */
    public boolean hasBegun(int index) {
        return slot(index).stream().anyMatch(cell -> cell.entered() && cell.score() != null);
    }

    public int total() {
        return cells().mapToInt(Cell::total).sum();
    }

    public int scratch() {
        return cells().mapToInt(Cell::pins).sum();
    }

    public @Nullable BigDecimal points() {
        return halves == null ? null : points(halves);
    }

    int halvesWon() {
        return Objects.requireNonNullElse(halves, 0);
    }

    static BigDecimal points(int halves) {
        return BigDecimal.valueOf(halves).divide(BigDecimal.valueOf(2));
    }

    static int sum(List<Cell> cells, ToIntFunction<Cell> figure) {
        int sum = 0;
        for (Cell cell : cells) {
            sum += figure.applyAsInt(cell);
        }
        return sum;
    }

    /** @param index from 0 */
    List<Cell> slot(int index) {
        return lines.stream().map(line -> line.get(index)).toList();
    }

    Side with(List<List<Cell>> cells) {
        return new Side(entrant, roster, lineup, cells, halves, matchesWon, legsWon);
    }

    Side scoring(int won) {
        return scoring(won, 0, 0);
    }

    Side scoring(@Nullable Integer won, int matches, int legs) {
        return new Side(entrant, roster, lineup, lines, won, matches, legs);
    }
}
