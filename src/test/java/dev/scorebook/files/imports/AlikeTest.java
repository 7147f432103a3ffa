package dev.scorebook.files.imports;

import static dev.scorebook.files.imports.ImportAgainTest.counts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameView;
import dev.scorebook.web.Visit;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rows that may be stored games, and stored games that a sheet has taken back. */
class AlikeTest {
    private static final String DAY = "1971-03-05";
    private static final String NEXT = "1971-03-12";

    private final Club club = Club.shared();
    private final String mina = Club.unique("Mina");
    private final String mnia = Club.unique("Mnia");
    private final String joon = Club.unique("Joon");
    private final String group = club.post("/groups", "{'name': '" + Club.unique("League") + "'}")
            .ok()
            .get("id")
            .asText();

    @Test
    void aCorrectedNameStoresNothingUntilItIsAnsweredAndIsAskedAboutOnce() {
        send(night(mnia, DAY, "171,182,"));
        String corrected = night(mina, DAY, "171,182,") + row(joon, DAY, "150,,");

        Club.Reply refused = post(corrected, "");
        assertThat(refused.problem()).startsWith("422 ambiguous").contains("--alike");
        assertThat(alike(refused.json())).containsExactly("2 name " + mnia, "2 name " + mnia);
        assertThat(club.items("/players?name=" + Visit.encoded(joon))).isEmpty();

        assertThat(counts(send(corrected, "&alike=skip"))).isEqualTo("1 new, 0 same, 0 changed");
        assertThat(counts(send(corrected + row(mina, NEXT, "120,130,")))).isEqualTo("2 new, 3 same, 0 changed");
        assertThat(counts(send(corrected.replace("182", "128")))).isEqualTo("0 new, 2 same, 1 changed");
        assertThat(scores(mina)).containsExactly(120, 130);
    }

    @Test
    void aNameThatIsCorrectedAsAGameIsAddedStillAsks() {
        send(night(mnia, DAY, "171,182,"));

        assertThat(counts(send(night(mina, DAY, "171,182,193"), "&alike=skip"))).isEqualTo("1 new, 0 same, 0 changed");
    }

    @Test
    void aSkippedRowIsStoredOnceItsGameIsVoid() {
        String id = send(night(mina, DAY, "171,182,")).get("id").asText();
        String corrected = night(mina, NEXT, "171,182,");
        assertThat(alike(send(corrected, "&alike=skip"))).containsOnly("2 date " + mina);

        club.post("/imports/" + id + "/void", "{'reason': 'The wrong date'}").ok();

        assertThat(counts(send(corrected))).isEqualTo("2 new, 0 same, 0 changed");
    }

    @Test
    void realScoresThatReplaceLastWeeksInACopiedSheetAreNewGames() {
        send(night(mina, DAY, "171,182,"));
        send(night(mina, NEXT, "171,182,"), "&alike=skip");

        assertThat(counts(send(night(mina, NEXT, "140,150,")))).isEqualTo("2 new, 0 same, 0 changed");
    }

    @Test
    void aLiveGameStandsForOneRowOnly() {
        club.play("bowling", "total:150", DAY, mina);
        String sheet = night(mina, DAY, "150,150,");

        assertThat(alike(send(sheet, "&alike=skip"))).containsExactly("2 live " + mina);
        assertThat(counts(send(sheet))).isEqualTo("0 new, 2 same, 0 changed");
        assertThat(scores(mina)).containsExactly(150, 150);
    }

    @Test
    void legsThatAreAllWonAreNotAlikeUnlessTheirVisitsAre() {
        String legs = "player,date,notation\n%1$s,%2$s,start=101 61 40\n%1$s,%2$s,start=101 %3$s\n";
        String x01 = "/imports?kind=x01&group=" + group;
        club.post(x01, legs.formatted(mina, DAY, "81 20")).ok();

        assertThat(club.post(x01, legs.formatted(mina, NEXT, "69 32")).ok().get("alike"))
                .isEmpty();
        assertThat(club.post(x01, legs.formatted(mina, "1971-03-19", "81 20")).problem())
                .startsWith("422 ambiguous");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"171,182,|193", "171,a150,193|182", ",,abs|171 182 193"})
    void aScoreTakenOutIsDroppedAndDisputedOnce(String left, String gone) {
        send(night(mina, DAY, "171,182,193"));

        JsonNode first = send(night(mina, DAY, left));
        JsonNode again = send(night(mina, DAY, left));

        assertThat(dropped(first)).isEqualTo(gone);
        assertThat(again.at("/dropped/0/dispute").asText()).isEqualTo("open");
        assertThat(club.items("/games/" + first.at("/dropped/0/game").asText() + "/disputes"))
                .hasSize(1);
    }

    @Test
    void aRowDeletedFromTheMiddleDropsItsOwnGame() {
        String row = mina + "," + DAY + ",";
        send("player,date,total\n" + row + "171\n" + row + "182\n" + row + "193\n");

        JsonNode report = send("player,date,total\n" + row + "171\n" + row + "193\n");

        assertThat(counts(report)).isEqualTo("0 new, 2 same, 0 changed");
        assertThat(dropped(report)).isEqualTo("182");
    }

    @Test
    void aRowThatCannotBeReadDropsNothing() {
        send(night(mina, DAY, "171,182,193") + row(mina, DAY, "110,,"));

        assertThat(dropped(send(night(mina, DAY, "171,#N/A,193") + row(mina, DAY, "110,,"), "&skipInvalid=true")))
                .isEmpty();
        assertThat(dropped(send(night(mina, DAY, "171,182,193") + row(mina, "soon", "110,,"), "&skipInvalid=true")))
                .isEmpty();
    }

    @Test
    void twoSheetsOfOneDayDropNoneOfEachOthersGames() {
        String morning = night(mina, DAY, "171,182,");
        String evening = night(mina, DAY, "120,130,140");
        send(morning);
        assertThat(dropped(send(evening, "&asNew=true"))).isEmpty();

        assertThat(dropped(send(morning))).isEmpty();
        assertThat(dropped(send(evening))).isEmpty();
    }

    @Test
    void aMergeNamesItsTwinsFirstAndVoidsThemWhenAsked() {
        send(night(mnia, DAY, "171,182,") + row(mnia, NEXT, "99,,"));
        send(night(mina, DAY, "171,182,"), "&alike=store");

        assertThat(Ran.atTheClub("player", "merge", mnia, mina).err()).contains(DAY + " bowling 171", "--twins void");
        assertThat(scores(mina)).containsExactly(171, 182);
        Ran.atTheClub("player", "merge", mnia, mina, "--twins", "void").ok();

        assertThat(scores(mina)).containsExactly(99, 171, 182);
        JsonNode again = send(night(mina, DAY, "171,182,"));
        assertThat(counts(again) + dropped(again)).isEqualTo("0 new, 2 same, 0 changed");
    }

    @Test
    void aTwinWithOtherPlayersInItIsTheOneThatStays() {
        GameView live = club.play("bowling", "total:171 total:90", DAY, mnia, joon);
        send(night(mina, DAY, "171,,"));

        assertThat(club.items("/players/" + id(mnia) + "/twins?into=" + id(mina)))
                .extracting(twin -> twin.get("kept").asText())
                .containsExactly(live.id().toString());
    }

    @Test
    void aRefereeCannotVoidTheirOwnGameAsATwinAndThenNothingIsMerged() {
        Club.Member referee = club.member("referee");
        club.play("bowling", "total:171 total:90", DAY, mnia, referee.name());
        club.play("bowling", "total:171 total:95", DAY, mina, referee.name());

        assertThat(club.send(
                                referee.token(),
                                "POST",
                                "/players/" + id(mnia) + "/merge",
                                "{'into': '" + id(mina) + "', 'voidTwins': true}")
                        .problem())
                .startsWith("403");
        assertThat(id(mnia)).isNotEqualTo(id(mina));
    }

    @Test
    void anExportIsReadBackWithItsGroupAndCompetition() {
        JsonNode report = send("game,date,player,kind,notation,score,result,group,competition\n" + UUID.randomUUID()
                + "," + DAY + "," + mina + ",bowling,total:171,171,171,Tuesday,Spring\n");

        assertThat(counts(report)).isEqualTo("1 new, 0 same, 0 changed");
        assertThat(scores(mina)).containsExactly(171);
    }

    private static String night(String player, String day, String games) {
        return "player,date,Game 1,Game 2,Game 3\n" + row(player, day, games);
    }

    private static String row(String player, String day, String games) {
        return player + "," + day + "," + games + "\n";
    }

    private Club.Reply post(String sheet, String query) {
        return club.post("/imports?kind=bowling&group=" + group + query, sheet);
    }

    private JsonNode send(String sheet, String... query) {
        return post(sheet, String.join("", query)).ok();
    }

    private static List<String> alike(JsonNode report) {
        return report.get("alike")
                .valueStream()
                .map(row -> row.get("row") + " " + row.get("why").asText() + " "
                        + row.at("/storedPlayer/name").asText())
                .toList();
    }

    private static String dropped(JsonNode report) {
        return String.join(" ", report.get("dropped").findValuesAsText("score"));
    }

    private String id(String name) {
        return club.items("/players?name=" + Visit.encoded(name))
                .get(0)
                .get("id")
                .asText();
    }

    private List<Integer> scores(String name) {
        return club.items("/players/" + id(name) + "/games?fresh=true").stream()
                .filter(game -> game.get("status").asText().equals("finished"))
                .map(game -> game.get("score").asInt())
                .sorted()
                .toList();
    }
}
