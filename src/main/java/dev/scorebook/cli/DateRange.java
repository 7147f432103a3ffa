package dev.scorebook.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that narrow a query to some days, or to one group. */
final class DateRange {
    @Option(names = "--from", paramLabel = "DATE", description = "The first day, such as 2026-03-01.")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "DATE", description = "The last day.")
    @Nullable
    String to;

    @Option(names = "--group", paramLabel = "GROUP", description = "Only this group's games.")
    @Nullable
    String group;

    /** Also makes the query fresh, as all from the command line are. */
    String narrow(String path, Client client) {
        return Client.query(path, "group", client.groupId(group), "from", from, "to", to, "fresh", true);
    }
}
