package dev.scorebook.files.backup;

import dev.scorebook.Club;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.SigningKey;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** A store as a release left it: that release's migrations and no more, with the rows and the key of its backup. */
final class ReleasedStore {
    private ReleasedStore() {}

    static Settings of(Path release, Path folder) throws IOException, SQLException {
        Settings store = Settings.local(new DataFolder(folder), Club.shared().newDatabase(), Map.of());
        try (BackupFile file = BackupFile.open(release.resolve("club.backup"));
                Connection connection = DriverManager.getConnection(store.db() + "&currentSchema=scorebook_store")) {
            BackupFile.Header header = file.header();
            Flyway.configure()
                    .dataSource(store.db(), null, null)
                    .schemas("scorebook_store")
                    .locations("classpath:db")
                    .target(String.valueOf(header.schema()))
                    .load()
                    .migrate();
            for (BackupFile.Section section = file.section(); section != null; section = file.section()) {
                Restore.load(file, section, connection);
            }
            Restore.numberOn(JdbcClient.create(new SingleConnectionDataSource(connection, true)));
            store.folder().write(SigningKey.FILE, header.signingKey());
        }
        return store;
    }
}
