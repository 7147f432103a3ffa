package dev.scorebook.competition;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.api.Paging;
import dev.scorebook.rules.Language;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AuditTrailTest extends InALeague {
    @Test
    void eachScoreRulingAndVoidHasThePointsThatItMovedHereAndLater() {
        String game = "/games/" + bowl().at("/sides/0/lines/0/cells/0/game").asText();
        // On averages of 165 and 170, Ann has 35 a game and Bo 30. Each score is a write of its own.
        for (String line : List.of(
                "1, 'scores': [150]", "2, 'scores': [154]", "1, 'scores': [null, 150]", "2, 'scores': [null, 154]")) {
            club.post(league + "/fixtures/2.1/lines", "{'lines': [{'entrant': " + line + "}]}")
                    .ok();
        }
        String dispute = game + "/disputes/"
                + club.post(game + "/disputes", "{'reason': 'low'}")
                        .ok()
                        .get("id")
                        .asText();
        club.post(
                        dispute + "/ruling",
                        "{'decision': 'upheld', 'reason': 'seen', 'edits': [{'replace': 1, 'notation': 'total:171'}]}")
                .ok();
        club.post(lines, "{'lines': [{'entrant': 1, 'scores': [160]}], 'reason': 'not so'}")
                .ok();
        club.post(game + "/void", "{'reason': 'wrong lane'}").ok();

        assertThat(moving(league))
                .containsExactly(
                        "GameLinked: 1.1 [null,null] [2,1]",
                        "GameLinked: 2.1 [null,null] [0,3]",
                        "DisputeOpened low:",
                        "DisputeRuled seen: 1.1 [2,1] [3,0] 2.1 [0,3] [3,0]",
                        "DisputeRuled not so: 1.1 [3,0] [2,1] 2.1 [3,0] [0,3]",
                        "CellsTyped not so:",
                        "GameVoided wrong lane: 1.1 [2,1] [null,null] 2.1 [0,3] [3,0]");
        JsonNode entries = club.get(league + "/audit").ok().get("entries");
        assertThat(entries.findValuesAsText("what"))
                .contains("Round 1, =Pals v " + bo + ", game 1 entered: " + ann + " 160");
        for (JsonNode entry : entries) {
            for (JsonNode effect : entry.get("effects")) {
                assertThat(club.items(league + "/fixtures?asOf=" + entry.get("position")))
                        .filteredOn(fixture -> fixture.get("fixture").equals(effect.get("fixture")))
                        .flatExtracting(fixture -> fixture.findValues("points"))
                        .containsExactlyElementsOf(effect.get("after"));
            }
        }
    }

    @Test
    void aLateBallShowsWhatItMovedAndSoDoesTakingItBack() {
        club.post(lines, "{'lines': [{'entrant': 1, 'scores': [160]}, {'entrant': 2, 'scores': [190, 150]}]}")
                .ok();
        String game = "/games/"
                + club.post(league + "/fixtures/1.1/games", "{'slot': 2}")
                        .ok()
                        .get("id")
                        .asText();
        club.post(
                        league + "/fixtures/2.1/lines",
                        "{'lines': [{'entrant': 1, 'scores': [130, 130]}, {'entrant': 2, 'scores': [150, 150]}]}")
                .ok();
        club.post(game + "/moves", "{'notation': '" + "9-".repeat(10) + "'}").ok();
        club.post(game + "/undo", null).ok();

        assertThat(moving(league))
                .containsExactly(
                        "GameLinked: 2.1 [null,null] [3,0]",
                        "BallRolled: 1.1 [null,null] [0,3] 2.1 [3,0] [0,3]",
                        "MoveUndone: 1.1 [0,3] [null,null] 2.1 [0,3] [3,0]");
    }

    @Test
    void aScoreThatIsVoidedAndTypedAgainIsMarkedAsCorrected() {
        String game = bowl().at("/sides/0/lines/0/cells/0/game").asText();
        club.post("/games/" + game + "/void", "{'reason': 'wrong lane'}").ok();

        assertThat(bowl().findValuesAsText("corrected")).containsExactly("true", "false", "false", "false");
    }

    @Test
    void aLongTrailIsShownInPagesThatLeaveNothingOut() {
        bowl();
        for (int pins = 101; pins <= 105; pins++) {
            club.post(lines, "{'lines': [{'entrant': 1, 'scores': [" + pins + "]}], 'reason': 'take " + pins + "'}")
                    .ok();
        }
        CompetitionAudits audits = club.server.part(CompetitionAudits.class);
        List<String> reasons = new ArrayList<>();
        String cursor = null;
        do {
            var page = audits.trail(
                            Competitions.idOf(league.substring(league.lastIndexOf('/') + 1)),
                            true,
                            new Paging(2, cursor),
                            Language.EN)
                    .items();
            page.items().forEach(item -> reasons.add(item.reason()));
            cursor = page.next();
        } while (cursor != null);

        assertThat(reasons).containsExactly("take 105", "take 104", "take 103", "take 102", "take 101");
    }

    /** The entries that have a reason or moved something. */
    private List<String> moving(String competition) {
        List<String> told = new ArrayList<>();
        for (JsonNode entry : club.get(competition + "/audit").ok().get("entries")) {
            StringBuilder line = new StringBuilder(entry.get("type").asText())
                    .append(
                            entry.get("reason").isNull()
                                    ? ":"
                                    : " " + entry.get("reason").asText() + ":");
            entry.get("effects")
                    .forEach(effect -> line.append(" " + effect.get("fixture").asText() + " " + effect.get("before")
                            + " " + effect.get("after")));
            if (!entry.get("reason").isNull() || !entry.get("effects").isEmpty()) {
                told.add(line.toString());
            }
        }
        return told;
    }
}
