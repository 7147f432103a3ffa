package dev.scorebook.club.shares;

import dev.scorebook.club.players.Caller;

/** Asked before a share is made. Shares know their subjects only by address. */
public interface Shareable {
    /** Refuses a subject that is not there, or that is not this caller's to share. */
    void requireMayShare(Subject subject, Caller by);
}
