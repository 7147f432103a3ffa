package dev.scorebook.web;

import dev.scorebook.query.insights.Insight;
import dev.scorebook.query.insights.Insights;
import dev.scorebook.query.results.StatSql;
import dev.scorebook.rules.Stat;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a question, ready to be drawn.
 *
 * @param whose the player's name
 * @param beside the name of whoever is laid beside them
 * @param others all of that one's rows, also those with no bar
 */
public record InsightChart(
        Insight insight,
        String whose,
        @Nullable String beside,
        List<Bar> bars,
        List<Insights.Row> others,
        double top,
        int enough) {
    /** A rate that rests on fewer games is drawn faintly, and is not called the highest or the lowest. */
    private static final int ENOUGH_GAMES = 5;

    private static final int MOST_FIGURES = 12;
    /** How many letters fit under the bars on a phone. */
    private static final int LETTERS_ACROSS = 46;

    /**
     * @param other the same row of whoever is beside
     * @param address of the games behind it
     */
    public record Bar(Insights.Row row, Insights.@Nullable Row other, String label, String tick, String address) {}

    static InsightChart of(
            Visit visit,
            Insight insight,
            String whose,
            List<Insights.Row> rows,
            @Nullable String beside,
            List<Insights.Row> others) {
        List<Bar> bars = rows.stream()
                .map(row -> new Bar(
                        row,
                        others.stream()
                                .filter(other -> other.key().equals(row.key()))
                                .findAny()
                                .orElse(null),
                        visit.t(insight.by().label(row)),
                        visit.t(insight.by().tick(row)),
                        visit.with("key", row.key()) + "#games"))
                .toList();
        double top = bars.stream()
                .flatMap(bar -> Stream.concat(Stream.of(bar.row), Stream.ofNullable(bar.other)))
                .mapToDouble(row -> row.value().doubleValue())
                .max()
                .orElse(0);
        int most = rows.stream().mapToInt(Insights.Row::games).max().orElse(0);
        int enough = StatSql.isRatio(insight.metric()) ? Math.min(ENOUGH_GAMES, (most + 2) / 3) : 1;
        return new InsightChart(insight, whose, beside, bars, others, top, enough);
    }

    public Optional<Bar> bar(String key) {
        return bars.stream().filter(bar -> bar.row.key().equals(key)).findAny();
    }

    public List<Insights.Row> rows() {
        return bars.stream().map(Bar::row).toList();
    }

    public Bar highest() {
        return telling()
                .max(Comparator.comparing((Bar bar) -> bar.row.value()).thenComparing(bar -> bar.row.games()))
                .orElseThrow();
    }

    public Bar lowest() {
        return telling()
                .min(Comparator.comparing((Bar bar) -> bar.row.value()).thenComparing(bar -> -bar.row.games()))
                .orElseThrow();
    }

    private Stream<Bar> telling() {
        return bars.stream().filter(bar -> !isThin(bar));
    }

    public boolean isThin(Bar bar) {
        return bar.row.games() < enough;
    }

    /** Whether there is a highest and a lowest to speak of. */
    public boolean varies() {
        return highest().row.value().compareTo(lowest().row.value()) != 0;
    }

    /** The class that colours it. */
    public String look(Bar bar) {
        return isThin(bar) ? "amount thin" : varies() && bar.equals(highest()) ? "amount highest" : "amount";
    }

    /** Names are too long to stand under bars, so theirs lie in the table. */
    public boolean isNamed() {
        return bars.get(0).row.name() != null;
    }

    /** From 0 to 1, of the highest value drawn. */
    public double share(Insights.Row row) {
        return top <= 0 ? 0 : Math.max(0, Math.min(1, row.value().doubleValue() / top));
    }

    public static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * share);
    }

    public boolean hasRoomForFigures() {
        return bars.size() <= MOST_FIGURES;
    }

    /** Every how many bars there is room for a tick. */
    public int tickStep() {
        int longest = bars.stream().mapToInt(bar -> bar.tick.length()).max().orElse(0);
        return 1 + ((longest + 1) * bars.size() - 1) / LETTERS_ACROSS;
    }

    /** To three digits or so, to fit over a bar. */
    public String brief(Insights.Row row) {
        BigDecimal value = row.value();
        if (insight.metric().formula() == Stat.Formula.RATE) {
            return value.movePointRight(2).setScale(0, RoundingMode.HALF_UP) + "%";
        }
        return value.setScale(value.scale() > 0 && top < 100 ? 1 : 0, RoundingMode.HALF_UP)
                .toPlainString();
    }

    /** Such as "57.0% over 30 games". */
    public String inWords(Voice voice, Insights.Row row) {
        return voice.t(
                row.games() == 1 ? "{0} in one game" : "{0} over {1} games",
                "{0} ({1}게임)",
                insight.figure(row.value()),
                row.games());
    }

    public String title(Voice voice) {
        return voice.t(
                "{0} by {1}",
                "{1}별 {0}",
                insight.metric().title(),
                voice.t(insight.by().title()).toLowerCase(Locale.ROOT));
    }
}
