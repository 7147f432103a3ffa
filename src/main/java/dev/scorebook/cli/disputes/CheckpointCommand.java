package dev.scorebook.cli.disputes;

import dev.scorebook.cli.Client;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.StoreAction;
import picocli.CommandLine.Command;

@Command(
        name = "checkpoint",
        description = "Print a signed checkpoint of the whole book, as JSON. Keep it on another machine.",
        footerHeading = "%nExamples:%n",
        footer = {"  scorebook checkpoint > march.json", "  scorebook audit --all --checkpoint march.json"})
public final class CheckpointCommand extends StoreAction {
    @Override
    protected int run(Client client, Output out) {
        out.shell().out().println(client.text("GET", "/checkpoint", null));
        return 0;
    }
}
