package dev.scorebook.cli.play;

import dev.scorebook.cli.Client;
import dev.scorebook.cli.KindView;
import dev.scorebook.cli.Sheets;
import dev.scorebook.game.GameBodies;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Someone at a terminal, and the server that keeps their games.
 *
 * @param storeFlags those that lead another command to the same server
 */
public record Sitting(
        Screen screen,
        Client client,
        String storeFlags,
        @Nullable String group) {

    public GameView start(String kind, List<String> players, Map<String, ?> options) {
        return client.post(
                "/games",
                new GameBodies.NewGame(kind, players, new LinkedHashMap<>(options), null, null, group),
                GameView.class);
    }

    public GameView game(Object id) {
        return client.get(Client.game(id), GameView.class);
    }

    public GameView move(GameView game, GameBodies.Moves moves) {
        return client.post(Client.game(game.id()) + "/moves", moves, GameView.class);
    }

    /** Plays a game in its kind's own way. Whoever leaves before its end is told how to come back. */
    public void play(GameView game) {
        try {
            KindView.of(game.kind()).play(this, game);
        } catch (Screen.Left left) {
            if (game(game.id()).status() == Status.PLAYING) {
                screen.print(
                        "",
                        screen.say(
                                "{0} is saved so far. To go on:",
                                "{0} 게임을 여기까지 저장했습니다. 이어 하려면:",
                                Kinds.named(game.kind()).title()),
                        resumeCommand(game));
            }
            throw left;
        } catch (Refusal refusal) {
            screen.print(
                    "",
                    screen.say(
                            "The game had to stop, and what was entered last was not saved. To go on from what was:",
                            "게임이 멈췄고 마지막 입력은 저장되지 않았습니다. 저장된 곳부터 이어 하려면:"),
                    resumeCommand(game));
            throw refusal;
        }
    }

    private String resumeCommand(GameView game) {
        return "  scorebook play --resume " + game.id() + storeFlags;
    }

    public void draw(GameView game) {
        screen.print("");
        screen.print(Sheets.lines(game, screen.out()));
    }

    /** A refusal is shown, and the sitting goes on. */
    public void attempt(Runnable step) {
        try {
            step.run();
        } catch (Refusal refusal) {
            screen.print(refusal.detail().in(screen.out().language()));
        }
    }
}
