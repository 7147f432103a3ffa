package dev.scorebook.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that narrow stats and boards. */
public final class Filter {
    @Mixin
    DateRange days;

    @Option(names = "--language", paramLabel = "ko|en", description = "Only typing in this language.")
    @Nullable
    String language;

    @Option(names = "--mode", paramLabel = "word|short|long", description = "Only typing of this mode.")
    @Nullable
    String mode;

    @Option(names = "--start", paramLabel = "N", description = "Only X01 from this start, such as 501.")
    @Nullable
    Integer start;

    @Option(names = "--seconds", paramLabel = "N", description = "Only timed typing tests of this length.")
    @Nullable
    Integer seconds;

    Optional<String> chosen(String facet) {
        return Optional.ofNullable(
                switch (facet) {
                    case "language" -> language;
                    case "mode" -> mode;
                    default -> null;
                });
    }

    public String narrow(String path, Client client) {
        return days.narrow(
                Client.query(path, "language", language, "mode", mode, "start", start, "seconds", seconds), client);
    }
}
