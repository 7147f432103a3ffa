package dev.scorebook.kinds.cricket;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One side's column of the scoreboard.
 *
 * @param marks 0 to 3 for each of {@link Cricket#NUMBERS}
 *
 */
record Slate(List<Integer> marks, int points) {
    static final Slate CLEAN = new Slate(Collections.nCopies(Cricket.NUMBERS.size(), 0), 0);

    int marksOn(int number) {
        return marks.get(Cricket.NUMBERS.indexOf(number));
    }

    int marksToClose(int number) {
        return Cricket.MARKS_TO_CLOSE - marksOn(number);
    }

    boolean hasClosedAll() {
        return Collections.frequency(marks, Cricket.MARKS_TO_CLOSE) == marks.size();
    }

    Slate marked(int number, int closing) {
        List<Integer> after = new ArrayList<>(marks);
        after.set(Cricket.NUMBERS.indexOf(number), marksOn(number) + closing);
        return new Slate(after, points);
    }

    Slate plus(int more) {
        return new Slate(marks, points + more);
    }
}
