/**
 * A row for each game and seat, with its tally and its last event's position. A stat is a formula over tally fields, so
 * stats for any range are one SQL aggregate, and an insight is the same aggregate by a key. A result that a later event
 * replaces is kept with its range of positions, so {@code asOf} is the same SQL on other rows. Games that were in play
 * at that moment are folded again.
 *
 * <p>Queries are plain typed methods, since Axon's query bus would add nothing. They take a {@code GameFilter} or a
 * {@code Freshness}, and do their own waiting.
 */
package dev.scorebook.query.results;
