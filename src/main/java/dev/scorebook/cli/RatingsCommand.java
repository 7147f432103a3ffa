package dev.scorebook.cli;

import dev.scorebook.api.Page;
import dev.scorebook.club.players.Player;
import dev.scorebook.query.ratings.Ratings;
import dev.scorebook.rules.Figures;
import dev.scorebook.rules.Kinds;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "ratings",
        description = "List a player's rating after each game, newest first.",
        footerHeading = "%nExamples:%n",
        footer = {"  scorebook ratings Mina --kind x01 --limit 10", "  scorebook leaderboard x01-rating"})
final class RatingsCommand extends StoreAction {
    @Parameters(paramLabel = "PLAYER", description = "A name or an id.")
    String player;

    @Option(names = "--kind", required = true, paramLabel = "KIND", description = "Such as bowling or x01.")
    String kind;

    @Option(names = "--group", paramLabel = "GROUP", description = "Rate this group's games alone.")
    @Nullable
    String group;

    @Option(names = "--limit", paramLabel = "N", description = "At most this many (default: all).")
    int limit = Integer.MAX_VALUE;

    @Override
    protected int run(Client client, Output out) {
        Player found = client.player(player);
        Page<Ratings.Entry> games = client.list(
                Client.query(
                        "/players/" + found.id() + "/ratings/"
                                + Kinds.named(kind).kind(),
                        "group",
                        client.groupId(group),
                        "fresh",
                        true),
                Ratings.Entry.class,
                limit);
        out.result(games, () -> {
            if (games.items().isEmpty()) {
                return List.of(out.say(
                        "{0} has finished no such game against anyone.",
                        "{0} 선수는 상대가 있는 이 게임을 마친 적이 없습니다.", found.name()));
            }
            DateTimeFormatter times = client.times();
            Grid grid = new Grid("lrrl")
                    .row(
                            out.say("Played", "일시"),
                            out.say("Rating", "레이팅"),
                            out.say("Change", "변동"),
                            out.say("Game", "게임"));
            games.items()
                    .forEach(game -> grid.row(
                            times.format(game.playedAt()), game.value(), Figures.signed(game.change()), game.game()));
            return grid.lines();
        });
        return 0;
    }
}
