package dev.scorebook.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** The folder that holds the keys and, unless there is an outside database, PostgreSQL's files. */
public record DataFolder(Path path) {
    private static final boolean POSIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("posix");

    public DataFolder {
        path = path.toAbsolutePath().normalize();
    }

    /** Where this system keeps a user's application data. */
    public static Path usual() {
        Path home = Path.of(Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")));
        String system = System.getProperty("os.name");
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/scorebook");
        }
        if (system.startsWith("Windows")) {
            return WindowsPaths.ofThisUser().usualData();
        }
        String given = System.getenv("XDG_DATA_HOME");
        return (given == null || given.isBlank() ? home.resolve(".local/share") : Path.of(given)).resolve("scorebook");
    }

    public static DataFolder temporary() {
        try {
            return new DataFolder(Files.createTempDirectory("scorebook-"));
        } catch (IOException e) {
            throw Failures.cannotUse(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    public Path resolve(String name) {
        return path.resolve(name);
    }

    public Optional<String> read(String name) {
        try {
            return Optional.of(new String(Files.readAllBytes(resolve(name)), UTF_8).strip())
                    .filter(text -> !text.isEmpty());
        } catch (NoSuchFileException absent) {
            return Optional.empty();
        } catch (IOException e) {
            throw Failures.cannotUse(resolve(name), e);
        }
    }

    public String readOrCreate(String name, Supplier<String> content) {
        return read(name).orElseGet(() -> {
            String made = content.get().strip();
            write(name, made);
            return made;
        });
    }

    /** Writes a file that only its owner can read, whole or not at all, and on disk before this returns. */
    public void write(String name, String content) {
        try {
            create();
            Path draft = Files.createTempFile(path, name, ".new");
            Files.writeString(draft, content + "\n", StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            putInPlace(draft, name);
        } catch (IOException e) {
            throw Failures.cannotUse(resolve(name), e);
        }
    }

    /** Gives a whole file of this folder its name, which is on disk before this returns. */
    public void putInPlace(Path draft, String name) throws IOException {
        Files.move(draft, resolve(name), StandardCopyOption.ATOMIC_MOVE);
        if (POSIX) {
            try (FileChannel folder = FileChannel.open(path)) {
                folder.force(true);
            }
        }
    }

    public void delete(String name) {
        try {
            Files.deleteIfExists(resolve(name));
        } catch (IOException e) {
            throw Failures.cannotUse(resolve(name), e);
        }
    }

    /** A lock that the system lets go of when the process ends, however it ends. Empty if someone else holds it. */
    public Optional<Held> tryLock(String name, boolean shared) {
        try {
            create();
            FileChannel channel = FileChannel.open(
                    resolve(name), StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
            if (tryLock(channel, shared)) {
                return Optional.of(new Held(channel));
            }
            channel.close();
            return Optional.empty();
        } catch (IOException e) {
            throw Failures.cannotUse(path, e);
        }
    }

    private static boolean tryLock(FileChannel channel, boolean shared) throws IOException {
        try {
            return channel.tryLock(0, 1, shared) != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    private void create() throws IOException {
        if (Files.isDirectory(path)) {
            return;
        }
        Files.createDirectories(path);
        if (POSIX) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
        }
    }

    public record Held(FileChannel channel) implements AutoCloseable {
        @Override
        public void close() {
            try {
                channel.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
