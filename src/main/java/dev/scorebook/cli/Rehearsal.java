package dev.scorebook.cli;

import dev.scorebook.server.Server;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.io.IOException;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/**
 * Runs a server and a few commands on a throwaway folder. The launcher has Java archive the classes that this loads, so
 * that later starts only map them.
 */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        DataFolder folder = DataFolder.temporary();
        Shell shell = new Shell(
                System.in,
                System.out,
                System.err,
                Map.of("SCOREBOOK_DATA", folder.path().toString()));
        Scorebook.run(shell, "record", "bowling", "X 7/ 9- X -8 8/ -6 X X X81", "--player", "Mina");
        try (Server server = Server.start(Settings.local(folder, null, Map.of()))) {
            server.firstRunLink();
            Scorebook.run(shell, "history", "Mina");
            Scorebook.run(shell, "stats", "Mina");
            Scorebook.run(shell, "leaderboard", "bowling-high", "--json");
        } finally {
            FileSystemUtils.deleteRecursively(folder.path());
        }
        System.exit(0);
    }
}
