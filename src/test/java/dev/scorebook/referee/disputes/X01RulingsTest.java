package dev.scorebook.referee.disputes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameView;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Undos and rulings, where one visit decides what the later ones are. */
class X01RulingsTest {
    private final Club club = Club.shared();
    private final String mina = Club.unique("Mina");
    private final String joon = Club.unique("Joon");

    @Test
    void aCorrectedVisitIsCheckedForABustLikeAnyOther() {
        JsonNode ruled =
                preview(game(4, 1, "2 0"), "{'replace': 1, 'notation': '3'}").ok();
        assertThat(ruled.at("/seats/0/score").asInt()).isEqualTo(4);
        assertThat(ruled.at("/seats/0/sheet/visits/0/bust").asBoolean()).isTrue();
    }

    @Test
    void theVisitThatWonALegCanBeUndoneOnceTheNextLegHasBegun() {
        GameView game = game(100, 2, "60 45 40@2 26");
        club.post(Club.path(game) + "/undo", null).ok();
        JsonNode undone = club.post(Club.path(game) + "/undo", null).ok();
        assertThat(undone.findValuesAsText("score")).containsExactly("40", "55");
        assertThat(undone.findValuesAsText("legs"))
                .as("the option, and then each seat's")
                .containsExactly("2", "0", "0");
        assertThat(undone.get("next").asInt()).isZero();
    }

    @Test
    void thePreviewAndTheTrailSayWhenALaterVisitBecomesABust() {
        GameView game = game(201, 1, "100 45 60 45");
        String id = game.id().toString();
        Ran.atTheClub("dispute", id, "--reason", "It was 140").ok();
        String bust = mina + ", leg 1, visit 2: 60 is now a bust";
        assertThat(Ran.atTheClub("rule", id, "--uphold", "--replace", "1=140", "--reason", "Seen", "--dry-run")
                        .ok())
                .containsSubsequence("60 →  41", "After", "BUST →  61", bust, "Nothing was stored");
        Ran.atTheClub("rule", id, "--uphold", "--replace", "1=140", "--reason", "Seen")
                .ok();
        assertThat(Ran.atTheClub("audit", id).ok()).contains(bust, "intact");
    }

    @Test
    void aLegThatEndsSoonerTakesNoneOfItsLaterMovesIntoTheNext() {
        GameView game = game(100, 2, "20 45 D20 MISS MISS 15");
        String sooner = "{'replace': 1, 'notation': '60'}";
        assertThat(preview(game, sooner).problem())
                .isEqualTo(
                        "422 illegal_move: move 4 (MISS) would no longer be legal: it belongs to leg 1, which is already over");
        assertThat(preview(game, sooner + ", {'remove': 4}, {'remove': 5}").problem())
                .as("though the next leg does begin with that player")
                .contains("move 6 (15)", "leg 1");
        assertThat(preview(game, sooner + ", {'remove': 4}, {'remove': 5}, {'remove': 6}")
                        .ok()
                        .get("consequences"))
                .extracting(JsonNode::asText)
                .containsExactly(mina + ", leg 1, visit 2, dart 1: D20 is now the finish of the leg");
    }

    @Test
    void aLegThatNoLongerEndsTakesNoMovesFromTheNext() {
        assertThat(preview(game(100, 2, "60 45 40@2 26"), "{'replace': 1, 'notation': '55'}")
                        .problem())
                .contains("move 4 (26)", "it belongs to leg 2, and leg 1 is not over");
    }

    @Test
    void aFinishThatFallsShortReopensTheGame() {
        JsonNode ruled = preview(game(100, 1, "60 45 40@2"), "{'replace': 1, 'notation': '55'}")
                .ok();
        assertThat(ruled.get("status").asText()).isEqualTo("playing");
        assertThat(ruled.at("/consequences/0").asText()).endsWith("40 is no longer the finish of the leg");
    }

    @Test
    void noDartMovesIntoAnotherPlayersHand() {
        GameView game = game(50, 1, "S20 S1 S1 S5");
        assertThat(preview(game, "{'replace': 1, 'notation': 'T20'}").problem())
                .contains("move 2 (S1)", "it is seat 1's turn, not seat 0's");
        preview(game, "{'replace': 1, 'notation': 'T20'}, {'remove': 2}, {'remove': 3}")
                .ok();
        assertThat(preview(club.play("cricket", "T20 S20 S1 T19", null, mina, joon), "{'remove': 2}")
                        .problem())
                .contains("move 4 (T19)", "it is seat 0's turn, not seat 1's");
    }

    private GameView game(int start, int legs, String notation) {
        return club.play("x01", Map.of("start", start, "legs", legs), notation, null, List.of(mina, joon));
    }

    private Club.Reply preview(GameView game, String edits) {
        String dispute = club.post(Club.path(game) + "/disputes", "{'reason': 'Wrong'}")
                .ok()
                .get("id")
                .asText();
        return club.post(
                Club.path(game) + "/disputes/" + dispute + "/ruling?dryRun=true",
                "{'decision': 'upheld', 'reason': 'Seen', 'edits': [" + edits + "]}");
    }
}
