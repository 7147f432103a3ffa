package dev.scorebook.query.records;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.game.GameBodies;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.Plays;
import dev.scorebook.store.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordsTest {
    private final Club club = Club.shared();
    private final String ann = Club.unique("Ann");
    private final String bo = Club.unique("Bo");

    @Test
    void aRecordGoesToAGamesBestSeatsAndOnlyByBeatingAllPlayedBefore() {
        String group = club.post(
                        "/groups",
                        "{'name': '%s', 'handicap': {'base': 200, 'percent': 100}}".formatted(Club.unique("Tuesday")))
                .ok()
                .get("id")
                .asText();
        bowl("total:160 total:160", "1916-01-03", group);
        GameView middle = bowl("total:120 total:150", "1916-01-02", group);
        bowl("total:100 total:90", "1916-01-01", group);
        bowl("total:160 total:10", "1916-01-04", group);
        String records = "/records?kind=bowling&fresh=true&group=" + group;
        List<JsonNode> wall = club.items(records);
        assertThat(wall)
                .extracting(line -> line.get("board").asText())
                .containsExactly("bowling-high", "bowling-handicap");
        assertThat(wall.get(0).findValuesAsText("value")).containsExactly("160", "160", "150", "100");
        assertThat(wall.get(1).at("/holders/0/value"))
                .isEqualTo(club.items("/leaderboards/bowling-handicap?group=" + group)
                        .get(0)
                        .get("value"));

        long before = club.get("/checkpoint").ok().get("position").asLong();
        club.post(Club.path(middle) + "/void", "{'reason': 'Practice'}").ok();
        assertThat(club.items(records).get(0).findValuesAsText("value")).containsExactly("160", "160", "100");
        assertThat(club.items(records + "&asOf=" + before)).isEqualTo(wall);
    }

    @Test
    void aFirstGameHasFeatsButNoPersonalBestAndABareTotalTellsNoStrikes() {
        String player = Club.player(club.play("bowling", "total:255", "1916-02-01", ann));
        club.play("bowling", Plays.GAME_147, "1916-02-02", ann);
        club.play("bowling", "X ".repeat(12), "1916-02-03", ann);
        assertThat(club.items(player + "/milestones?fresh=true"))
                .extracting(one -> one.get("title").asText() + " " + one.get("value"))
                .containsExactly(
                        "First 300 300",
                        "Personal best 300",
                        "First clean game 1",
                        "Longest strike run: personal best 12",
                        "First 250 255",
                        "First 200 255");
    }

    private GameView bowl(String notation, String day, String group) {
        return Club.view(club.post(
                "/games", Json.write(new GameBodies.NewGame("bowling", List.of(ann, bo), null, day, notation, group))));
    }
}
