package dev.scorebook.query.results;

import dev.scorebook.rules.Figures;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A column of a group's table, after the player's name. The page, the terminal and the export all take theirs from here.
 *
 * @param name its header in an export
 * @param value as a spreadsheet gets it; null for none
 */
public record LeagueColumn(
        String name, Phrase title, Function<GroupResults.Row, @Nullable Number> value, boolean rate) {
    private static final LeagueColumn TOTAL =
            new LeagueColumn("total", Phrase.of("Total", "총점"), GroupResults.Row::total, false);
    private static final LeagueColumn HANDICAP =
            new LeagueColumn("handicap", Phrase.of("Handicap", "핸디캡"), GroupResults.Row::handicap, false);
    private static final LeagueColumn FIRST =
            new LeagueColumn("first", Phrase.of("First", "처음"), GroupResults.Row::first, false);
    private static final LeagueColumn LATEST =
            new LeagueColumn("latest", Phrase.of("Latest", "최근"), GroupResults.Row::latest, false);
    private static final LeagueColumn UNFINISHED =
            new LeagueColumn("unfinished", Phrase.of("In play", "진행 중"), GroupResults.Row::unfinished, false);

    /** Every column, in the order of an export. */
    public static List<LeagueColumn> all(Rules rules) {
        return Stream.concat(
                        Stream.of(TOTAL, HANDICAP, FIRST, LATEST, UNFINISHED),
                        rules.stats().stream().map(LeagueColumn::of))
                .toList();
    }

    /** Those that a screen has room for. A class wants to see progress, and a league its pins. */
    public static List<LeagueColumn> shown(Rules rules, List<GroupResults.Row> rows) {
        boolean alone = rules.mostSeats() == 1;
        List<LeagueColumn> columns = new ArrayList<>();
        (alone ? rules.stats() : rules.summary()).forEach(stat -> columns.add(of(stat)));
        if (rules.scoresAddUp()) {
            columns.addAll(alone ? List.of(FIRST, LATEST) : List.of(TOTAL));
        }
        if (rows.stream().anyMatch(row -> row.handicap() != null)) {
            columns.add(HANDICAP);
        }
        return columns;
    }

    /** The cell as people read it. */
    public String text(GroupResults.Row row) {
        Number number = value.apply(row);
        return Figures.of(number == null ? null : new BigDecimal(number.toString()), rate);
    }

    private static LeagueColumn of(Stat stat) {
        return new LeagueColumn(
                stat.name(),
                stat.title(),
                row -> row.stats().path(stat.name()).numberValue(),
                stat.formula() == Stat.Formula.RATE);
    }
}
