package dev.scorebook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.api.Page;
import dev.scorebook.query.boards.Boards;
import dev.scorebook.query.boards.Leaderboards;
import dev.scorebook.rules.Figures;
import java.net.URLEncoder;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "leaderboard",
        description = "Show a leaderboard, or list them.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook leaderboard",
            "  scorebook leaderboard bowling-high --period 2026-03",
            "  scorebook leaderboard bowling-high --as-of 2026-03-31",
            "  scorebook leaderboard bowling-average --around Mina --limit 5"
        })
final class LeaderboardCommand extends StoreAction {
    @Parameters(
            arity = "0..1",
            paramLabel = "BOARD",
            description = "Such as bowling-high. Without it, the boards are listed.")
    @Nullable
    String board;

    @Option(names = "--period", paramLabel = "PERIOD", description = "all, 2026, 2026-03, 2026-W09 or 2026-03-01.")
    @Nullable
    String period;

    @Option(names = "--around", paramLabel = "PLAYER", description = "The rows around this player.")
    @Nullable
    String around;

    @Option(names = "--limit", paramLabel = "N", description = "At most this many rows (default: 50).")
    int limit = 50;

    @Option(
            names = "--min-games",
            paramLabel = "N",
            description = "Only players with this many games (default: the board's own).")
    @Nullable
    Integer minGames;

    @Mixin
    Filter filter;

    @Mixin
    Last last;

    @Mixin
    Past past;

    @Override
    protected int run(Client client, Output out) {
        if (board == null) {
            List<Boards.Listing> boards = client.all("/leaderboards", Boards.Listing.class);
            Grid grid = new Grid("ll");
            boards.forEach(listed -> grid.row(listed.id(), listed.title()));
            out.result(new Page<>(boards, null), grid::lines);
            return 0;
        }
        String address = Client.query(
                "/leaderboards/" + URLEncoder.encode(board, UTF_8),
                "period",
                period,
                "minGames",
                minGames,
                "around",
                client.playerId(around));
        Page<Leaderboards.Row> rows =
                client.list(filter.narrow(last.narrow(past.narrow(address)), client), Leaderboards.Row.class, limit);
        out.result(
                rows,
                () -> rows.items().isEmpty()
                        ? List.of(
                                around == null
                                        ? out.say("Nobody is on this board yet.", "아직 순위에 오른 사람이 없습니다.")
                                        : out.say("{0} is not on this board.", "{0} 선수는 이 순위표에 없습니다.", around))
                        : table(rows.items(), isRate(client), out));
        return 0;
    }

    private boolean isRate(Client client) {
        return client.all("/leaderboards", Boards.Listing.class).stream()
                .anyMatch(listed -> listed.id().equals(board) && listed.rate());
    }

    private static List<String> table(List<Leaderboards.Row> rows, boolean rate, Output out) {
        Grid grid = new Grid("rlrrll")
                .row(
                        out.say("Rank", "순위"),
                        out.say("Player", "선수"),
                        out.say("Value", "기록"),
                        out.say("Games", "게임 수"),
                        rows.get(0).game() == null ? "" : out.say("Best game", "최고 게임"));
        for (Leaderboards.Row row : rows) {
            grid.row(
                    row.rank(),
                    row.player().name(),
                    Figures.of(row.value(), rate),
                    row.games(),
                    Objects.toString(row.game(), ""),
                    row.disputed() ? out.say("disputed", "이의 제기") : "");
        }
        return grid.lines();
    }
}
