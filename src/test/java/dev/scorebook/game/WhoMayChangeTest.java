package dev.scorebook.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.club.players.Player;
import dev.scorebook.kinds.Plays;
import dev.scorebook.store.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class WhoMayChangeTest {
    private final Club club = Club.shared();
    private final Club.Member mina = club.member("player");
    private final Club.Member joon = club.member("player");

    @Test
    void aPlayerCannotUndoWhatWasImportedOrWhatARefereeEnteredWhole() {
        club.post("/imports?kind=bowling", "player,date,score\n" + mina.name() + ",1951-01-01,77")
                .ok();
        String imported = "/games/"
                + club.items("/players/" + mina.id() + "/games?fresh=true")
                        .get(0)
                        .get("game")
                        .asText();
        String whole = Club.path(club.play("bowling", Plays.GAME_147, null, mina.name()));
        GameView pasted = club.move(club.play("bowling", null, null, mina.name()), "total:77");
        GameView live = club.move(club.play("bowling", "X".repeat(11), null, mina.name()), "9");

        for (String game : List.of(imported, whole, Club.path(pasted))) {
            assertThat(as(mina, game + "/undo", null).problem()).startsWith("403");
            club.post(game + "/undo", null).ok();
            assertThat(as(mina, game + "/undo", null).problem()).startsWith("403");
        }
        as(mina, Club.path(live) + "/undo", null).ok();
        as(mina, Club.path(Club.view(start(mina, "total:100 total:90"))) + "/undo", null)
                .ok();
        as(joon, Club.path(Club.view(start(mina, "total:100 total:90"))) + "/undo", null)
                .ok();
    }

    @Test
    void aRefereeIsAPlainPlayerWhenSheUndoesInHerOwnGame() {
        Club.Member referee = club.member("referee");
        String sheet = "player,date,score\n" + referee.name() + ",1951-01-02,77";
        as(referee, "/imports?kind=bowling", sheet).ok();
        JsonNode row =
                club.items("/players/" + referee.id() + "/games?fresh=true").get(0);
        String imported = "/games/" + row.get("game").asText();
        String whole = Club.path(club.play("bowling", Plays.GAME_147, null, referee.name()));

        for (String game : List.of(imported, whole)) {
            assertThat(as(referee, game + "/undo", null).problem()).startsWith("403");
            as(club.member("referee"), game + "/undo", null).ok();
        }
        String own = "{'kind': 'bowling', 'players': ['" + referee.name() + "'], 'notation': 'total:77'}";
        as(referee, Club.path(Club.view(as(referee, "/games", own))) + "/undo", null)
                .ok();
    }

    @Test
    void onlyARefereeAbandonsAGameThatARulingReopened() {
        String game = Club.path(club.play("bowling", "X ".repeat(9) + "8 1", null, mina.name()));
        String dispute = club.post(game + "/disputes", "{'reason': 'a spare'}")
                .ok()
                .get("id")
                .asText();
        club.post(
                        game + "/disputes/" + dispute + "/ruling",
                        "{'decision': 'upheld', 'reason': 'so', 'edits': [{'replace': 11, 'notation': '/'}]}")
                .ok();

        assertThat(as(mina, game + "/abandon", null).problem()).startsWith("403");
        club.post(game + "/abandon", null).ok();
    }

    @Test
    void aResultThatAnotherPlayerEnteredSaysSo() {
        GameView game = Club.view(start(mina, "total:200 total:0"));
        GameView refereed = club.play("bowling", "total:200 total:0", null, mina.name(), joon.name());

        assertThat(game.seats())
                .map(GameView.Seat::enteredBy)
                .containsExactly(List.of(), List.of(new Player.Tag(mina.id(), mina.name())));
        assertThat(refereed.seats()).flatMap(GameView.Seat::enteredBy).isEmpty();
        assertThat(club.items("/players/" + joon.id() + "/games?fresh=true"))
                .map(row -> row.get("enteredBy").findValuesAsText("name"))
                .containsExactly(List.of(), List.of(mina.name()));
        assertThat(club.items("/games?player=" + joon.id()).get(1))
                .isEqualTo(club.get(Club.path(game)).ok());
        assertThat(Ran.atTheClub("history", joon.name()).ok()).containsOnlyOnce("entered by " + mina.name());
        for (String page : List.of("/players/" + joon.id(), Club.path(game))) {
            assertThat(club.get("~" + page).text()).as(page).containsOnlyOnce("entered by " + mina.name());
        }
    }

    private Club.Reply start(Club.Member by, String notation) {
        return as(
                by,
                "/games",
                Json.write(new GameBodies.NewGame(
                        "bowling", List.of(mina.name(), joon.name()), null, null, notation, null)));
    }

    private Club.Reply as(Club.Member member, String path, String body) {
        return club.send(member.token(), "POST", path, body);
    }
}
