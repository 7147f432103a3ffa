package dev.scorebook.cli;

import dev.scorebook.api.Page;
import dev.scorebook.club.players.Player;
import dev.scorebook.query.results.History;
import dev.scorebook.rules.Kinds;
import dev.scorebook.web.Words;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "history",
        description = "List a player's games, newest first.",
        footerHeading = "%nExamples:%n",
        footer = {"  scorebook history Mina", "  scorebook history Mina --kind bowling --from 2026-01-01 --limit 10"})
final class HistoryCommand extends StoreAction {
    @Parameters(paramLabel = "PLAYER", description = "A name or an id.")
    String player;

    @Option(names = "--kind", paramLabel = "KIND", description = "Only this kind of game.")
    @Nullable
    String kind;

    @Option(names = "--limit", paramLabel = "N", description = "At most this many (default: all).")
    int limit = Integer.MAX_VALUE;

    @Option(names = "--opponent", paramLabel = "PLAYER", description = "Only games against this player.")
    @Nullable
    String opponent;

    @Mixin
    DateRange days;

    @Mixin
    Past past;

    @Override
    protected int run(Client client, Output out) {
        Player found = client.player(player);
        Page<History.Entry> games = client.list(
                days.narrow(
                        Client.query(
                                past.narrow("/players/" + found.id() + "/games"),
                                "kind",
                                kind,
                                "opponent",
                                client.playerId(opponent)),
                        client),
                History.Entry.class,
                limit);
        out.result(games, () -> {
            if (games.items().isEmpty()) {
                return List.of(out.say("{0} has no such games.", "{0} 선수의 게임이 없습니다.", found.name()));
            }
            DateTimeFormatter times = client.times();
            Grid grid = new Grid("llrlll")
                    .row(
                            out.say("Played", "일시"),
                            out.say("Kind", "종목"),
                            out.say("Result", "결과"),
                            out.say("Against", "상대"),
                            out.say("Status", "상태"),
                            out.say("Game", "게임"));
            for (History.Entry game : games.items()) {
                grid.row(
                        times.format(game.playedAt()),
                        kindOf(game, out),
                        game.headline(),
                        game.opponents().stream()
                                .map(other -> other.player().name() + " " + other.headline())
                                .collect(Collectors.joining(", ")),
                        game.status().title().in(out.language())
                                + (game.won() ? out.say(", won", ", 승리") : "")
                                + (game.disputed() ? out.say(", disputed", ", 이의 제기") : "")
                                + (game.enteredBy().isEmpty()
                                        ? ""
                                        : out.say(
                                                ", entered by {0}",
                                                ", {0} 입력",
                                                game.enteredBy().stream()
                                                        .map(Player.Tag::name)
                                                        .collect(Collectors.joining(", ")))),
                        game.game());
            }
            return grid.lines();
        });
        return 0;
    }

    private static String kindOf(History.Entry game, Output out) {
        String details = Words.details(out.language(), game);
        return Kinds.named(game.kind()).title().in(out.language()) + (details.isEmpty() ? "" : " · " + details);
    }
}
