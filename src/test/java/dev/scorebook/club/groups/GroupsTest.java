package dev.scorebook.club.groups;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GroupsTest {
    private final Club club = Club.shared();
    private final String league = Club.unique("Tuesday");
    private final String ann = Club.unique("Ann");
    private final String id = Ran.atTheClub(
                    "group", "add", league, "--member", Club.unique("Absent"), "--handicap", "90%220", "--json")
            .json()
            .get("id")
            .asText();

    @Test
    void aRulingOnAnOldGameChangesTheHandicapsThatFollow() {
        String first = night("1920-01-06", 100, 110, 121, 200);
        night("1920-01-13", 150, 150);
        night("1920-01-20", 160, 160, 160);
        // Averages before each night, with fractions dropped: 132 (its own), 132 and 138. So 79, 79 and 73.
        assertThat(board("bowling-handicap", "")).containsExactly("1 " + ann + " 279");
        assertThat(board("bowling-handicap", "&from=1920-01-13")).containsExactly("1 " + ann + " 233");
        assertThat(board("bowling-series", "&to=1920-01-13"))
                .as("the first three, and none from a night of two")
                .containsExactly("1 " + ann + " 331");
        assertThat(board("bowling-handicap-series", "")).containsExactly("1 " + ann + " 699");

        rule(first, "--replace", "1=total:200");
        assertThat(board("bowling-handicap", "&from=1920-01-13"))
                .as("155 before the last night, so 58")
                .containsExactly("1 " + ann + " 218");
        assertThat(Ran.atTheClub("group", "results", league, "--kind", "bowling")
                        .ok())
                .containsPattern(ann + " +9 +200 +156.78 +1411 +57\nAbsent \\d+ +0 +- +- +0 +-");
    }

    @Test
    void practiceNeverCountsAndARulingCanRefileAGame() {
        night("1921-01-04", 100);
        String practice =
                club.play("bowling", "total:300", "1921-01-04", ann).id().toString();
        assertThat(board("bowling-high", "")).containsExactly("1 " + ann + " 100");
        rule(practice, "--group", league);
        assertThat(board("bowling-high", "")).containsExactly("1 " + ann + " 300");
        assertThat(Ran.atTheClub("audit", practice).ok()).contains("group - → " + league);
        rule(practice, "--group", "");
        assertThat(Ran.atTheClub("history", ann, "--group", league, "--json")
                        .json()
                        .get("items"))
                .hasSize(1);
        assertThat(Ran.atTheClub("export", "--group", league).ok().lines()).hasSize(2);
        assertThat(club.get("/leaderboards/bowling-handicap").problem())
                .startsWith("400")
                .contains("needs a group");
    }

    @Test
    void theSameRowInAGroupIsAnotherGameAndEnrolsItsPlayer() {
        String file = "player,date,total\n" + ann + ",1922-01-03,150";
        for (String query : List.of("", "&group=" + id)) {
            assertThat(club.post("/imports?alike=store&kind=bowling" + query, file)
                            .ok()
                            .get("imported")
                            .asInt())
                    .isOne();
        }
        assertThat(club.get("/groups/" + id).ok().findValuesAsText("name")).contains(ann);
    }

    @Test
    void aRefusedChangeLeavesTheGroupAndThePlayersAsTheyWere() {
        assertThat(club.send(club.token, "PATCH", "/groups/" + id, "{'name': 'Other', 'members': ['Half Made', '']}")
                        .problem())
                .startsWith("400");
        assertThat(club.items("/players?name=Half+Made")).isEmpty();
        assertThat(club.get("/groups/" + id).ok().get("members")).hasSize(1);
        assertThat(club.post("/groups", "{'name': '" + league.toUpperCase(Locale.ROOT) + "'}")
                        .problem())
                .startsWith("409");
    }

    @Test
    void aBoardOfYourOwnHasTheSameFiltersAndCanBeRemoved() {
        night("1923-01-02", 100, 120);
        String bo = Club.unique("Bo");
        Ran.atTheClub("record", "bowling", "total:90", "--player", bo, "--group", league)
                .ok();
        Ran.atTheClub(
                        "board",
                        "add",
                        "wooden-spoon",
                        "--kind",
                        "bowling",
                        "--stat",
                        "average",
                        "--order",
                        "asc",
                        "--min-games",
                        "2")
                .ok();
        assertThat(board("wooden-spoon", "")).containsExactly("1 " + ann + " 110.0");
        assertThat(board("wooden-spoon", "&minGames=1")).containsExactly("1 " + bo + " 90.0", "2 " + ann + " 110.0");
        assertThat(Ran.atTheClub("board", "remove", "bowling-high").err()).contains("built in");
        Ran.atTheClub("board", "remove", "wooden-spoon").ok();
        assertThat(club.get("/leaderboards/wooden-spoon").status()).isEqualTo(404);
    }

    /** Gives the id of the night's first game. */
    private String night(String date, int... totals) {
        return IntStream.of(totals)
                .mapToObj(total -> Ran.atTheClub(
                                "record",
                                "bowling",
                                "total:" + total,
                                "--player",
                                ann,
                                "--date",
                                date,
                                "--group",
                                league,
                                "--json")
                        .json()
                        .get("id")
                        .asText())
                .toList()
                .get(0);
    }

    private static void rule(String game, String flag, String value) {
        Ran.atTheClub("dispute", game, "--reason", "Wrong").ok();
        Ran.atTheClub("rule", game, "--uphold", flag, value, "--reason", "Seen").ok();
    }

    private List<String> board(String board, String query) {
        return club.board(board + "?group=" + id + query);
    }
}
