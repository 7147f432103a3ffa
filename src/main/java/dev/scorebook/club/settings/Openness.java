package dev.scorebook.club.settings;

/** What a server's flags say about readers who are signed out. Shares work under each. */
public enum Openness {
    /** The server's own machine reads, and everyone else if the club's setting says so. */
    USUAL,
    PUBLIC,
    /** Nobody reads, whatever the setting says. */
    PRIVATE
}
