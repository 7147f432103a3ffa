package dev.scorebook.query.results;

import dev.scorebook.rules.Stat;

/** A {@link Stat} as an aggregate over result rows. Stats and boards share it, so they agree. */
final class StatSql {
    private StatSql() {}

    static String of(Stat stat) {
        String field = field(stat.field());
        return switch (stat.formula()) {
            case COUNT -> "count(" + field + ")";
            case SUM -> "coalesce(sum(" + field + "), 0)";
            case HIGHEST -> "max(" + field + ")";
            case LOWEST -> "min(" + field + ")";
            case LONGEST -> "coalesce(max(" + field + "), 0)";
            case AVERAGE, RATE -> ratio(stat, total(stat), divisor(stat));
        };
    }

    /** How many games have a value for the stat: a bare total has no strike rate, say. */
    static String gamesWith(Stat stat) {
        return "count(" + field(stat.field()) + ")"
                + (stat.per() == null ? "" : " filter (where " + field(stat.per()) + " <> 0)");
    }

    /** An ordering that puts first the game that a best-of stat comes from. */
    static String bestFirst(Stat stat) {
        return field(stat.field()) + (stat.formula() == Stat.Formula.LOWEST ? " asc" : " desc") + " nulls last";
    }

    static String field(String name) {
        if (!name.matches("\\w+")) {
            throw new IllegalArgumentException("not a tally's field: " + name);
        }
        return name.equals(Stat.SCORE) ? "r.score" : "(r.tally ->> '" + name + "')::numeric";
    }

    static boolean isRatio(Stat stat) {
        return stat.formula() == Stat.Formula.AVERAGE || stat.formula() == Stat.Formula.RATE;
    }

    static String total(Stat ratio) {
        return "sum(" + field(ratio.field()) + ")::numeric";
    }

    static String divisor(Stat ratio) {
        return ratio.per() == null ? "count(" + field(ratio.field()) + ")" : "sum(" + field(ratio.per()) + ")";
    }

    static String ratio(Stat stat, String total, String divisor) {
        return "round(" + total + " * " + stat.factor() + " / nullif(" + divisor + ", 0), "
                + (stat.formula() == Stat.Formula.RATE ? 6 : 4) + ")";
    }
}
