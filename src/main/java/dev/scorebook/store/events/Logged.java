package dev.scorebook.store.events;

import dev.scorebook.store.StoredEvent;

/** An event, and its place among the events of all streams. */
public record Logged(long position, StoredEvent event) {}
