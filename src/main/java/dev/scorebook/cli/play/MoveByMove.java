package dev.scorebook.cli.play;

import dev.scorebook.cli.Client;
import dev.scorebook.game.GameBodies;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Notation;
import org.jspecify.annotations.Nullable;

/** Keeps score for any kind whose moves are written as notation. */
public final class MoveByMove {
    private final Sitting sitting;
    private final Screen screen;
    private GameView game;

    public MoveByMove(Sitting sitting, GameView game) {
        this.sitting = sitting;
        this.screen = sitting.screen();
        this.game = game;
    }

    public void run() {
        screen.print(screen.say(
                "Type a move or several, then Enter. u undoes, q stops for now, abandon gives the game up.",
                "기록을 입력하고 Enter를 누르세요. u는 되돌리기, q는 나중에 이어 하기, abandon은 게임 중단입니다."));
        sitting.draw(game);
        boolean goingOn = true;
        while (goingOn) {
            goingOn = takeEntry() && (game.status() == Status.PLAYING || game.status() == Status.FINISHED);
        }
        screen.print(screen.say("Recorded as game {0}", "게임 {0}(으)로 기록했습니다", game.id()));
    }

    /** False once a finished game has been accepted as it stands. */
    private boolean takeEntry() {
        Integer up = game.next();
        String typed = screen.ask(
                up != null
                        ? game.seats().get(up).player().name() + "> "
                        : screen.say("Enter ends, u undoes> ", "Enter는 끝내기, u는 되돌리기> "));
        // ㅕ and ㅂ are the u and q keys with Korean input left on.
        switch (Notation.plain(typed)) {
            case "U", "UNDO", "ㅕ", "되돌리기" -> send("/undo", null);
            case "Q", "QUIT", "ㅂ" -> throw new Screen.Left();
            case "ABANDON", "중단" -> send("/abandon", null);
            case "" -> {
                return up != null;
            }
            default -> send("/moves", new GameBodies.Moves(typed, null, null));
        }
        return true;
    }

    private void send(String action, @Nullable Object body) {
        sitting.attempt(() -> {
            game = sitting.client().post(Client.game(game.id()) + action, body, GameView.class);
            sitting.draw(game);
        });
    }
}
