package dev.scorebook.store.embedded;

import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Failures;
import dev.scorebook.store.WindowsPaths;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.springframework.util.FileSystemUtils;
import org.tukaani.xz.XZInputStream;

/** The PostgreSQL that ships in the jar. */
final class Bundle {
    static final int MAJOR = 17;

    /** PostgreSQL needs these of Visual C++, which many machines lack. Java needs them too, and brings its own. */
    private static final List<String> WINDOWS_RUNTIME =
            List.of("vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll");

    private Bundle() {}

    /** Its bin folder, or empty if the jar was built on another platform. */
    static Optional<Path> unpack(DataFolder folder) {
        URL archive = Bundle.class.getResource("/postgres-" + platform() + ".txz");
        if (archive == null) {
            return Optional.empty();
        }
        Path place = Binaries.WINDOWS ? WindowsPaths.ofThisUser().programsFor(folder) : folder.path();
        try {
            // Named for the archive, so that a newer jar brings its newer minor version into use.
            Path home = place.resolve("postgres-" + MAJOR + "-"
                    + Long.toHexString(archive.openConnection().getContentLengthLong()));
            if (!Files.isDirectory(home)) {
                // Several data folders can share the place.
                Path draft = place.resolve("postgres-unpacking-" + Integer.toHexString(folder.hashCode()));
                FileSystemUtils.deleteRecursively(draft);
                extract(archive, draft);
                addWindowsRuntime(draft.resolve("bin"));
                if (!Files.isDirectory(home)) {
                    Files.move(draft, home, StandardCopyOption.ATOMIC_MOVE);
                }
                FileSystemUtils.deleteRecursively(draft);
            }
            return Optional.of(home.resolve("bin"));
        } catch (IOException e) {
            throw Failures.cannotUse(place, e);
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

    private static void addWindowsRuntime(Path bin) throws IOException {
        for (String name : WINDOWS_RUNTIME) {
            Path javas = Path.of(System.getProperty("java.home"), "bin", name);
            if (Files.exists(javas)) {
                Files.copy(javas, bin.resolve(name));
            }
        }
    }

    private static String platform() {
        String system = System.getProperty("os.name").startsWith("Mac") ? "darwin" : "linux";
        return (Binaries.WINDOWS ? "windows" : system)
                + (System.getProperty("os.arch").equals("aarch64") ? "-arm_64" : "-x86_64");
    }
}
