package dev.scorebook.files.backup;

import java.time.Instant;

/**
 * A backup that Scorebook made by itself.
 *
 * @param name its file's
 * @param beforeUpgrade whether it was made before a migration, and so is kept for good
 */
public record SavedBackup(String name, Instant madeAt, long bytes, boolean beforeUpgrade) {}
