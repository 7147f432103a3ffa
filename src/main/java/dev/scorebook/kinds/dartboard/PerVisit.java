package dev.scorebook.kinds.dartboard;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Stat;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Averages as darts players give them: for three darts, however many each visit had. */
public final class PerVisit {
    private PerVisit() {}

    public static Stat stat(String name, Phrase title, String field, String darts) {
        return Stat.average(name, title, field, darts).times(Dart.IN_A_VISIT);
    }

    public static @Nullable BigDecimal of(int total, int darts) {
        return darts == 0
                ? null
                : BigDecimal.valueOf((long) total * Dart.IN_A_VISIT)
                        .divide(BigDecimal.valueOf(darts), 4, RoundingMode.HALF_UP);
    }
}
