package dev.scorebook.cli;

import dev.scorebook.club.players.Player;
import dev.scorebook.query.results.History;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "versus",
        description = "Show one player's record against another.",
        footerHeading = "%nExample:%n",
        footer = "  scorebook versus Mina Joon --kind x01")
final class VersusCommand extends StoreAction {
    @Parameters(index = "0", paramLabel = "PLAYER", description = "A name or an id.")
    String player;

    @Parameters(index = "1", paramLabel = "OTHER", description = "Their rival.")
    String other;

    @Option(names = "--kind", paramLabel = "KIND", description = "Only this kind of game.")
    @Nullable
    String kind;

    @Mixin
    DateRange days;

    @Mixin
    Past past;

    @Override
    protected int run(Client client, Output out) {
        Player one = client.player(player);
        Player rival = client.player(other);
        History.Versus record = client.get(
                days.narrow(
                        Client.query(past.narrow("/players/" + one.id() + "/versus/" + rival.id()), "kind", kind),
                        client),
                History.Versus.class);
        out.result(
                record,
                () -> List.of(out.say(
                        "{0} against {1}: played {2}, won {3}, drawn {4}, lost {5}",
                        "{0} 대 {1}: {2}전 {3}승 {4}무 {5}패",
                        one.name(),
                        rival.name(),
                        record.games(),
                        record.wins(),
                        record.draws(),
                        record.losses())));
        return 0;
    }
}
