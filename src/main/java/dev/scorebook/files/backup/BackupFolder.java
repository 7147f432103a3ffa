package dev.scorebook.files.backup;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Failures;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One store's backups, in a folder that may hold anything else too. A file is named
 * {@code scorebook-TIME-STORE-EDITION.backup}, so its name alone says whose it is and what it holds, also after a copy.
 */
final class BackupFolder {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final String BEFORE_UPGRADE = "-before-upgrade";

    private final DataFolder folder;
    private final String store;
    private final Pattern own;

    /** @param store see {@link Tables#storeId} */
    BackupFolder(Path path, String store) {
        this.folder = new DataFolder(path);
        this.store = store;
        own = Pattern.compile("scorebook-([-0-9T]+Z)-" + store + "-[0-9a-f]+(" + BEFORE_UPGRADE + ")?\\.backup");
    }

    Path path() {
        return folder.path();
    }

    /** Newest first. */
    List<SavedBackup> list() {
        List<SavedBackup> found = new ArrayList<>();
        if (Files.isDirectory(path())) {
            files("*.backup").forEach(file -> describe(file).ifPresent(found::add));
        }
        found.sort(Comparator.comparing(SavedBackup::madeAt).reversed());
        return found;
    }

    private Optional<SavedBackup> describe(Path file) {
        Matcher name = own.matcher(file.getFileName().toString());
        if (!name.matches() || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        try {
            return Optional.of(new SavedBackup(
                    name.group(),
                    TIME.parse(name.group(1), Instant::from),
                    file.toFile().length(),
                    name.group(2) != null));
        } catch (DateTimeParseException renamed) {
            return Optional.empty();
        }
    }

    /** @param edition see {@link Tables#edition} */
    boolean holds(SavedBackup backup, String edition) {
        return backup.name().contains(store + "-" + edition);
    }

    /**
     * Clears away what a process that was killed had half written, and does the work.
     *
     * @return false, with nothing done, while another node is at work here
     */
    boolean alone(Runnable work) {
        Optional<DataFolder.Held> turn = folder.tryLock(".scorebook-" + store + ".lock", false);
        turn.ifPresent(held -> {
            try (held) {
                files(draftPrefix() + "*.part")
                        .forEach(draft -> folder.delete(draft.getFileName().toString()));
                work.run();
            }
        });
        return turn.isPresent();
    }

    /** The new one's name. Empty if the newest already holds the store as it stands. */
    Optional<String> addIfChanged(Dump dump, ZonedDateTime now) {
        String edition = dump.database().patiently(Tables::edition);
        Optional<SavedBackup> newest = new Retention(list(), now).newest();
        if (newest.filter(backup -> holds(backup, edition)).isPresent()) {
            return Optional.empty();
        }
        // Names give the order, and go by whole seconds.
        Instant madeAt = newest.map(backup -> backup.madeAt().plusSeconds(1))
                .filter(now.toInstant()::isBefore)
                .orElse(now.toInstant());
        return Optional.of(add(dump, madeAt, edition, false));
    }

    void prune(ZonedDateTime now) {
        new Retention(list(), now).surplus().forEach(this::delete);
    }

    /** The file gets its name only once it is on the disk and has been read back. Only its owner can read it. */
    String add(Dump dump, Instant madeAt, String edition, boolean beforeUpgrade) {
        String name = "scorebook-%s-%s-%s%s.backup"
                .formatted(TIME.format(madeAt), store, edition, beforeUpgrade ? BEFORE_UPGRADE : "");
        try {
            Path draft = Files.createTempFile(path(), draftPrefix(), ".part");
            try {
                try (SparingFile to = new SparingFile(draft)) {
                    dump.write(to, madeAt.truncatedTo(ChronoUnit.SECONDS), () -> {});
                }
                BackupFile.check(draft);
                folder.putInPlace(draft, name);
                return name;
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw Failures.cannotUse(path(), e);
        } catch (SQLException e) {
            throw Refusal.Code.UNAVAILABLE.because(
                    "the database could not be read: {0}", "데이터베이스를 읽지 못했습니다: {0}", e.getMessage());
        }
    }

    void delete(SavedBackup backup) {
        folder.delete(backup.name());
    }

    private String draftPrefix() {
        return ".scorebook-" + store + "-";
    }

    private List<Path> files(String glob) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(path(), glob)) {
            List<Path> found = new ArrayList<>();
            files.forEach(found::add);
            return found;
        } catch (IOException e) {
            throw Failures.cannotUse(path(), e);
        }
    }
}
