package dev.scorebook.competition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.store.events.EventLog;
import org.junit.jupiter.api.Test;

class PointsPreviewTest extends InALeague {
    @Test
    void aRulingsPreviewSaysWhichPointsMoveAndTheTableKeepsItsPast() {
        String game = "/games/" + bowl().at("/sides/0/lines/0/cells/0/game").asText();
        String before = "?asOf=" + club.server.part(EventLog.class).head();
        String ruling = game + "/disputes/"
                + club.post(game + "/disputes", "{'reason': 'low'}")
                        .ok()
                        .get("id")
                        .asText() + "/ruling";
        String edit = "{'decision': 'upheld', 'reason': 'so', 'edits': [{'replace': 1, 'notation': 'total:171'}]}";
        assertThat(club.post(ruling + "?dryRun=true", edit).ok().get("points").findValuesAsText("text"))
                .containsExactly(
                        "=Pals would have 3 points in round 1, not 2", bo + " would have 0 points in round 1, not 1");

        club.post(ruling, edit).ok();
        assertThat(table("")).containsExactly("=Pals 3", bo + " 0");
        assertThat(table(before)).containsExactly("=Pals 2", bo + " 1");
    }

    @Test
    void aRulingsPreviewSaysWhoChangesPlacesInANight() {
        String night = "/competitions/"
                + club.post(
                                "/competitions",
                                "{'name': 'Night', 'format': 'meet', 'kind': 'bowling', 'startsOn': '1901-01-01', 'rules': {'games': 1},"
                                        + " 'entrants': [{'players': ['" + ann + "']}, {'players': ['" + bo + "']}]}")
                        .ok()
                        .get("id")
                        .asText();
        String game = "/games/"
                + club.post(
                                night + "/fixtures/1.1/lines",
                                "{'lines': [{'entrant': 1, 'scores': [160]}, {'entrant': 2, 'scores': [150]}]}")
                        .ok()
                        .at("/sides/0/lines/0/cells/0/game")
                        .asText();
        String dispute = club.post(game + "/disputes", "{'reason': 'high'}")
                .ok()
                .get("id")
                .asText();

        assertThat(club.post(
                                game + "/disputes/" + dispute + "/ruling?dryRun=true",
                                "{'decision': 'upheld', 'reason': 'so', 'edits': [{'replace': 1, 'notation': 'total:140'}]}")
                        .ok()
                        .get("points")
                        .findValuesAsText("text"))
                .containsExactly(
                        bo + " would have place 1 in Night, not 2", ann + " would have place 2 in Night, not 1");
    }
}
