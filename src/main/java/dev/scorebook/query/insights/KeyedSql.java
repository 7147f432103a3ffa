package dev.scorebook.query.insights;

import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Players;
import dev.scorebook.query.results.CompetitionGames;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.PartRows;
import dev.scorebook.query.results.ResultTables;
import dev.scorebook.query.results.StatSql;
import dev.scorebook.rules.Field;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Sql;
import org.jspecify.annotations.Nullable;

/**
 * What a question counts: a row for each seat and key, with its {@code game}, its {@code key}, and the metric's two
 * fields as {@code amount} and {@code per}.
 */
record KeyedSql(ResultTables tables, Insight insight, GameFilter filter) {
    private static final String NUMBERED =
            "(select r.*, row_number() over (partition by ?, ? order by r.played_at, r.started) as nth from ?)";

    Sql rows() {
        if (insight.by() instanceof Axis.Parts parts) {
            return PartRows.of(tables.seats(filter), insight.rules(), parts.dimension(), insight.metric());
        }
        Sql day = Days.ofRow(tables.zone());
        return switch ((GameAxis) insight.by()) {
            case GAME_OF_DAY -> keyed(Sql.of("r.nth"), tables.seatsAmong(numbered(day), filter));
            case WEEKDAY -> keyed(Sql.of("date_part('isodow', ?)::integer", day));
            case MONTH -> keyed(Sql.of("to_char(?::timestamp, 'YYYY-MM')", day));
            case YEAR -> keyed(Sql.of("date_part('year', ?)::integer", day));
            case OPPONENT ->
                Sql.of(
                        "select game, " + Merges.heirOf("r.key") + " as key, amount, per from (?) r",
                        keyed(Sql.of("unnest(r.opponents)")));
            case GROUP -> keyed(Sql.of("r.group_id"));
            case COMPETITION -> keyed(CompetitionGames.ofRow(filter.asOf()));
        };
    }

    /** Today's name for the {@code key} of a row called {@code r}, where the key is an id. */
    @Nullable
    Sql name() {
        if (!(insight.by() instanceof GameAxis by)) {
            return null;
        }
        return switch (by) {
            case OPPONENT ->
                Sql.of("(select coalesce(name, ?) from scorebook_store.players where id = r.key)", Players.ERASED);
            case GROUP -> Sql.of("(select name from scorebook_store.groups where id = r.key)");
            case COMPETITION -> Sql.of("(select name from scorebook_store.competition_names where label = r.key)");
            case GAME_OF_DAY, WEEKDAY, MONTH, YEAR -> null;
        };
    }

    /** A game's place in its day is among all of the player's games, whichever of them the filter then leaves. */
    private Sql numbered(Sql day) {
        Sql days = tables.seats(filter.wholeDays());
        if (filter.player() != null) {
            return Sql.of(NUMBERED, Sql.of("r.kind"), day, days);
        }
        Sql players = Sql.of(
                "select given from " + Merges.HEIRS + " h where heir in (select " + Merges.heirOf("r.player")
                        + " from ?)",
                tables.seats(filter.last(null)));
        return Sql.of(NUMBERED, Sql.of(Merges.heirOf("r.player")), day, days.and("r.player = any(array(?))", players));
    }

    private Sql keyed(Sql key) {
        return keyed(key, tables.seats(filter));
    }

    private Sql keyed(Sql key, Sql seats) {
        Stat metric = insight.metric();
        // The fence has each value read from the tally once, and not for each aggregate that uses it.
        return Sql.of(
                "select r.game, ? as key, ? as amount, ? as per from ? offset 0",
                key,
                field(metric.field()),
                field(metric.per()),
                seats);
    }

    private Sql field(@Nullable String id) {
        return id == null ? Sql.of("null::integer") : StatSql.of(Field.named(insight.rules(), id));
    }
}
