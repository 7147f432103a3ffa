package dev.scorebook.store.embedded;

/**
 * How the embedded PostgreSQL is set. It never gives its buffers back, so they are few, and a large store relies on the
 * system's cache of files, which does.
 */
final class Tuning {
    private static final String SETTINGS = """
            # Written at every start.
            listen_addresses = '127.0.0.1'
            unix_socket_directories = ''
            fsync = on
            synchronous_commit = on
            full_page_writes = on
            shared_buffers = 128MB
            max_wal_size = 4GB
            log_checkpoints = off
            log_min_error_statement = panic
            """;

    private Tuning() {}

    static String settings(int port) {
        return SETTINGS + "port = " + port + "\n";
    }
}
