package dev.scorebook.cli.disputes;

import dev.scorebook.cli.Client;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.StoreAction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "receipt",
        description = "Print a finished game's signed receipt, as JSON.",
        footerHeading = "%nExample:%n",
        footer = "  scorebook receipt GAME_ID > receipt.json")
public final class ReceiptCommand extends StoreAction {
    @Parameters(paramLabel = "GAME", description = "The game's id.")
    String game;

    @Override
    protected int run(Client client, Output out) {
        // As it came, since any change to its text values would break the signature.
        out.shell().out().println(client.text("GET", Client.game(game) + "/receipt", null));
        return 0;
    }
}
