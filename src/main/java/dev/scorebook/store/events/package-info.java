/**
 * The log. A trigger makes every insert take one advisory lock before it draws a position. Positions therefore become
 * visible in order, and a projection cannot skip a late commit, as it can with Axon's gap tracking. The lock alone
 * would cost a disk flush for each command, so {@code GroupCommit} stores all waiting commands in one call, and halves
 * a group that has a conflict until only the loser fails.
 *
 * <p>The names of a stream's events tell which type of stream it is. The log is read a page at a time, and large events
 * only as they are reached. Streams and processors are woken by {@code LISTEN} and {@code NOTIFY}, so they see writes
 * from every node, and take their own node's from memory.
 */
package dev.scorebook.store.events;
