package dev.scorebook.server;

import dev.scorebook.files.backup.AutomaticBackups;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Database;
import dev.scorebook.store.Migrations;
import dev.scorebook.store.SigningKey;
import dev.scorebook.store.embedded.EmbeddedPostgres;
import java.time.Clock;
import java.util.function.Consumer;

/** Finds a server's database and key, and brings the store up to date. */
record StoreOpening(Settings settings) {
    /** @param first has the database to itself, before the key is read */
    Application.Storage storage(Database database, Consumer<Database> first) {
        DataFolder folder = settings.folder();
        new Migrations(database).run(() -> backUpBeforeUpgrade(database, key()));
        first.accept(database);
        SigningKey key = key();
        if (settings.folderServesAnother()
                && folder.read(Server.DATABASE_FILE).isEmpty()
                && database.keyIds().isEmpty()) {
            throw Refusal.Code.CONFLICT.because(
                    "{0} keeps its games in its own database, and the one in --db or SCOREBOOK_DB is empty. Leave that out, name a new folder with --data, or restore a backup into it first",
                    "{0}의 게임은 내장 데이터베이스에 있고, --db나 SCOREBOOK_DB의 데이터베이스는 비어 있습니다. 그 설정을 빼거나, --data로 새 폴더를 지정하거나, 먼저 백업을 복원하세요",
                    folder.path());
        }
        database.register(key, settings.newKey());
        if (settings.db() != null) {
            folder.write(Server.DATABASE_FILE, Database.addressOf(settings.db()));
        }
        return new Application.Storage(database, key);
    }

    SigningKey key() {
        return settings.signingKey().orElseGet(this::foldersKey);
    }

    private SigningKey foldersKey() {
        DataFolder folder = settings.folder();
        return SigningKey.fromPem(
                folder.readOrCreate(SigningKey.FILE, SigningKey::generatePem),
                folder.resolve(SigningKey.FILE).toString());
    }

    /** A wrong key is refused first: a backup that held it could not be restored. */
    private void backUpBeforeUpgrade(Database database, SigningKey key) {
        database.register(key, settings.newKey());
        try (AutomaticBackups backups =
                new AutomaticBackups(database, key, Clock.systemUTC(), BackupSetup.folder(settings))) {
            backups.beforeUpgrade();
        }
    }

    /** @param onStop is given what to close, in the order of opening */
    Database database(Consumer<Runnable> onStop) {
        Database database = settings.db() != null
                ? new Database(settings.db(), settings.variable("DB_PASSWORD").orElse(null))
                : embedded(onStop);
        onStop.accept(database::close);
        return database;
    }

    /** A forgotten --db must not quietly open another store. */
    private Database embedded(Consumer<Runnable> onStop) {
        DataFolder folder = settings.folder();
        folder.read(Server.DATABASE_FILE).ifPresent(address -> {
            throw Refusal.Code.CONFLICT.because(
                    "{0} keeps its games in {1}; give --db or SCOREBOOK_DB, or delete {2} to use an embedded database",
                    "{0}의 게임은 {1}에 있습니다. --db나 SCOREBOOK_DB를 지정하세요. 내장 데이터베이스를 쓰려면 {2} 파일을 지우세요",
                    folder.path(),
                    address,
                    folder.resolve(Server.DATABASE_FILE));
        });
        EmbeddedPostgres postgres =
                new EmbeddedPostgres(folder, settings.variable("PG_BIN").orElse(null));
        onStop.accept(postgres::close);
        postgres.keepAlive();
        return new Database(postgres.url(), postgres.password());
    }
}
