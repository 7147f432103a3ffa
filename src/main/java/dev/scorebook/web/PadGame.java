package dev.scorebook.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.club.players.Player;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Scorecard;
import java.util.List;
import java.util.UUID;

/** All that the rules in a browser need to play a stored game again. {@code rules.js} has the same types. */
public record PadGame(Setup setup, List<Move> moves) {
    /** @param rules the version that the game began under */
    public record Setup(UUID id, String kind, int rules, JsonNode options, List<Player.Tag> players) {}

    public record Move(int seat, String notation) {}

    public static PadGame of(Scorecard card, GameView game) {
        return new PadGame(
                new Setup(
                        game.id(),
                        game.kind(),
                        card.rules().version(),
                        game.options(),
                        game.seats().stream().map(GameView.Seat::player).toList()),
                card.timeline().moves().stream()
                        .map(step -> new Move(step.move().seat(), step.notation()))
                        .toList());
    }
}
