package dev.scorebook.store;

import java.sql.SQLException;

/** What only one session at a time may do, across all nodes. Number 1 is the append lock, in the migrations. */
public enum AdvisoryLock {
    ROSTER(3),
    READER_ROLE(4),
    IMPORT(5),
    VIEWS(6),
    MERGE(7),
    UPGRADE(8);

    private final int number;

    AdvisoryLock(int number) {
        this.number = number;
    }

    /** The arguments of PostgreSQL's advisory lock functions. */
    public String key() {
        return "(hashtext('scorebook'), " + number + ")";
    }

    /** A condition on {@code pg_locks} for the row of whoever holds it. */
    public String held() {
        return "locktype = 'advisory' and granted and classid = hashtext('scorebook')::oid and objid = " + number
                + " and database = (select oid from pg_database where datname = current_database())";
    }

    /** The key for rebuilding one projection, so that others can be rebuilt meanwhile. */
    public static String rebuildOf(String projection) {
        return "(hashtext('scorebook rebuild'), hashtext('" + projection + "'))";
    }

    /** Whether a wait for any lock ran past {@code lock_timeout}. */
    public static boolean wasNotGiven(SQLException failure) {
        return "55P03".equals(failure.getSQLState());
    }
}
