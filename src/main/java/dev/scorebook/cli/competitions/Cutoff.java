package dev.scorebook.cli.competitions;

import dev.scorebook.cli.Client;
import dev.scorebook.cli.Past;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that stop a competition's figures at a round or at a moment. */
final class Cutoff {
    @Option(names = "--round", paramLabel = "N", description = "Up to this round.")
    @Nullable
    Integer round;

    @Mixin
    Past past;

    String narrow(String path) {
        return past.narrow(Client.query(path, "round", round));
    }
}
