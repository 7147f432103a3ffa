package dev.scorebook.game.http;

import dev.scorebook.commands.WriteHeaders;
import dev.scorebook.game.GameView;
import jakarta.servlet.http.HttpServletResponse;

/** How a route answers with a game. */
public final class GameAnswers {
    private GameAnswers() {}

    public static GameView tagged(GameView game, HttpServletResponse response) {
        WriteHeaders.tag(game.version(), response);
        return game;
    }
}
