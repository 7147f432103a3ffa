package dev.scorebook.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say which of a player's games their figures are over. */
final class TheirGames {
    @Option(names = "--opponent", paramLabel = "PLAYER", description = "Only games against this player.")
    @Nullable
    String opponent;

    @Mixin
    Filter filter;

    @Mixin
    Last last;

    @Mixin
    Past past;

    String narrow(String path, Client client) {
        return filter.narrow(
                Client.query(last.narrow(past.narrow(path)), "opponent", client.playerId(opponent)), client);
    }
}
