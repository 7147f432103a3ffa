package dev.scorebook.cqrs.projection;

import org.springframework.jdbc.core.simple.JdbcClient;

/** Whatever else in the database names a projection's tables, and has to follow them when they are replaced. */
public interface SwapListener {

    /** Called inside the transaction that swaps. */
    void swapped(ProjectionSchema schema, JdbcClient jdbc);
}
