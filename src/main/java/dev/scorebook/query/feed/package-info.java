/**
 * The whole log, for readers. For every 1,024 events, its projection keeps the Merkle tree's full subtrees and the
 * latest time so far. A checkpoint, or the position of a time, therefore reads only one block more.
 */
package dev.scorebook.query.feed;
