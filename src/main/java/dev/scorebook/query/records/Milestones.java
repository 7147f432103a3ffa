package dev.scorebook.query.records;

import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.PlayOrder;
import dev.scorebook.query.results.ResultTables;
import dev.scorebook.query.results.StatSql;
import dev.scorebook.rules.Feat;
import dev.scorebook.rules.Field;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Sql;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Component;

/** A player's milestones, found by going through their games in the order of play. Nothing is stored for them. */
@Component
public record Milestones(ResultTables tables) {
    private static final int FIRST_COUNT = 100;
    private static final int LATER_COUNTS = 500;

    /**
     * Newest first, and of one game's feats the greatest first.
     *
     * @param theirs one player's games
     */
    public List<Milestone> of(Rules rules, GameFilter theirs) {
        List<Stat> stats = rules.stats().stream()
                .filter(stat -> stat.formula().isBestOf()
                        || rules.feats().stream().anyMatch(feat -> feat.stat().equals(stat.name())))
                .toList();
        Career career = new Career(rules, stats);
        tables.query(
                        "select game, played_at, started, ? as facet, array[?]::numeric[] as figures from ? order by played_at, started",
                        rules.dividingFacet()
                                .map(facet -> Sql.of("coalesce(r.tally ->> ?, '')", facet.name()))
                                .orElse(Sql.of("''")),
                        Sql.join(", ", stats.stream().map(stat -> StatSql.of(Field.named(rules, stat.field())))),
                        tables.seats(theirs.finished(rules)))
                .query(career);
        Collections.reverse(career.found);
        return career.found;
    }

    private static final class Career implements RowCallbackHandler {
        private record Track(Stat stat, String facet) {}

        private final Rules rules;
        private final List<Stat> stats;
        private final Map<Track, BigDecimal> bests = new HashMap<>();
        private final List<Milestone> found = new ArrayList<>();
        private int games;

        Career(Rules rules, List<Stat> stats) {
            this.rules = rules;
            this.stats = stats;
        }

        @Override
        public void processRow(ResultSet row) throws SQLException {
            List<@Nullable BigDecimal> figures =
                    Arrays.asList((BigDecimal[]) row.getArray("figures").getArray());
            for (int index = stats.size() - 1; index >= 0; index--) {
                BigDecimal figure = figures.get(index);
                if (figure != null) {
                    compare(new Track(stats.get(index), row.getString("facet")), figure, row);
                }
            }
            games++;
            if (games == FIRST_COUNT || games % LATER_COUNTS == 0) {
                add(
                        Milestone.Type.COUNT,
                        new Track(Stat.GAMES, ""),
                        BigDecimal.valueOf(games),
                        null,
                        Phrase.of("{0}th game", "{0}번째 게임", games),
                        row);
            }
        }

        private void compare(Track track, BigDecimal figure, ResultSet row) throws SQLException {
            Stat stat = track.stat();
            BigDecimal best = bests.get(track);
            if (best != null && !beats(stat, figure, best)) {
                return;
            }
            bests.put(track, figure);
            if (best != null && stat.formula().isBestOf()) {
                Phrase title = stat.equals(Stat.BEST)
                        ? Phrase.of("Personal best", "개인 최고 기록")
                        : Phrase.of("{0}: personal best", "{0} 개인 기록", stat.title());
                add(Milestone.Type.BEST, track, figure, best, title, row);
            }
            for (Feat feat : rules.feats()) {
                BigDecimal mark = BigDecimal.valueOf(feat.least());
                if (feat.stat().equals(stat.name())
                        && !beats(stat, mark, figure)
                        && (best == null || beats(stat, mark, best))) {
                    add(Milestone.Type.FIRST, track, figure, null, feat.title(), row);
                }
            }
        }

        private static boolean beats(Stat stat, BigDecimal one, BigDecimal other) {
            return stat.formula() == Stat.Formula.LOWEST ? one.compareTo(other) < 0 : one.compareTo(other) > 0;
        }

        private void add(
                Milestone.Type type,
                Track track,
                BigDecimal value,
                @Nullable BigDecimal before,
                Phrase title,
                ResultSet row)
                throws SQLException {
            found.add(new Milestone(
                    type,
                    rules.kind(),
                    track.stat(),
                    value,
                    before,
                    title,
                    track.facet(),
                    row.getObject("game", UUID.class),
                    PlayOrder.read(row).playedAt()));
        }
    }
}
