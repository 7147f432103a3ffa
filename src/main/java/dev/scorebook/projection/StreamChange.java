package dev.scorebook.projection;

import org.jspecify.annotations.Nullable;

/**
 * How a stream came to the state that a handler is given.
 *
 * @param before its state before the batch; null for a new stream, and in a first fill
 * @param first the position of its first event in the batch, which for a new stream is where it began
 * @param position that of the batch's last event
 * @param firstFill whether the tables are being filled from nothing, so that no row may be put twice
 */
public record StreamChange(@Nullable Object before, long first, long position, boolean firstFill) {}
