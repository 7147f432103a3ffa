package dev.scorebook.files.backup;

import dev.scorebook.club.texts.StarterTexts;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.game.GameStreamType;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Database;
import dev.scorebook.store.KnownRules;
import dev.scorebook.store.SigningKey;
import dev.scorebook.store.events.Chain;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.Head;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.postgresql.PGConnection;
import org.postgresql.copy.PGCopyOutputStream;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Puts a backup into an empty store, in one transaction that commits only once every chain has been checked.
 *
 * @param name what refusals call the file
 * @param byItsAdmin whether the one password that the store may have is that of the person who asks
 * @param keepBroken whether to go on although some chains are broken, as they then were in the store it came from
 * @param folderInUse whether the folder's key is that of another database
 * @param onlyKey the signing key that a setting forces on the server, if any
 */
public record Restore(
        Path path,
        String name,
        boolean byItsAdmin,
        DataFolder folder,
        boolean keepBroken,
        boolean folderInUse,
        Optional<SigningKey> onlyKey) {
    /** The field of a refusal that {@code keepBroken} would lift. */
    public static final String KEEP_BROKEN = "keepBroken";

    /** @param brokenGames of any type of stream */
    public record Restored(long games, List<UUID> brokenGames) {}

    public Restored into(Database database) {
        try (BackupFile file = BackupFile.open(path, name);
                Connection connection = database.connect()) {
            connection.setAutoCommit(false);
            JdbcClient jdbc = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            BackupFile.Header header = file.header();
            if (header.schema() > Tables.schema(jdbc)) {
                throw file.tooNew();
            }
            SigningKey key = SigningKey.fromPem(header.signingKey(), name);
            if (onlyKey.filter(forced -> !forced.id().equals(key.id())).isPresent()) {
                throw Refusal.Code.CONFLICT.because(
                        "SCOREBOOK_SIGNING_KEY is not the backup's key ({0}); unset it to restore",
                        "SCOREBOOK_SIGNING_KEY가 백업의 키({0})와 다릅니다. 이 설정을 지우고 복원하세요", key.id());
            }
            if (folderInUse && otherKeyId(key).isPresent()) {
                throw Refusal.Code.CONFLICT.because(
                        "{0} holds the key of another store; name a new folder with --data",
                        "{0}에는 다른 저장소의 키가 있습니다. --data로 새 폴더를 지정하세요", folder.path());
            }
            List<String> tables =
                    Tables.of(jdbc).stream().map(BackupFile.Section::table).toList();
            // The folder's key is replaced just before the commit. After a kill in between, the store takes either.
            lockUnused(jdbc, tables);
            jdbc.sql("delete from signing_keys").update();
            connection.commit();

            lockUnused(jdbc, tables);
            clear(jdbc, tables);
            for (BackupFile.Section section = file.section(); section != null; section = file.section()) {
                if (!tables.contains(section.table())) {
                    throw file.damaged();
                }
                load(file, section, connection);
            }
            KnownRules.agree(jdbc);
            Restored restored = checkChains(jdbc, key);
            numberOn(jdbc);
            Backups.noteIn(jdbc, header.madeAt());
            Projections.discard(jdbc);
            keep(key);
            connection.commit();
            return restored;
        } catch (SQLException | DataAccessException e) {
            throw Refusal.Code.UNAVAILABLE.because(
                    "nothing was restored: {0}",
                    "아무것도 복원하지 않았습니다: {0}",
                    String.valueOf(NestedExceptionUtils.getMostSpecificCause(e).getMessage())
                            .lines()
                            .findFirst()
                            .orElse(""));
        }
    }

    /** Anything but what a first start leaves, which is one admin and the starter texts. */
    static boolean holdsAnything(JdbcClient jdbc) {
        return jdbc.sql("""
                        select exists (table events) or exists (table groups) or exists (table boards)
                            or (select count(*) from players) > 1 or exists (select from texts where added > ?)""").param(StarterTexts.count()).query(Boolean.class).single();
    }

    private void lockUnused(JdbcClient jdbc, List<String> tables) {
        if (isServed(jdbc)) {
            throw Refusal.Code.CONFLICT.because(
                    "a server is running on this database; stop it first", "이 데이터베이스에서 서버가 실행 중입니다. 먼저 끄세요");
        }
        jdbc.sql("lock table " + String.join(", ", tables) + " in exclusive mode")
                .update();
        boolean hasPassword =
                jdbc.sql("select exists (table passwords)").query(Boolean.class).single();
        if (holdsAnything(jdbc) || (hasPassword && !byItsAdmin)) {
            throw Refusal.Code.CONFLICT.because(
                    "this store is in use, and a backup goes only into an empty one; name a new folder with --data, or a new database with --db",
                    "이미 쓰고 있는 저장소입니다. 백업은 빈 저장소에만 복원할 수 있으니 --data로 새 폴더를, 또는 --db로 새 데이터베이스를 지정하세요");
        }
    }

    /** The session of a server that has just stopped takes a moment to end. */
    private static boolean isServed(JdbcClient jdbc) {
        for (int naps = 0; naps < 20 && Head.isListenedFor(jdbc); naps++) {
            jdbc.sql("select pg_sleep(0.1), pg_stat_clear_snapshot()").query().singleRow();
        }
        return Head.isListenedFor(jdbc);
    }

    private static void clear(JdbcClient jdbc, List<String> tables) {
        for (int last = tables.size() - 1; last >= 0; last--) {
            if (!tables.get(last).equals("events")) {
                jdbc.sql("delete from " + tables.get(last)).update();
            }
        }
    }

    /** Columns go by name, so one that a later migration has added takes its default. */
    static void load(BackupFile file, BackupFile.Section section, Connection connection) throws SQLException {
        PGCopyOutputStream copy = new PGCopyOutputStream(
                connection.unwrap(PGConnection.class),
                "copy " + section.table() + " (" + Tables.columns(section) + ") from stdin");
        for (byte[] row = file.row(); row != null; row = file.row()) {
            try {
                copy.write(row);
            } catch (IOException e) {
                throw new SQLException(e);
            }
        }
        copy.endCopy();
    }

    private Restored checkChains(JdbcClient jdbc, SigningKey key) {
        jdbc.sql("analyze events; set local jit = off").update();
        AtomicLong games = new AtomicLong();
        List<UUID> broken = new ArrayList<>();
        Chain.checkEach(new EventLog(jdbc).ofStreamsAfter(Optional.empty()), key, checked -> {
            games.addAndGet(GameStreamType.GAME.mayOwn(checked.first()) ? 1 : 0);
            checked.broken().ifPresent(fault -> {
                if (!keepBroken) {
                    throw Refusal.Code.CONFLICT
                            .because(
                                    "nothing was restored, because {0}",
                                    "아무것도 복원하지 않았습니다. {0}",
                                    fault.refusal(checked.first()).detail())
                            .about(KEEP_BROKEN);
                }
                broken.add(checked.first().game());
            });
            return true;
        });
        return new Restored(games.get(), broken);
    }

    /** Numbering goes on from the rows that came in. */
    static void numberOn(JdbcClient jdbc) {
        jdbc.sql("""
                        select format('select setval(pg_get_serial_sequence(%1$L, %2$L), max(%2$I)) from %1$I', table_name, column_name)
                        from information_schema.columns where table_schema = current_schema() and is_identity = 'YES'""")
                .query(String.class)
                .list()
                .forEach(sql -> jdbc.sql(sql).query().listOfRows());
    }

    /** The key of the unused store that was here is set aside all the same. */
    private void keep(SigningKey key) {
        otherKeyId(key)
                .ifPresent(id -> folder.write(
                        SigningKey.FILE + "." + id, folder.read(SigningKey.FILE).orElseThrow()));
        folder.write(SigningKey.FILE, key.privatePem().strip());
    }

    private Optional<String> otherKeyId(SigningKey key) {
        return folder.read(SigningKey.FILE)
                .map(pem -> SigningKey.fromPem(
                                pem, folder.resolve(SigningKey.FILE).toString())
                        .id())
                .filter(id -> !id.equals(key.id()));
    }
}
