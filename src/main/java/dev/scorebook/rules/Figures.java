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

    /** A change, with its sign. */
    public static String signed(long change) {
        return (change > 0 ? "+" : change == 0 ? "±" : "") + change;
    }

    public static String rate(@Nullable Double rate) {
        return of(rate == null ? null : BigDecimal.valueOf(rate), true);
    }
}
