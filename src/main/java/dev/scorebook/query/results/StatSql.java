package dev.scorebook.query.results;

import dev.scorebook.rules.Field;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Sql;
import java.util.function.Function;

/** A {@link Stat} as an aggregate over the result rows called {@code r}. Stats and boards share it, so they agree. */
public final class StatSql {
    private StatSql() {}

    public static Sql of(Stat stat) {
        return of(stat, StatSql::field);
    }

    /** @param fields where the rows have each field, if not in their tally */
    public static Sql of(Stat stat, Function<String, Sql> fields) {
        Sql field = fields.apply(stat.field());
        return switch (stat.formula()) {
            case COUNT -> Sql.of("count(?)", field);
            case SUM -> Sql.of("coalesce(sum(?), 0)", field);
            case HIGHEST -> Sql.of("max(?)", field);
            case LOWEST -> Sql.of("min(?)", field);
            case LONGEST -> Sql.of("coalesce(max(?), 0)", field);
            case AVERAGE, RATE -> ratio(stat, total(stat, fields), divisor(stat, fields));
        };
    }

    /** One game's number, which is null where the game cannot tell it. */
    public static Sql of(Field number) {
        Sql value = number.equals(Field.RESULT) ? Sql.of("r.result") : field(number.id());
        return number.toldBy() == null ? value : Sql.of("case when ? <> 0 then ? end", field(number.toldBy()), value);
    }

    /** How many games have a value for the stat: a bare total has no strike rate, say. */
    public static Sql gamesWith(Stat stat) {
        return gamesWith(stat, StatSql::field);
    }

    public static Sql gamesWith(Stat stat, Function<String, Sql> fields) {
        Sql games = Sql.of("count(?)", fields.apply(stat.field()));
        return stat.per() == null ? games : Sql.of("? filter (where ? <> 0)", games, fields.apply(stat.per()));
    }

    /** A column of the first game to reach a best-of stat. */
    public static Sql ofBestGame(Stat stat, String column) {
        String bestFirst = stat.formula() == Stat.Formula.LOWEST ? "? asc" : "? desc";
        return Sql.of(
                "(array_agg(" + column + " order by " + bestFirst + " nulls last, r.played_at, r.started))[1]",
                field(stat.field()));
    }

    /** The name is in the text, so that PostgreSQL works out only once an aggregate that a query has twice. */
    private static Sql field(String name) {
        if (!name.matches("\\w+")) {
            throw new IllegalArgumentException("not a tally's field: " + name);
        }
        return Sql.of(name.equals(Stat.SCORE) ? "r.score" : "(r.tally ->> '" + name + "')::numeric");
    }

    public static boolean isRatio(Stat stat) {
        return stat.formula() == Stat.Formula.AVERAGE || stat.formula() == Stat.Formula.RATE;
    }

    public static Sql total(Stat ratio) {
        return total(ratio, StatSql::field);
    }

    private static Sql total(Stat ratio, Function<String, Sql> fields) {
        return Sql.of("sum(?)::numeric", fields.apply(ratio.field()));
    }

    public static Sql divisor(Stat ratio) {
        return divisor(ratio, StatSql::field);
    }

    private static Sql divisor(Stat ratio, Function<String, Sql> fields) {
        return ratio.per() == null
                ? Sql.of("count(?)", fields.apply(ratio.field()))
                : Sql.of("sum(?)", fields.apply(ratio.per()));
    }

    public static Sql ratio(Stat stat, Sql total, Sql divisor) {
        int decimals = stat.formula() == Stat.Formula.RATE ? 6 : 4;
        return Sql.of("round(? * ? / nullif(?, 0), ?)", total, stat.factor(), divisor, decimals);
    }
}
