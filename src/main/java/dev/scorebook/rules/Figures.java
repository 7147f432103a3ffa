package dev.scorebook.rules;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Numbers as people read them. */
public final class Figures {
    private Figures() {}

    /** Two decimals at most, a rate as a percentage, and a dash for nothing. */
    public static String of(@Nullable BigDecimal value, boolean rate) {
        if (value == null) {
            return "-";
        }
        if (rate) {
            return value.movePointRight(2).setScale(1, RoundingMode.HALF_UP) + "%";
        }
        return (value.scale() > 0 ? value.setScale(2, RoundingMode.HALF_UP) : value).toPlainString();
    }

    public static String rate(@Nullable Double rate) {
        return of(rate == null ? null : BigDecimal.valueOf(rate), true);
    }
}
