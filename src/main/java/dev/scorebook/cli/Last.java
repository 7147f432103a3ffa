package dev.scorebook.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that keeps only the latest games. */
final class Last {
    @Option(
            names = "--last",
            paramLabel = "N",
            description = "Only each player's latest N games, of those that the other flags leave.")
    @Nullable
    Integer games;

    String narrow(String path) {
        return Client.query(path, "last", games);
    }
}
