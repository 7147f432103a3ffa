package dev.scorebook.query.results;

import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Tables of the results' schema that follow from its rows, and are written in the same transaction: the stored boards. The
 * methods are called when those of a {@link Projection} are.
 */
public interface DerivedTables {
    /** All that their rows depend on. The schema is rebuilt when it changes. */
    String revision();

    void fill(JdbcClient jdbc, String schema);

    /** @param position the schema's before the batch */
    void follow(JdbcClient jdbc, String schema, long position);

    void settle(JdbcClient jdbc, String schema);

    boolean isSettled(JdbcClient jdbc, String schema);
}
