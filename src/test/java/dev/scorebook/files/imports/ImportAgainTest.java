package dev.scorebook.files.imports;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.club.players.Name;
import dev.scorebook.game.GameView;
import dev.scorebook.store.Digests;
import dev.scorebook.web.Visit;
import java.util.List;
import org.junit.jupiter.api.Test;

class ImportAgainTest {
    private final Club club = Club.shared();
    private final String mina = Club.unique("Mina");
    private final String joon = Club.unique("Joon");

    @Test
    void aRowStaysItsPlayersAfterARename() {
        String sheet = totals(mina + ",1927-01-05,150");
        send(sheet);
        String id = id(mina);
        club.send(club.token, "PATCH", "/players/" + id, "{'name': '" + joon + "'}")
                .ok();
        JsonNode again = send(sheet + mina + ",1927-01-12,160\n" + joon + ",1927-01-12,170\n");
        assertThat(counts(again)).isEqualTo("2 new, 1 same, 0 changed");
        assertThat(again.get("newPlayers")).isEmpty();
        assertThat(again.get("notes").toString()).contains("is now called");
        assertThat(scores(id)).containsExactlyInAnyOrder(150, 160, 170);

        club.post("/players", "{'name': '" + mina + "'}").ok();
        assertThat(counts(send(sheet + mina + ",1927-01-19,180\n"))).isEqualTo("1 new, 1 same, 0 changed");
        assertThat(scores(id(mina))).containsExactly(180);
    }

    @Test
    void anErasedNameStaysAwayUntilAnAdminAddsIt() {
        String sheet = totals(mina + ",1961-01-05,150", joon + ",1961-01-05,160");
        send(sheet);
        assertThat(club.send(club.token, "DELETE", "/players/" + id(mina), null).status())
                .isEqualTo(204);
        JsonNode again = send(sheet + mina + ",1961-01-12,170\n(erased),1961-01-12,180\n");
        assertThat(counts(again)).isEqualTo("0 new, 1 same, 0 changed");
        assertThat(again.toString()).doesNotContain(mina).contains("erased: 2, 4", "erased: 5");
        assertThat(club.items("/players?name=" + Visit.encoded(mina))).isEmpty();
        assertThat(club.jdbc()
                        .sql("select string_agg(f::text, ' ') from former_names f")
                        .query(String.class)
                        .single())
                .doesNotContainIgnoringCase(mina)
                .doesNotContain(Digests.hex(Name.of(mina).key()));

        club.post("/players", "{'name': '" + mina + "'}").ok();
        assertThat(counts(send(totals(mina + ",1961-01-12,170")))).isEqualTo("1 new, 0 same, 0 changed");
    }

    @Test
    void aSpacedNameIsJoinedUnlessAPlayerHasIt() {
        club.post("/players", "{'name': '뷁 쀍'}").ok();
        assertThat(send(totals("뷁 쀍,1962-01-05,150", "쀍 뷁,1962-01-05,150")).get("rows"))
                .extracting(row -> row.get("player").asText())
                .containsExactly("뷁 쀍", "쀍뷁");
    }

    @Test
    void fillingInAnEmptyGameAddsOnlyThatGame() {
        String sheet = "player,date,Game 1,Game 2,Game 3\n" + mina + ",1963-01-05,";
        send(sheet + ",150,160");
        JsonNode filled = send(sheet + "150,150,160");
        assertThat(counts(filled)).isEqualTo("1 new, 2 same, 0 changed");
        assertThat(filled.get("alike")).isEmpty();
        assertThat(counts(send(sheet + "150,160,150"))).isEqualTo("0 new, 1 same, 2 changed");
    }

    @Test
    void aChangeWhoseDisputeWasDecidedSaysSo() {
        send(totals(mina + ",1964-01-05,150"));
        String corrected = totals(mina + ",1964-01-05,105");
        JsonNode change = send(corrected).at("/changed/0");
        assertThat(change.has("dispute")).isFalse();
        assertThat(send(corrected).at("/changed/0/dispute").asText()).isEqualTo("open");
        Ran.atTheClub("rule", change.get("game").asText(), "--reject", "--reason", "The sheet is wrong")
                .ok();
        assertThat(send(corrected).at("/changed/0/dispute").asText()).isEqualTo("rejected");
        assertThat(club.items("/games/" + change.get("game").asText() + "/disputes"))
                .hasSize(1);
    }

    @Test
    void anImportIntoTheWrongGroupIsPointedOutVoidedAndMadeAgain() {
        String group = club.post("/groups", "{'name': '" + Club.unique("League") + "'}")
                .ok()
                .get("id")
                .asText();
        GameView live = club.play("bowling", "total:99", "1965-01-12", mina);
        String sheet = totals(mina + ",1965-01-05,150", mina + ",1965-01-12,99");
        JsonNode first = send(sheet, "&alike=store&group=" + group);
        assertThat(first.get("alike").findValuesAsText("game"))
                .containsExactly(live.id().toString());
        JsonNode doubled = send(sheet, "&alike=store");
        assertThat(doubled.get("alike")).hasSize(2);
        send(totals(mina + ",1965-01-19,170"));

        String id = doubled.get("id").asText();
        Ran.atTheClub("imports", "--void", id, "--reason", "No group").ok();
        assertThat(scores(id(mina))).containsExactlyInAnyOrder(99, 99, 150, 170);
        assertThat(club.items("/imports"))
                .filteredOn(entry -> entry.get("id").asText().equals(id))
                .singleElement()
                .asString()
                .contains("\"games\":2", "\"voided\":true", "\"from\":\"1965-01-05\"");
        assertThat(makeVoid(club.token, id).problem()).startsWith("409");
        assertThat(counts(send(sheet, "&alike=store"))).isEqualTo("2 new, 0 same, 0 changed");
        assertThat(send(sheet).get("id").isNull()).isTrue();
        assertThat(club.get("/games/" + first.at("/alike/0/game").asText())
                        .ok()
                        .get("status")
                        .asText())
                .isEqualTo("finished");
    }

    @Test
    void anImportIsVoidedWholeOrNotAtAll() {
        Club.Member referee = club.member("referee");
        String id = send(totals(mina + ",1966-01-05,150", referee.name() + ",1966-01-05,160"))
                .get("id")
                .asText();
        assertThat(makeVoid(referee.token(), id).problem()).startsWith("403");
        String last = club.items("/players/" + referee.id() + "/games?fresh=true")
                .get(0)
                .get("game")
                .asText();
        club.jdbc()
                .sql("alter table events add constraint stuck check (game <> '" + last + "') not valid")
                .update();
        try {
            assertThat(makeVoid(club.token, id).status()).isGreaterThanOrEqualTo(500);
        } finally {
            club.jdbc().sql("alter table events drop constraint stuck").update();
        }
        assertThat(scores(id(mina))).containsExactly(150);

        club.post("/games/" + last + "/void", "{'reason': 'A practice game'}").ok();
        makeVoid(referee.token(), id).ok();
        assertThat(scores(id(mina))).isEmpty();
    }

    @Test
    void aGameThatWasVoidedByItselfStaysADuplicate() {
        String sheet = totals(mina + ",1967-01-05,150");
        send(sheet);
        String game = club.items("/players/" + id(mina) + "/games?fresh=true")
                .get(0)
                .get("game")
                .asText();
        club.post("/games/" + game + "/void", "{'reason': 'A practice game'}").ok();
        assertThat(counts(send(sheet))).isEqualTo("0 new, 1 same, 0 changed");
    }

    @Test
    void aGroupLosesItsHandicapAndIsDeletedOnceItsGamesAreVoid() {
        String name = Club.unique("League");
        String group = Ran.atTheClub("group", "add", name, "--handicap", "90%220", "--json")
                .json()
                .get("id")
                .asText();
        String id = send(totals(mina + ",1968-01-05,150"), "&group=" + group)
                .get("id")
                .asText();
        assertThat(Ran.atTheClub("group", "change", name, "--no-handicap", "--json")
                        .json()
                        .hasNonNull("handicap"))
                .isFalse();
        assertThat(club.send(club.token, "DELETE", "/groups/" + group, null).problem())
                .startsWith("409");
        makeVoid(club.token, id).ok();
        Ran.atTheClub("group", "delete", name).ok();
        assertThat(club.get("/groups/" + group).problem()).startsWith("404");
        String game = club.items("/players/" + id(mina) + "/games?fresh=true")
                .get(0)
                .get("game")
                .asText();
        assertThat(club.get("~/games/" + game).status()).isEqualTo(200);
    }

    @Test
    void aDuplicateOfAVoidedGameIsSaidToStayOut() {
        String sheet = totals(mina + ",1928-01-05,150", joon + ",1928-01-05,160");
        String first = send(sheet).get("id").asText();
        assertThat(send(sheet).get("notes")).isEmpty();
        JsonNode row = club.items("/players/" + id(joon) + "/games?fresh=true").get(0);
        club.post("/games/" + row.get("game").asText() + "/void", "{'reason': 'Not played'}")
                .ok();

        JsonNode again = send(sheet);

        assertThat(counts(again)).isEqualTo("0 new, 2 same, 0 changed");
        assertThat(again.get("notes"))
                .singleElement()
                .extracting(JsonNode::asText)
                .asString()
                .startsWith("some duplicates (1) are games that were voided")
                .endsWith("Their lines: 3");
        makeVoid(club.token, first).ok();
        assertThat(counts(send(sheet))).isEqualTo("2 new, 0 same, 0 changed");
    }

    static String counts(JsonNode report) {
        return report.get("imported") + " new, " + report.get("duplicates") + " same, "
                + report.get("changed").size() + " changed";
    }

    private Club.Reply makeVoid(String token, String id) {
        return club.send(token, "POST", "/imports/" + id + "/void", "{'reason': 'The wrong file'}");
    }

    private static String totals(String... rows) {
        return "player,date,total\n" + String.join("\n", rows) + "\n";
    }

    private JsonNode send(String sheet, String... query) {
        return club.post("/imports?kind=bowling" + String.join("", query), sheet)
                .ok();
    }

    private String id(String name) {
        return club.items("/players?name=" + Visit.encoded(name))
                .get(0)
                .get("id")
                .asText();
    }

    private List<Integer> scores(String player) {
        return club.items("/players/" + player + "/games?fresh=true").stream()
                .filter(game -> game.get("status").asText().equals("finished"))
                .map(game -> game.get("score").asInt())
                .toList();
    }
}
