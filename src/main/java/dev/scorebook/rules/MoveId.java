package dev.scorebook.rules;

/**
 * Names a move for good, where its number in a replay would shift.
 *
 * @param event the {@code seq} of the event that brought the move
 * @param part 0 for a move that is its own event; from 1 for those that a ruling brought
 */
public record MoveId(int event, int part) {}
