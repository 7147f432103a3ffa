package dev.scorebook.query.boards;

import dev.scorebook.query.results.StatSql;
import dev.scorebook.rules.Board;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Sql;
import java.util.ArrayList;
import java.util.List;

/**
 * A kind's own board for all time, whose rows are stored in order. The others are too many to keep up with every game.
 *
 * @param number stands for it in the tables
 */
record StoredBoard(int number, BoardQuery query) {
    static final List<StoredBoard> ALL = all();

    private static List<StoredBoard> all() {
        List<StoredBoard> all = new ArrayList<>();
        for (Rules rules : Kinds.all()) {
            for (Board board : rules.boards()) {
                if (!board.scores().handicapped) {
                    all.add(new StoredBoard(
                            all.size(), BoardQuery.allTime(new Boards.Entry(rules, board, true), null)));
                }
            }
        }
        return List.copyOf(all);
    }

    /** All that its rows depend on, for the projection's fingerprint. */
    String definition() {
        return List.of(
                        query.kind(),
                        StatSql.of(query.stat()),
                        query.scores(),
                        query.minGames(),
                        query.descending(),
                        query.facets().stream()
                                .map(facet -> facet.name() + "=" + facet.value())
                                .sorted()
                                .toList())
                .toString();
    }

    /** A query for the table's rows. */
    Sql rows(Sql totals) {
        return Sql.of("select {board} as board, value * ? as sort, * from (?) totals", Sql.literal(sign()), totals)
                .with("board", Sql.literal(number));
    }

    /** Times this, a better value is a smaller one, so that one index serves every board. */
    int sign() {
        return query.descending() ? -1 : 1;
    }
}
