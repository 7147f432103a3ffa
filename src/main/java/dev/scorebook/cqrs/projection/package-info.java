/**
 * What read models share. Each projection has its own schema, processor and token, and writes its rows in the
 * transaction that moves the token, so one that is held up holds up no other. A batch does not wait for the disk, since
 * what a crash takes back is projected again. Under load a processor rests between batches, unless a reader on its node
 * waits for it. A database failure is retried, and a stream that cannot be folded is set aside and listed in
 * {@code /health}.
 *
 * <p>These schemas are outside Flyway. A {@code Rebuild} fills a second schema in one pass with {@code COPY}, indexes
 * it, catches up, and swaps the two by renaming, pointing the public views at the new one in the same transaction. At a
 * start, only a projection whose fingerprint has changed is rebuilt. That is made of its scripts and its revision,
 * which for results includes each kind's rules version.
 */
package dev.scorebook.cqrs.projection;
