package dev.scorebook.rules;

/** One thing that a seat did. A kind's moves are records, and each is stored as an event with the same fields. */
public interface Move {
    int seat();

    /** What the server dealt to a seat. It is stored like a move, so that replay needs no chance, but has no number. */
    interface Dealt extends Move {
        /** Whether the game that begins with this is shown only to its player and to referees, as marks are. */
        default boolean personal() {
            return false;
        }
    }

    /** A move whose content is shown only to those signed in. */
    interface Confidential extends Move {}

    /** A result with no moves behind it, which in a group only a referee may vouch for. */
    interface Bare extends Move {}
}
