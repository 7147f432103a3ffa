package dev.scorebook.referee.inbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InboxTest {
    private final Club club = Club.shared();
    private final Club.Member mina = club.member("player");
    private final Club.Member joon = club.member("player");

    @Test
    void aRulingTellsThePlacesThatItMovedAndStaysReadThroughARebuild() {
        String meet = "/competitions/"
                + club.post(
                                "/competitions",
                                "{'name': '%s', 'format': 'meet', 'kind': 'bowling', 'startsOn': '1915-01-02', 'entrants': [{'players': ['%s']}, {'players': ['%s']}]}"
                                        .formatted(Club.unique("Cup"), mina.name(), joon.name()))
                        .ok()
                        .get("id")
                        .asText();
        club.post(
                        meet + "/fixtures/1.1/lines",
                        "{'lines': [{'entrant': 1, 'scores': [140]}, {'entrant': 2, 'scores': [150]}]}")
                .ok();
        String game = "/games/"
                + club.items("/games?fresh=true&player=" + mina.id())
                        .get(0)
                        .get("id")
                        .asText();
        String dispute = club.send(mina.token(), "POST", game + "/disputes", "{'reason': 'Miscounted'}")
                .ok()
                .get("id")
                .asText();
        assertThat(inbox(mina)).isEmpty();
        club.post(
                        game + "/disputes/" + dispute + "/ruling",
                        "{'decision': 'upheld', 'reason': 'Seen on video', 'edits': [{'replace': 1, 'notation': 'total:160'}]}")
                .ok();
        JsonNode ruled = inbox(mina).get(0);
        assertThat(ruled.get("text").asText())
                .contains(
                        "Seen on video",
                        mina.name() + " 140",
                        mina.name() + " 160",
                        mina.name() + " went from place 2 to 1");
        assertThat(inbox(joon)).isEmpty();

        assertThat(read(mina, Long.MAX_VALUE).status()).isEqualTo(409);
        assertThat(read(mina, -1).status()).isEqualTo(400);
        assertThat(read(mina, ruled.get("position").asLong()).status()).isEqualTo(204);
        assertThat(read(mina, 0).status()).isEqualTo(204);
        club.post(game + "/void", "{'reason': 'Only practice'}").ok();
        club.assertThatARebuildChangesNothing();
        assertThat(inbox(mina))
                .extracting(item -> item.get("type").asText() + " " + item.get("read"))
                .containsExactly("voided false", "ruled true");
    }

    @Test
    void onlyAGameThatAnotherEnteredAtOnceIsAnItemAndItFollowsAnUndoAndAMerge() {
        String kept = start("bowling");
        Stream.of("total:100", "X X", "X ".repeat(10))
                .forEach(notation -> byMina(kept + "/moves", "{'notation': '%s'}".formatted(notation)));
        assertThat(inbox(joon)).isEmpty();

        String typed = start("bowling");
        byMina(typed + "/moves", "{'notation': 'total:147 total:123'}");
        assertThat(inbox(joon)).singleElement().asString().contains("entered", mina.name(), joon.name() + " 123");
        club.post(typed + "/undo", null).ok();
        assertThat(inbox(joon)).isEmpty();
        byMina(typed + "/moves", "{'notation': 'total:132'}");
        assertThat(inbox(joon)).singleElement().asString().contains(joon.name() + " 132");
        byMina(start("x01") + "/moves", "{'notation': '1-0'}");
        assertThat(inbox(mina)).isEmpty();

        Club.Member heir = club.member("player");
        club.post("/players/" + joon.id() + "/merge", "{'into': '%s'}".formatted(heir.id()))
                .ok();
        assertThat(inbox(heir))
                .hasSize(2)
                .allSatisfy(item -> assertThat(item.get("text").asText()).contains(heir.name()));
    }

    private String start(String kind) {
        return "/games/"
                + byMina("/games", "{'kind': '%s', 'players': ['%s', '%s']}".formatted(kind, mina.name(), joon.name()))
                        .get("id")
                        .asText();
    }

    private JsonNode byMina(String path, String body) {
        return club.send(mina.token(), "POST", path, body).ok();
    }

    private Club.Reply read(Club.Member member, long position) {
        return club.send(member.token(), "POST", "/inbox/read", "{'position': %d}".formatted(position));
    }

    private List<JsonNode> inbox(Club.Member member) {
        List<JsonNode> items = new ArrayList<>();
        club.send(member.token(), "GET", "/inbox?fresh=true", null)
                .ok()
                .get("items")
                .forEach(items::add);
        return items;
    }
}
