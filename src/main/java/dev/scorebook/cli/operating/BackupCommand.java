package dev.scorebook.cli.operating;

import dev.scorebook.cli.Client;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.StoreAction;
import dev.scorebook.club.players.AdminTokenFile;
import dev.scorebook.files.backup.BackupFile;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Failures;
import dev.scorebook.store.SigningKey;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "backup",
        description = "Write the whole store to one file, also while the server runs. It holds the signing key.",
        footerHeading = "%nExample:%n",
        footer = "  scorebook backup club.backup")
public final class BackupCommand extends StoreAction {
    @Parameters(
            paramLabel = "FILE",
            description = "An earlier backup of this name is replaced, once the new one is whole.")
    Path file;

    private record Written(String file, Instant madeAt, long events, long players) {}

    /** A mistyped name must not cost a file, nor a mistyped folder put an empty backup over a good one. */
    @Override
    protected void check(Output out) {
        if (Files.exists(file) && file.toFile().length() > 0 && !BackupFile.looksLikeOne(file)) {
            throw Refusal.Code.CONFLICT.because(
                    "{0} exists and is not a backup; choose another name",
                    "{0}은(는) 이미 있고 백업 파일이 아닙니다. 다른 이름을 고르세요", file);
        }
        DataFolder folder = store.folder(out.shell());
        if (store.remote(out.shell()).isEmpty()
                && folder.read(AdminTokenFile.NAME)
                        .or(() -> folder.read(SigningKey.FILE))
                        .isEmpty()) {
            throw Refusal.Code.NOT_FOUND.because(
                    "there is no store in {0}; name its folder with --data",
                    "{0}에는 저장소가 없습니다. --data로 폴더를 지정하세요", folder.path());
        }
    }

    @Override
    protected int run(Client client, Output out) {
        try {
            // A temporary file is for its owner alone from the start.
            Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), "scorebook", ".part");
            draft.toFile().deleteOnExit();
            try (InputStream in = client.download("POST", "/admin/backup");
                    FileOutputStream to = new FileOutputStream(draft.toFile())) {
                in.transferTo(to);
                to.getFD().sync();
            } catch (IOException | Refusal e) {
                Files.delete(draft);
                throw e;
            }
            BackupFile.Contents contents = BackupFile.check(draft);
            if (eventsInEarlier() > contents.events()) {
                throw Refusal.Code.CONFLICT.because(
                        "{0} holds more events than this store does, so it is another store's; choose another name",
                        "{0}에는 이 저장소보다 이벤트가 많습니다. 다른 저장소의 백업이니 다른 이름을 고르세요", file);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            out.result(
                    new Written(file.toString(), contents.madeAt(), contents.events(), contents.players()),
                    () -> List.of(out.say(
                            "Wrote {0}: {1} events and {2} players. It holds the signing key, so keep it private.",
                            "{0}에 저장했습니다: 이벤트 {1}개, 선수 {2}명. 서명 키가 들어 있으니 안전하게 보관하세요.",
                            file,
                            contents.events(),
                            contents.players())));
            return 0;
        } catch (IOException e) {
            throw Failures.cannotUse(file, e);
        }
    }

    private long eventsInEarlier() {
        try {
            return BackupFile.check(file).events();
        } catch (Refusal missingOrDamaged) {
            return 0;
        }
    }
}
