package dev.scorebook.cli;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.DataFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Has a download's first {@code serve} archive the classes, which later starts only map. Java ties such an archive to
 * the jar's path and time, so it cannot be shipped, and is made again when the download has been moved.
 */
final class ClassArchive {
    private static final String MADE_FOR = "server.jsa.for";
    private static final String DRAFT = "server.jsa.new";

    private ClassArchive() {}

    /** Returns at once. The process waits for it before it ends. */
    static void prepare() {
        String home = System.getProperty("scorebook.home");
        if (home != null) {
            CompletableFuture<Void> made = CompletableFuture.runAsync(
                    () -> refresh(Path.of(home)), work -> new Thread(work, "class-archive").start());
            Runtime.getRuntime().addShutdownHook(new Thread(made::join));
        }
    }

    private static void refresh(Path home) {
        DataFolder lib = new DataFolder(home.resolve("lib"));
        File jar = lib.resolve("scorebook.jar").toFile();
        String wanted = jar + " " + jar.lastModified();
        try (DataFolder.Held turn = lib.tryLock("server.jsa.lock", false).orElse(null)) {
            if (turn != null && !lib.read(MADE_FOR).equals(Optional.of(wanted)) && dump(home, lib)) {
                // Java makes it read-only, and Windows does not move a file over such a one.
                lib.resolve("server.jsa").toFile().delete();
                Files.move(lib.resolve(DRAFT), lib.resolve("server.jsa"));
                lib.write(MADE_FOR, wanted);
            }
        } catch (IOException | Refusal readOnly) {
            // Starts stay slower, and the next one tries again.
        }
    }

    private static boolean dump(Path home, DataFolder lib) throws IOException {
        ProcessBuilder dump = new ProcessBuilder(home.resolve("bin/scorebook").toString())
                .directory(lib.path().toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        dump.environment()
                .put(
                        "SCOREBOOK_JAVA_OPTS",
                        "-Xshare:dump -XX:SharedClassListFile=classes.list -XX:SharedArchiveFile=" + DRAFT);
        return dump.start().onExit().join().exitValue() == 0;
    }
}
