package dev.scorebook.query.results;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of results that a query reads: today's, or those of a moment gone by. */
record Seats(String sql, List<Object> values) {
    private static final String LIVE = ResultsProjection.SCHEMA.live();
    static final Seats NOW = new Seats(LIVE + ".results", List.of());

    /** Of a moment, it has each game that was over by then. One that was in play, and has moved on since, is left out. */
    static Seats asOf(@Nullable Long position) {
        return position == null
                ? NOW
                : new Seats(
                        "(select * from " + NOW.sql + " where position <= " + position + " union all select "
                                + SeatRows.NAMES + " from " + LIVE + ".past where position <= " + position
                                + " and until > " + position + ")",
                        List.of());
    }

    Seats and(List<@Nullable Object[]> rows) {
        return rows.isEmpty()
                ? this
                : new Seats(
                        "(select * from " + sql + " stored union all " + SeatRows.NOW.query() + ")",
                        Stream.concat(values.stream(), SeatRows.NOW.columnsOf(rows).stream())
                                .toList());
    }
}
