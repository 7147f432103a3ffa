package dev.scorebook.cli.disputes;

import dev.scorebook.cli.Client;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.StoreAction;
import picocli.CommandLine.Command;

@Command(
        name = "key",
        description = "Print the public key that the server's receipts are checked with.",
        footerHeading = "%nExample:%n",
        footer = "  scorebook key > club.pem")
public final class KeyCommand extends StoreAction {
    private record Key(String pem) {}

    @Override
    protected int run(Client client, Output out) {
        Key key = new Key(client.text("GET", "/key", null));
        out.result(key, () -> key.pem().lines().toList());
        return 0;
    }
}
