package dev.scorebook.rules;

import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** What is known before a game begins, beyond its options. Whatever a kind takes from here must go into its opening. */
public interface Past {
    /** Another game of the same kind, if it is finished. */
    Optional<Play> finishedGame(String id);

    /** Of the first seat's finished games of this kind, oldest first. */
    <T> List<T> tallies(Class<T> type);

    /** Present where the opening is made once, for every pupil of a class. */
    Optional<UUID> assignment();
}
