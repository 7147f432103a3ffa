package dev.scorebook.rules;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A game at one moment. It is immutable: a move gives the next one, or a {@link Refusal}. */
public interface Play {

    /** The moves that a call stands for from here, each with its seat. */
    List<Move> read(Call call);

    /** @param at when the move was stored */
    Play after(Move move, Instant at);

    /** What the server owes the players before the next move, if anything. Asked until it is empty. */
    default Optional<Move.Dealt> deal(Dealer dealer) {
        return Optional.empty();
    }

    int seats();

    /** The seat to move, or empty when the game is over. */
    OptionalInt next();

    int score(int seat);

    /** The number that a player would quote, such as the legs won where the score is a remainder. */
    default int result(int seat) {
        return score(seat);
    }

    /** The legs that the seat's side has won, over all sets. A game that has none is one leg. */
    default int legsWon(int seat) {
        return finished() && wonBy(seat) ? 1 : 0;
    }

    /** The seat's score sheet, which the API shows as JSON. */
    Record sheet(int seat);

    /** What the kind's {@link Stat}s count for one seat of a finished game. */
    Record tally(int seat);

    /** How a move made from here is written. */
    String notation(Move move);

    /**
     * All of a seat's moves as notation, after any option that changes their meaning as {@code KEY=VALUE}. An import
     * reads it back. Empty for a kind that has none.
     */
    default String written(int seat) {
        return "";
    }

    /** The move in an audit trail, whose reader may not know the marks. */
    default String plainly(Move move) {
        return notation(move);
    }

    /** Whether the move's notation takes its meaning from the seat's move before, as a spare's does. */
    default boolean isRelative(Move move) {
        return false;
    }

    /** Refuses moves that are legal here, but cannot be what a referee meant to put in place of {@code old}. */
    default void requireFitToReplace(Move old, List<Move> moves) {}

    /** What a legal move made from here turns out to be, such as "a bust", where a ruling can change that. */
    default Optional<Phrase> outcome(Move move) {
        return Optional.empty();
    }

    /** Where on the sheet a move made from here goes, such as "frame 1, ball 2". */
    Phrase place(Move move);

    /** Whether a finished game may stand on a leaderboard. */
    default boolean ranked() {
        return true;
    }

    default boolean finished() {
        return next().isEmpty();
    }

    default List<Integer> scores() {
        return IntStream.range(0, seats()).mapToObj(this::score).toList();
    }

    default List<Integer> results() {
        return IntStream.range(0, seats()).mapToObj(this::result).toList();
    }

    /** The side that a seat plays for, from 0. Partners share one. */
    default int side(int seat) {
        return seat;
    }

    /** Of a finished game. A draw is no win, and nor is a game played alone. */
    default boolean wonBy(int seat) {
        if (seats() == 1) {
            return false;
        }
        List<Integer> winners = winners();
        return winners.contains(seat) && winners.stream().allMatch(winner -> side(winner) == side(seat));
    }

    /** Of a finished game. By default, every seat that has the highest score. */
    default List<Integer> winners() {
        List<Integer> scores = scores();
        int best = Collections.max(scores);
        return IntStream.range(0, seats())
                .filter(seat -> scores.get(seat) == best)
                .boxed()
                .toList();
    }
}
