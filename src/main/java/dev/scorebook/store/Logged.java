package dev.scorebook.store;

/** An event, and its place among the events of all games. */
public record Logged(long position, StoredEvent event) {}
