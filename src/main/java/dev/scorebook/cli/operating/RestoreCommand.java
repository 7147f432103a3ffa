package dev.scorebook.cli.operating;

import dev.scorebook.cli.Action;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.Store;
import dev.scorebook.files.backup.BackupFile;
import dev.scorebook.files.backup.Restore;
import dev.scorebook.rules.Refusal;
import dev.scorebook.server.Server;
import dev.scorebook.server.Settings;
import dev.scorebook.store.Database;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description =
                "Put a backup into an empty store, check every chain, and rebuild. No server may be running on it.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook restore club.backup --data ./new-club",
            "  scorebook restore club.backup --db 'jdbc:postgresql://localhost/scorebook?user=scorebook'"
        })
public final class RestoreCommand extends Action {
    @Parameters(paramLabel = "FILE", description = "What scorebook backup wrote.")
    Path file;

    @Option(names = "--keep-broken", description = "Go on although some games' chains are broken, and list them.")
    boolean keepBroken;

    @Mixin
    Store store;

    private record Done(long games, long events, long players, List<UUID> brokenGames) {}

    @Override
    protected int run(Output out) {
        if (store.remote(out.shell()).isPresent()) {
            throw Refusal.badRequest(
                    "restore takes --data or --db, never a server", "restore는 서버가 아니라 --data나 --db로 씁니다");
        }
        BackupFile.Contents contents = BackupFile.check(file);
        out.note(out.say(
                "Restoring {0} events, as of {1}…", "{1} 기준 이벤트 {0}개를 복원하는 중…", contents.events(), contents.madeAt()));
        Settings settings = store.ownServer(out.shell());
        Restore restore = new Restore(
                file,
                file.toString(),
                false,
                settings.folder(),
                keepBroken,
                settings.folderServesAnother(),
                settings.signingKey());
        AtomicReference<Restore.Restored> outcome = new AtomicReference<>();
        Server.start(settings, database -> {
                    outcome.set(run(restore, database));
                    out.note(out.say(
                            "It is stored. Rebuilding; if this is cut off, the next start does it…",
                            "저장했습니다. 다시 만드는 중입니다. 중간에 끊기면 다음에 시작할 때 이어집니다…"));
                })
                .close();
        Restore.Restored restored = Objects.requireNonNull(outcome.get());
        out.result(
                new Done(restored.games(), contents.events(), contents.players(), restored.brokenGames()),
                () -> Stream.concat(
                                restored.brokenGames().stream()
                                        .map(game -> out.say(
                                                "The chain of game {0} is broken.", "게임 {0}의 기록이 깨져 있습니다.", game)),
                                Stream.of(out.say(
                                        "Restored {0} games and {1} players, with {2} broken chains. Start it with: scorebook serve{3}",
                                        "게임 {0}개와 선수 {1}명을 복원했습니다 (깨진 기록 {2}개). 실행: scorebook serve{3}",
                                        restored.games(),
                                        contents.players(),
                                        restored.brokenGames().size(),
                                        store.flags())))
                        .toList());
        return 0;
    }

    private static Restore.Restored run(Restore restore, Database database) {
        try {
            return restore.into(database);
        } catch (Refusal refusal) {
            throw Restore.KEEP_BROKEN.equals(refusal.field())
                    ? Refusal.Code.CONFLICT.because(
                            "{0}. --keep-broken restores it all the same",
                            "{0}. --keep-broken을 붙이면 그대로 복원합니다", refusal.detail())
                    : refusal;
        }
    }
}
