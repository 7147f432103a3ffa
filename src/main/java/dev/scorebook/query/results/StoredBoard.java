package dev.scorebook.query.results;

import dev.scorebook.rules.Board;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A kind's own board for all time, whose rows are stored in order. The others are too many to keep up with every game.
 *
 * @param number stands for it in the tables
 */
record StoredBoard(int number, BoardQuery query, boolean descending) {
    static final List<StoredBoard> ALL = all();

    private static List<StoredBoard> all() {
        List<StoredBoard> all = new ArrayList<>();
        for (Rules rules : Kinds.all()) {
            for (Board board : rules.boards()) {
                if (!board.scores().handicapped) {
                    BoardQuery query = new BoardQuery(
                            rules.kind(),
                            board.stat(),
                            board.scores(),
                            null,
                            null,
                            Days.ALL,
                            BoardQuery.facetsOf(rules, board, Map.of()),
                            board.minGames(),
                            null);
                    all.add(new StoredBoard(all.size(), query, board.descending()));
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
                        descending,
                        query.facets().stream()
                                .map(facet -> facet.name() + "=" + facet.value())
                                .sorted()
                                .toList())
                .toString();
    }

    /** A query for the table's rows. */
    String rows(BoardSql totals) {
        return "select " + number + " as board, value * " + sign() + " as sort, * from (" + totals.sql() + ") totals";
    }

    /** Times this, a better value is a smaller one, so that one index serves every board. */
    int sign() {
        return descending ? -1 : 1;
    }
}
