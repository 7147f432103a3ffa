package dev.scorebook.club.players;

/**
 * SQL that leads from a player's id as it was stored to the player whom it counts for today. A merge changes no event and
 * no projected row, so it is resolved when reading, and never races with a rebuild.
 */
public final class Merges {
    /** A relation of every id ({@code given}) and the player that it counts for ({@code heir}). */
    public static final String HEIRS = "(select id as given, counts_as as heir from scorebook_store.players)";

    /** The same, of those who have been merged away. The condition is written as its index has it. */
    public static final String MERGED = "(select * from " + HEIRS + " h where (given <> heir)::integer = 1)";

    /** Rises with every merge. */
    public static final String COUNT = "(select count(*) from " + MERGED + " m)";

    private Merges() {}

    /** A join that brings in, as {@code p}, the row of the player whom the column counts for. */
    public static String joinPlayer(String column) {
        return " join " + HEIRS + " h on h.given = " + column + " join scorebook_store.players p on p.id = h.heir ";
    }

    public static String heirOf(String column) {
        return "(select heir from " + HEIRS + " h where given = " + column + ")";
    }

    /** An array of the player's own id and all that were merged into it. */
    public static String idsOf(String player) {
        return "array(select given from " + HEIRS + " h where heir = " + player + ")";
    }
}
