package dev.scorebook.cli;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.query.feed.FeedEvent;
import dev.scorebook.store.Json;
import java.io.PrintStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "events",
        description = "Print every event in stored order, as JSON Lines.",
        footerHeading = "%nExamples:%n",
        footer = {"  scorebook events > book.jsonl", "  scorebook events --after 1200 --follow"})
final class EventsCommand extends StoreAction {
    @Option(names = "--after", paramLabel = "POSITION", description = "Only those after this position (default: 0).")
    long after;

    @Option(names = "--follow", description = "Go on printing new ones, until Ctrl-C.")
    boolean follow;

    @Override
    protected int run(Client client, Output out) {
        PrintStream lines = out.shell().out();
        // checkError flushes, and tells when the reader of a pipe has left.
        for (boolean more = true; more && !lines.checkError(); ) {
            Page<FeedEvent> page =
                    client.page(Client.query("/events", "after", after), FeedEvent.class, Paging.MOST, null);
            for (FeedEvent event : page.items()) {
                lines.println(Json.write(event));
                after = event.position();
            }
            more = page.next() != null || (follow && !Thread.currentThread().isInterrupted());
            if (more && page.items().isEmpty()) {
                Store.pause();
            }
        }
        return 0;
    }
}
