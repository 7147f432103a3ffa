package dev.scorebook.kinds.cricket;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One player's column of the scoreboard.
 *
 * @param marks 0 to 3 for each of {@link Cricket#NUMBERS}
 * @param counted all the marks that closed or scored
 */
record Slate(List<Integer> marks, int points, int counted) {
    static final Slate CLEAN = new Slate(Collections.nCopies(Cricket.NUMBERS.size(), 0), 0, 0);

    int marksOn(int number) {
        return marks.get(Cricket.NUMBERS.indexOf(number));
    }

    int marksToClose(int number) {
        return Cricket.MARKS_TO_CLOSE - marksOn(number);
    }

    boolean hasClosedAll() {
        return Collections.frequency(marks, Cricket.MARKS_TO_CLOSE) == marks.size();
    }

    Slate marked(int number, int closing, int scoring) {
        List<Integer> after = new ArrayList<>(marks);
        after.set(Cricket.NUMBERS.indexOf(number), marksOn(number) + closing);
        return new Slate(after, points, counted + closing + scoring);
    }

    Slate plus(int more) {
        return new Slate(marks, points + more, counted);
    }
}
