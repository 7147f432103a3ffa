package dev.scorebook.referee.disputes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Table;
import dev.scorebook.store.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DisputesTest {
    private final Club club = Club.shared();

    @Test
    void theTrailSaysWhatChangedByWhomAndWhy() {
        GameView game = club.play("bowling", "8- 43 8/ 4/ 26 X 9- X 8/ XX9", null, Club.unique("Mina"));
        String id = game.id().toString();
        club.post(Club.path(game) + "/undo", null).ok();
        club.move(game, "X");
        Ran.atTheClub("dispute", id, "--move", "2", "--reason", "Two fell late").ok();
        assertThat(Ran.atTheClub("dispute").ok()).contains("admin, move 2: Two fell late");
        assertThat(Ran.atTheClub("rule", id, "--uphold", "--replace", "2=2", "--reason", "On video", "--dry-run")
                        .ok())
                .containsSubsequence("Score 147", "Score 153", "Nothing was stored");
        Ran.atTheClub("rule", id, "--uphold", "--replace", "2=2", "--reason", "On video")
                .ok();
        assertThat(Ran.atTheClub("audit", id).ok())
                .containsSubsequence(
                        "undone: frame 10, ball 3: 9; total 146 → 137",
                        "dispute opened on frame 1, ball 2: 0",
                        "why: Two fell late",
                        "admin  dispute upheld; frame 1, ball 2: 0 → 2; total 147 → 153",
                        "why: On video",
                        "intact");
        assertThat(club.post(Club.path(game) + "/undo", null).problem())
                .startsWith("422")
                .contains("ruling");
    }

    @Test
    void aMoveStaysWithItsSeat() {
        GameView game = club.play("bowling", "X 72 34 X", null, Club.unique("Mina"), Club.unique("Joon"));
        assertThat(Club.view(uphold(game, "{'replace': 1, 'notation': '2'}")).scores())
                .as("Mina's later balls move up, and none becomes Joon's")
                .containsExactly(9, 19);
        assertThat(uphold(game, "{'replace': 2, 'notation': '9'}").problem())
                .contains(
                        "422 illegal_move: move 3 (2) would no longer be legal: seat 1: frame 1: 9 + 2 is more than 10 pins");
        assertThat(Club.view(uphold(game, "{'insertAfter': 0, 'notation': 'X', 'seat': 1}"))
                        .scores())
                .containsExactly(9, 38);
    }

    @Test
    void aTotalIsCorrectedAndTheWinnerFollows() {
        GameView game = club.play("bowling", "total:150 total:140", null, Club.unique("Mina"), Club.unique("Joon"));
        assertThat(uphold(game, "{'replace': 2, 'notation': '160'}").problem())
                .startsWith("422")
                .contains("written as total:131");
        assertThat(Club.view(uphold(game, "{'replace': 2, 'notation': 'total:160'}"))
                        .winners())
                .containsExactly(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'replace': 9, 'notation': '1S'}                          | there is no move 9
            {'replace': 1}                                            | edits[0] must have exactly one of
            {'remove': 1, 'playedAt': '2020-01-01'}                   | edits[0] must have exactly one of
            {'remove': 1}, {'replace': 1, 'notation': '1S'}           | move 1 is edited twice
            {'seat': 5, 'player': 'Never Made'}                       | there is no seat 5
            {'seat': 0, 'player': 'Never Made'}, {'seat': 1, 'player': 'never made'} | two seats
            """)
    void aBadEditStoresNothingNotEvenAPlayer(String edits, String cause) {
        GameView game = club.play("darts", "1S 2S", null, Club.unique("Mina"), Club.unique("Joon"));
        assertThat(uphold(game, edits).problem()).startsWith("400").contains(cause);
        assertThat(club.items("/players?q=never+made")).isEmpty();
        assertThat(Club.view(club.get(Club.path(game))).disputed()).isTrue();
    }

    @Test
    void aTimedGameIsVoidedButNotEdited() {
        GameView game = club.play("addition", null, null, Club.unique("Mina"));
        assertThat(uphold(game, "{'insertAfter': 0, 'notation': '7'}").problem())
                .startsWith("422")
                .contains("void the game instead");
        assertThat(Ran.atTheClub("void", game.id().toString(), "--reason", "A calculator", "--json")
                        .json()
                        .get("status")
                        .asText())
                .isEqualTo("void");
        assertThat(club.post(Club.path(game) + "/void", "{'reason': 'Again'}").problem())
                .startsWith("409");
    }

    @Test
    void ofTwoRefereesRulingAtOnceOneWinsAndTheOtherIsTold() {
        GameView game = club.play("bowling", "total:100", null, Club.unique("Mina"));
        String ruling = dispute(game);
        List<Club.Member> referees = List.of(club.member("referee"), club.member("referee"));
        List<Club.Reply> replies = Club.atOnce(
                2,
                index -> club.send(
                        referees.get(index).token(),
                        "POST",
                        ruling,
                        decision("{'replace': 1, 'notation': 'total:" + (110 + index) + "'}")));
        int winner = replies.get(0).status() == 200 ? 0 : 1;
        assertThat(replies.get(1 - winner).problem()).isEqualTo("409 conflict: this dispute has already been upheld");
        assertThat(Club.view(club.get(Club.path(game))).scores()).containsExactly(110 + winner);
    }

    @Test
    void aRefereeCannotRuleThemselvesIntoAGame() {
        Club.Member referee = club.member("referee");
        GameView game = club.play("bowling", "total:300", null, Club.unique("Mina"));
        assertThat(club.send(
                                referee.token(),
                                "POST",
                                dispute(game),
                                decision("{'seat': 0, 'player': '" + referee.name() + "'}"))
                        .problem())
                .startsWith("403");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void afterAnyMovesUndosAndRulingsTheGameIsOneOfOnlyTheMovesThatCount(int seed) {
        Random random = new Random(seed);
        String kind = seed % 3 == 0 ? "darts" : "bowling";
        GameView game = club.play(kind, null, "1970-01-01", Club.unique("A"), Club.unique("B"));
        // The model: each move that counts, as its seat and what it was.
        List<String[]> model = new ArrayList<>();
        int rulings = 0;
        for (int step = 0; step < 70; step++) {
            String notation = kind.equals("bowling")
                    ? String.valueOf(random.nextInt(8))
                    : Plays.anyCall(kind, random, 0).notation();
            Integer next = Club.view(club.get(Club.path(game))).next();
            int action = model.isEmpty() ? 9 : random.nextInt(10);
            int move = model.isEmpty() ? 0 : random.nextInt(model.size());
            if (action == 0 && accepted(club.post(Club.path(game) + "/undo", null))) {
                model.remove(model.size() - 1);
            } else if (action == 1
                    && accepted(uphold(game, "{'replace': " + (move + 1) + ", 'notation': '" + notation + "'}"))) {
                model.set(move, new String[] {model.get(move)[0], notation});
                rulings++;
            } else if (action == 2 && accepted(uphold(game, "{'remove': " + (move + 1) + "}"))) {
                model.remove(move);
                rulings++;
            } else if (action == 3
                    && accepted(
                            uphold(game, "{'insertAfter': " + move + ", 'seat': 1, 'notation': '" + notation + "'}"))) {
                model.add(move, new String[] {"1", notation});
                rulings++;
            } else if (action > 3
                    && accepted(club.post(Club.path(game) + "/moves", "{'notation': '" + notation + "'}"))) {
                model.add(new String[] {String.valueOf(next), notation});
            }
        }
        Play fresh = Table.of(kind, Map.of(), 2).begin(Plays.START);
        for (String[] counted : model) {
            fresh = fresh.after(
                    fresh.read(new Call(counted[1], Integer.valueOf(counted[0]), null))
                            .get(0),
                    Plays.START);
        }
        assertThat(rulings).isPositive();
        assertThat(club.get(Club.path(game)).ok().findValues("sheet"))
                .containsExactly(
                        Json.mapper().valueToTree(fresh.sheet(0)), Json.mapper().valueToTree(fresh.sheet(1)));
        assertThat(club.get(Club.path(game) + "/audit").ok().findValuesAsText("what"))
                .noneMatch(what -> what.equals("DisputeRuled"));
        club.assertThatARebuildChangesNothing();
    }

    private static boolean accepted(Club.Reply reply) {
        assertThat(reply.status()).as(reply.text()).isIn(200, 422);
        return reply.status() == 200;
    }

    private String dispute(GameView game) {
        return Club.path(game) + "/disputes/"
                + club.post(Club.path(game) + "/disputes", "{'reason': 'Wrong'}")
                        .ok()
                        .get("id")
                        .asText() + "/ruling";
    }

    private Club.Reply uphold(GameView game, String edits) {
        return club.post(dispute(game), decision(edits));
    }

    private static String decision(String edits) {
        return "{'decision': 'upheld', 'reason': 'Seen', 'edits': [" + edits + "]}";
    }
}
