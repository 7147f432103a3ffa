/**
 * A board is a stat's aggregate by player, behind the interface {@code Ranking}.
 *
 * <p>Each kind's own all-time boards are stored, by {@code BoardKeeper}. They have a row for each player and a count
 * for each value, so a rank is a sum over the better values. A regular's new games are added to their rows. After any
 * other change, the player is totalled from all of their games.
 *
 * <p>Any other board is kept sorted in each node's memory, from its first request on. Every read asks which players
 * have changed, and totals those again. Storing every period, group and stat would add to the cost of each write.
 */
package dev.scorebook.query.boards;
