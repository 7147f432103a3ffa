package dev.scorebook.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.scorebook.store.DataFolder;
import dev.scorebook.store.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.util.FileSystemUtils;

/** A primary PostgreSQL and its synchronous standby, which can change places again and again. */
final class Replicas implements AutoCloseable {
    private static final Set<String> NOT_COPIED = Set.of("postmaster.pid", "scorebook.conf", "postgresql.auto.conf");

    /** One of the two. It keeps its port. */
    record Host(DataFolder folder, EmbeddedPostgres postgres) {
        Host(DataFolder folder) {
            this(folder, new EmbeddedPostgres(folder, null));
        }

        String address() {
            return postgres.url().replaceFirst(".*//([^/]+)/.*", "$1");
        }

        DataSource source() {
            return new DriverManagerDataSource(postgres.url() + "&password=" + postgres.password());
        }

        JdbcClient jdbc() {
            return JdbcClient.create(source());
        }

        /** As a crash would. */
        void kill() {
            ProcessHandle postmaster = ProcessHandle.of(Long.parseLong(folder.read("postgres/postmaster.pid")
                            .orElseThrow()
                            .lines()
                            .findFirst()
                            .orElseThrow()))
                    .orElseThrow();
            List<ProcessHandle> backends = postmaster.descendants().toList();
            postmaster.destroyForcibly();
            backends.forEach(ProcessHandle::destroyForcibly);
        }

        void revive() {
            await().atMost(Duration.ofMinutes(1)).ignoreExceptions().until(() -> {
                postgres.revive();
                return jdbc().sql("select true").query(Boolean.class).single();
            });
        }
    }

    private Host primary;
    private Host standby;

    Replicas(DataFolder folder) {
        primary = new Host(new DataFolder(folder.resolve("east")));
        DataFolder other = new DataFolder(folder.resolve("west"));
        other.write("postgres.password", primary.postgres().password());
        standby = new Host(other);
        standby.kill();
        copyToStandby();
    }

    Host primary() {
        return primary;
    }

    Host standby() {
        return standby;
    }

    /** With both hosts, as {@code --db} takes it. */
    String url() {
        return primary.postgres().url().replace(primary.address(), standby.address() + "," + primary.address())
                + "&password=" + primary.postgres().password();
    }

    /** The primary goes on alone, so what it commits from now on is lost in a failover. */
    void dropStandby() {
        waitFor("");
        standby.kill();
    }

    /** The primary dies, and the standby is promoted. */
    void failOver() {
        Host dead = primary;
        dead.kill();
        standby.revive();
        assertThat(standby.jdbc()
                        .sql("select pg_promote()")
                        .query(Boolean.class)
                        .single())
                .isTrue();
        primary = standby;
        standby = dead;
    }

    /** Makes the dead one a standby again. By hand, since the bundled PostgreSQL has no pg_basebackup. */
    void copyToStandby() {
        Path to = standby.folder().resolve("postgres");
        primary.jdbc().sql("alter system set wal_keep_size = '512MB'").update();
        waitFor("");
        try (Connection session = primary.source().getConnection()) {
            JdbcClient jdbc = JdbcClient.create(new SingleConnectionDataSource(session, true));
            jdbc.sql("select pg_backup_start('standby', true)").query().listOfRows();
            Path from = primary.folder().resolve("postgres");
            try (Stream<Path> old = Files.list(to)) {
                old.filter(file -> !file.endsWith("scorebook.conf"))
                        .forEach(file -> FileSystemUtils.deleteRecursively(file.toFile()));
            }
            copy(from, to);
            Files.writeString(
                    to.resolve("backup_label"),
                    jdbc.sql("select labelfile from pg_backup_stop(false)")
                            .query(String.class)
                            .single());
            Files.writeString(to.resolve("standby.signal"), "");
            Files.writeString(
                    to.resolve("postgresql.auto.conf"),
                    "wal_retrieve_retry_interval = 200\nprimary_conninfo = 'postgresql://scorebook:"
                            + primary.postgres().password() + "@" + primary.address() + "'\n");
        } catch (IOException | SQLException e) {
            throw new IllegalStateException(e);
        }
        standby.revive();
        waitFor("*");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> primary.jdbc()
                        .sql(
                                "select exists (select from pg_stat_replication where sync_state = 'sync' and state = 'streaming')")
                        .query(Boolean.class)
                        .single());
    }

    private void waitFor(String standbys) {
        primary.jdbc()
                .sql("alter system set synchronous_standby_names = '" + standbys + "'")
                .update();
        primary.jdbc().sql("select pg_reload_conf()").query().listOfRows();
    }

    /** The log itself is streamed. */
    private static void copy(Path from, Path to) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(from)) {
            for (Path file : files) {
                String name = file.getFileName().toString();
                if (Files.isDirectory(file)) {
                    copy(file, Files.createDirectory(to.resolve(name)));
                } else if (!NOT_COPIED.contains(name) && !name.matches("[0-9A-F]{24}(?:\\..*)?")) {
                    copyUnlessDropped(file, to.resolve(name));
                }
            }
        }
    }

    private static void copyUnlessDropped(Path from, Path to) throws IOException {
        try {
            Files.copy(from, to);
        } catch (NoSuchFileException dropped) {
            Files.deleteIfExists(to);
        }
    }

    @Override
    public void close() {
        standby.postgres().close();
        primary.postgres().close();
    }
}
