package dev.scorebook.club.season;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Pins a game, exactly enough to rank by, and as they are quoted. */
public final class Means {
    private static final int DECIMALS = 4;

    private Means() {}

    public static BigDecimal of(int pins, int games) {
        return BigDecimal.valueOf(pins).divide(BigDecimal.valueOf(games), DECIMALS, RoundingMode.HALF_UP);
    }

    /** To one decimal. A whole number stays one. */
    public static BigDecimal quoted(BigDecimal mean) {
        return mean.scale() > 1 ? mean.setScale(1, RoundingMode.HALF_UP) : mean;
    }

    public static String shown(@Nullable BigDecimal mean) {
        return mean == null ? "" : quoted(mean).toPlainString();
    }
}
