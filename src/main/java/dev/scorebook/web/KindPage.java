package dev.scorebook.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.club.players.Player;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import gg.jte.Content;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** How one kind of game looks and is played in a browser. Each is a bean; a kind without one shows its scores. */
public interface KindPage {

    /**
     * A game to draw.
     *
     * @param moves for each seat, the replay numbers of its moves; empty where nothing needs them
     * @param play the game itself, where it is at hand
     */
    record Shown(
            GameView game,
            List<List<Integer>> moves,
            @Nullable Play play,
            boolean disputable) {
        public static Shown plain(GameView game) {
            return new Shown(game, List.of(), null, false);
        }

        /** Where to dispute a seat's nth move, if that can be done. */
        public @Nullable String disputeAddress(int seat, int nth) {
            return disputable ? disputeAddress(moves.get(seat).get(nth)) : null;
        }

        /** The same for a move whose number in the replay is known. */
        public @Nullable String disputeAddress(int move) {
            return disputable ? "/games/" + game.id() + "/dispute?move=" + move : null;
        }
    }

    String kind();

    /** A line for the front page; empty for a kind that no menu offers. */
    Optional<Phrase> invitation();

    /** Its name in parts/icon.jte. */
    default String icon() {
        return "target";
    }

    default Content sheet(Visit visit, Shown shown) {
        return Html.part(kind() + "/sheet", visit, shown);
    }

    /** For the head of a finished game's page. A kind that is played in person has its result on its sheet instead. */
    default Highlights highlights(Scorecard card, List<String> names) {
        return Highlights.NONE;
    }

    /** What a scorer or a player uses while the game is on. */
    default Content controls(Visit visit, Scorecard card) {
        return Html.part(kind() + "/pad", visit, card);
    }

    /** Whether its controls play the game itself, so that anyone but its player has to ask for them. */
    default boolean playedInPerson() {
        return false;
    }

    /** Whether its pad runs the rules itself. Any other asks the server at each tap. */
    default boolean scoredInBrowser() {
        return false;
    }

    /** The notation of each key of a pad that asks the server, which tries each one to tell it which are legal. */
    default List<String> keys() {
        return List.of();
    }

    /** Fields for the form that starts a game, each named {@code options.NAME}. */
    default Optional<Content> options(Visit visit) {
        return Optional.empty();
    }

    /** What follows the stats on a player's page. */
    default Optional<Content> breakdown(Visit visit, JsonNode stats) {
        return Optional.empty();
    }

    /** The same, for a kind that offers the player something to do next. */
    default Optional<Content> breakdown(Visit visit, JsonNode stats, Whose whose) {
        return breakdown(visit, stats);
    }

    /**
     * @param facets the values that the stats are narrowed by
     * @param bestGames by board
     */
    record Whose(Player.Tag player, Map<String, String> facets, Map<String, UUID> bestGames) {}

    /** A picture of the answer to a question, for a dimension of its own that is better shown otherwise than as bars. */
    default Optional<Content> picture(Visit visit, InsightChart chart) {
        return Optional.empty();
    }

    /** A replay of its own, in place of the one that steps from move to move. */
    default Optional<Content> replay(Visit visit, Scorecard card) {
        return Optional.empty();
    }

    default Map<String, String> demoOptions(String player) {
        return Map.of();
    }

    /** @param skill from 0 to 1 */
    Call demoCall(Play play, double skill, Random random);
}
