/**
 * What aggregates share. Commands use cached aggregates, and reads never do. An append checks that the stored events
 * are still those that the command built on: the last one, or the whole chain if the trigger that guards the events has
 * been touched. A conflict or a refusal evicts the aggregate, and the command is tried again on the stored events,
 * whose chain and seal are then checked. A command on a fixture appends the competition's events and its games' in one
 * transaction.
 *
 * <p>Axon is wired by hand. Its configuration module is left out, and with it the update checker.
 */
package dev.scorebook.cqrs.commands;
