package dev.scorebook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.query.boards.Boards;
import dev.scorebook.query.boards.NewBoard;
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
            "  scorebook board add 200s --kind bowling --formula 'count(score >= 200)'",
            "  scorebook board remove spares"
        })
final class BoardCommand {
    private BoardCommand() {}

    @Command(name = "add", description = "Rank players by a stat or a formula, over all past games.")
    static final class Add extends StoreAction {
        @Parameters(paramLabel = "ID", description = "Its name in commands and addresses.")
        String id;

        @Option(names = "--kind", required = true, paramLabel = "KIND", description = "The kind of game.")
        String kind;

        @Option(names = "--title", paramLabel = "TEXT", description = "What pages call it.")
        @Nullable
        String title;

        @Option(names = "--stat", paramLabel = "STAT", description = "A field of stats --json.")
        @Nullable
        String stat;

        @Option(names = "--formula", paramLabel = "TEXT", description = "In place of a stat, such as 'best - average'.")
        @Nullable
        String formula;

        @Option(names = "--where", paramLabel = "TEXT", description = "Which games count, such as 'score >= 100'.")
        @Nullable
        String where;

        @Option(names = "--last", paramLabel = "N", description = "Only each player's latest N games.")
        @Nullable
        Integer last;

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
                            new NewBoard(id, title, kind, stat, formula, where, last, order, minGames),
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
