package dev.scorebook.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that asks for an answer as it once was. */
public final class Past {
    @Option(
            names = "--as-of",
            paramLabel = "WHEN",
            description = "As it stood then: a date, a time such as 2026-03-01T19:00, or an event's position.")
    @Nullable
    String asOf;

    public String narrow(String path) {
        return Client.query(path, "asOf", asOf);
    }
}
