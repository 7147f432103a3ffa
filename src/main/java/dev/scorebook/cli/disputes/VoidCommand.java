package dev.scorebook.cli.disputes;

import dev.scorebook.cli.Client;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.Sheets;
import dev.scorebook.cli.StoreAction;
import dev.scorebook.game.GameView;
import dev.scorebook.referee.disputes.DisputeBodies;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "void",
        description = "Take a game out of stats and boards, for good. It stays in history.",
        footerHeading = "%nExample:%n",
        footer = "  scorebook void GAME_ID --reason 'A practice game'")
public final class VoidCommand extends StoreAction {
    @Parameters(paramLabel = "GAME", description = "The game's id.")
    String game;

    @Option(
            names = "--reason",
            required = true,
            paramLabel = "TEXT",
            description = "Why. It stays in the game's record.")
    String reason;

    @Override
    protected int run(Client client, Output out) {
        GameView voided = client.post(Client.game(game) + "/void", new DisputeBodies.Voiding(reason), GameView.class);
        out.result(voided, () -> Sheets.lines(voided, out));
        return 0;
    }
}
