package dev.scorebook.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.UnaryOperator;

/** How people keep a kind's games in spreadsheets. A kind that has one of these can be imported. */
public interface Scoresheet extends VisitNotation {

    /** For a kind that is only ever written as notation. */
    Scoresheet NOTATION_ONLY = new Scoresheet() {};

    /** For a kind written as notation in which nobody's moves make a game without their opponents'. */
    Scoresheet HEAD_TO_HEAD = new Scoresheet() {
        @Override
        public boolean headToHead() {
            return true;
        }
    };

    /**
     * A column that holds part of a game.
     *
     * @param round from 1; 0 where the moves are simply numbered through
     * @param move from 1 within the round, or {@link #WHOLE} or {@link #RUNNING_TOTAL}
     */
    record Box(int round, int move) implements Comparable<Box> {
        public static final int WHOLE = 0;
        public static final int RUNNING_TOTAL = -1;

        @Override
        public int compareTo(Box other) {
            return round != other.round ? Integer.compare(round, other.round) : Integer.compare(move, other.move);
        }
    }

    /** Two ways to read the same notation, of which a file uses one throughout. */
    record Habit(String option, List<String> ways) {}

    /** Whether a row may name several players and hold all of their moves, in turn and a word each. */
    default boolean headToHead() {
        return false;
    }

    /** @param header in lower case, with its words and numbers set apart by single spaces */
    default Optional<Box> box(String header) {
        return Optional.empty();
    }

    /** @param sample each box's cells in a file's first rows, which show how that file writes them */
    default UnaryOperator<String> boxReader(Map<Box, List<String>> sample) {
        return UnaryOperator.identity();
    }

    /** The notation of a cell that holds a whole game. */
    default String notation(String cell) {
        return cell;
    }

    /** The notation of a row's boxes. Empty ones are left out. */
    default String notation(SortedMap<Box, String> boxes) {
        return String.join(" ", boxes.values());
    }

    /** The notation of a game of which only the total is known. */
    default String totalOnly(int total) {
        throw Refusal.badNotation(
                "there is only a total, and this kind of game needs its moves", "총점만 있습니다. 이 게임은 기록이 있어야 합니다");
    }

    default Optional<Habit> habit() {
        return Optional.empty();
    }

    /** Notation that says the same however it is read, given the file's way. */
    default String settle(String notation, String way) {
        return notation;
    }
}
