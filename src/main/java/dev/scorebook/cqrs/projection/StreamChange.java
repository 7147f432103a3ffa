package dev.scorebook.cqrs.projection;

import org.jspecify.annotations.Nullable;

/**
 * Where in the log the state that a handler is given lies.
 *
 * @param started the position of the stream's first event
 * @param last that of the last event in the state
 * @param until for a milestone, the position of the event that replaced it; null for the stream's latest state
 * @param position that of the batch's last event
 * @param firstFill whether the tables are being filled from nothing, so that no row may be put twice
 */
public record StreamChange(
        long started, long last, @Nullable Long until, long position, boolean firstFill) {}
