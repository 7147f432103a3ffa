package dev.scorebook.store;

import java.sql.SQLException;

/** What only one session at a time may do, across all nodes. Each is an advisory lock; number 1 is the append lock, in the migrations. */
public enum Turn {
    REBUILD(2),
    ROSTER(3),
    READER_ROLE(4),
    IMPORT(5);

    private final int number;

    Turn(int number) {
        this.number = number;
    }

    /** The arguments of PostgreSQL's advisory lock functions. */
    public String key() {
        return "(hashtext('scorebook'), " + number + ")";
    }

    /** Whether a wait for any lock ran past {@code lock_timeout}. */
    public static boolean wasNotGiven(SQLException failure) {
        return "55P03".equals(failure.getSQLState());
    }
}
