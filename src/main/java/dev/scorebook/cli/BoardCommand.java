package dev.scorebook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.query.boards.Boards;
import java.net.URLEncoder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "board",
        description = "Make or remove a leaderboard of your own.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {BoardCommand.Add.class, BoardCommand.Remove.class},
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook board add spares --kind bowling --stat spareRate --min-games 6",
            "  scorebook board remove spares"
        })
final class BoardCommand {
    private BoardCommand() {}

    @Command(name = "add", description = "Rank players by any stat of a kind, over all past games.")
    static final class Add extends StoreAction {
        @Parameters(paramLabel = "ID", description = "Its name in commands and addresses.")
        String id;

        @Option(names = "--kind", required = true, paramLabel = "KIND", description = "The kind of game.")
        String kind;

        @Option(names = "--stat", required = true, paramLabel = "STAT", description = "A field of stats --json.")
        String stat;

        @Option(names = "--order", paramLabel = "desc|asc", description = "Default: desc, the highest first.")
        @Nullable
        String order;

        @Option(names = "--min-games", paramLabel = "N", description = "Default: 1.")
        @Nullable
        Integer minGames;

        @Override
        protected int run(Client client, Output out) {
            out.result(
                    client.post(
                            "/leaderboards",
                            new Boards.NewBoard(id, kind, stat, order, minGames),
                            Boards.Listing.class),
                    () -> List.of(out.say(
                            "Made. See it with: scorebook leaderboard {0}",
                            "만들었습니다. 보려면: scorebook leaderboard {0}", id)));
            return 0;
        }
    }

    @Command(name = "remove", description = "Remove a board that was made here.")
    static final class Remove extends StoreAction {
        @Parameters(paramLabel = "ID", description = "Its name.")
        String id;

        @Override
        protected int run(Client client, Output out) {
            client.text("DELETE", "/leaderboards/" + URLEncoder.encode(id, UTF_8), null);
            out.done(out.say("Removed.", "삭제했습니다."));
            return 0;
        }
    }
}
