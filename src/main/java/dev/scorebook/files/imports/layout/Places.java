package dev.scorebook.files.imports.layout;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives a file's games their places in their player's day, row by row. */
final class Places {

    /** @param packed where the first release put a game of a series, having skipped empty cells; otherwise 0 */
    record Place(int number, int packed) {}

    private static final class Taken {
        private @Nullable Origin row;
        private int before;
        private int packedBefore;
        private int byRow;
        private int packedByRow;
    }

    private final Map<ScoreFile.Day, Taken> days = new HashMap<>();

    Place of(Draft draft, ScoreFile.Day day) {
        Taken taken = days.computeIfAbsent(day, none -> new Taken());
        if (!draft.origin().equals(taken.row)) {
            taken.row = draft.origin();
            taken.before += taken.byRow;
            taken.packedBefore += taken.packedByRow;
            taken.byRow = draft.slot().of();
            taken.packedByRow = 0;
        }
        int packed = draft.slot().packed();
        taken.packedByRow = Math.max(taken.packedByRow, packed);
        int number = taken.before + draft.slot().number();
        return new Place(
                number,
                packed > 0 ? taken.packedBefore + packed : draft.givenName().isEmpty() ? 0 : number);
    }
}
