/**
 * An import checks a whole file, asks the same {@code Decider} as a live game does, and appends by the thousand. The
 * file is read from disk as a stream, but a small record of each game is held for the checks and the report.
 *
 * <p>A game's id follows from its row's kind, group, player, day and place, so a row is found again by its id. Under
 * {@code Game 1} to {@code Game N}, the place is the column's number, plus N for each earlier row of the player's day.
 * Imports run one at a time, and the table {@code imports} has the position at which each began, which tells its games.
 * Voiding one appends all of its voids in one transaction, during which other writes wait. Its rows then go on under
 * ids derived from the old ones. A row that was skipped as a stored game counts as a duplicate until that game is void.
 */
package dev.scorebook.files.imports;
