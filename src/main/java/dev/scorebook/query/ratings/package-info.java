/**
 * Each rating after each game. The projection's handlers only note which games have changed. Once it has caught up, it
 * rates again from the earliest of them, or of a merged player's.
 */
package dev.scorebook.query.ratings;
