package dev.scorebook.store.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** How the embedded PostgreSQL is set. */
final class Tuning {
    private static final String SETTINGS = """
            # Written at every start.
            listen_addresses = '127.0.0.1'
            unix_socket_directories = ''
            fsync = on
            synchronous_commit = on
            full_page_writes = on
            max_wal_size = 4GB
            log_checkpoints = off
            log_min_error_statement = panic
            """;

    private static final long LEAST_BUFFERS_MB = 64;
    private static final long MOST_BUFFERS_MB = 512;

    private Tuning() {}

    static String settings(int port, Path cluster) throws IOException {
        return SETTINGS + "port = " + port + "\nshared_buffers = " + buffersMb(cluster) + "MB\n";
    }

    /** An eighth of the store. PostgreSQL never gives these back, and the system's own cache of files serves for the rest. */
    private static long buffersMb(Path cluster) throws IOException {
        try (Stream<Path> files = Files.walk(cluster.resolve("base"))) {
            long bytes = files.mapToLong(file -> file.toFile().length()).sum();
            return Math.max(LEAST_BUFFERS_MB, Math.min(MOST_BUFFERS_MB, (bytes >> 20) / 8));
        }
    }
}
