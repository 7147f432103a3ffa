package dev.scorebook.store.embedded;

import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Failures;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.springframework.util.FileSystemUtils;
import org.tukaani.xz.XZInputStream;

/** The PostgreSQL that ships in the jar. */
final class Bundle {
    static final int MAJOR = 17;

    private Bundle() {}

    /** Its bin folder, or empty if the jar was built on another platform. */
    static Optional<Path> unpack(DataFolder folder) {
        URL archive = Bundle.class.getResource("/postgres-" + platform() + ".txz");
        if (archive == null) {
            return Optional.empty();
        }
        try {
            // Named for the archive, so that a newer jar brings its newer minor version into use.
            Path home = folder.resolve("postgres-" + MAJOR + "-"
                    + Long.toHexString(archive.openConnection().getContentLengthLong()));
            if (!Files.isDirectory(home)) {
                Path draft = folder.resolve("postgres-unpacking");
                FileSystemUtils.deleteRecursively(draft);
                extract(archive, draft);
                Files.move(draft, home, StandardCopyOption.ATOMIC_MOVE);
            }
            return Optional.of(home.resolve("bin"));
        } catch (IOException e) {
            throw Failures.cannotUse(folder.path(), e);
        }
    }

    private static void extract(URL archive, Path into) throws IOException {
        try (TarArchiveInputStream tar =
                new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(archive.openStream())))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Path target = entry.resolveIn(into);
                Files.createDirectories(entry.isDirectory() ? target : target.getParent());
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(target, Path.of(entry.getLinkName()));
                } else if (entry.isLink()) {
                    Files.copy(into.resolve(entry.getLinkName()), target);
                } else if (!entry.isDirectory()) {
                    Files.copy(tar, target);
                    target.toFile().setExecutable((entry.getMode() & 0b001_000_000) != 0);
                }
            }
        }
    }

    private static String platform() {
        String system = System.getProperty("os.name").startsWith("Mac") ? "darwin" : "linux";
        return (Binaries.WINDOWS ? "windows" : system)
                + (System.getProperty("os.arch").equals("aarch64") ? "-arm_64" : "-x86_64");
    }
}
