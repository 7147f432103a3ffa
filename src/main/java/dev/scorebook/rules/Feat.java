package dev.scorebook.rules;

/**
 * Something that a player remembers doing for the first time.
 *
 * @param title such as "First 200"
 * @param stat the name of the stat that one game has to bring to {@code least}, or past it
 */
public record Feat(Phrase title, String stat, int least) {}
