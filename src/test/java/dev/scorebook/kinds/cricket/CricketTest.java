package dev.scorebook.kinds.cricket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Play;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CricketTest {
    private static final String PASS = " MISS MISS MISS ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | 2 | D20 T20 T5                      | [40, 0]
            false | 2 | DB DB S25                       | [50, 0]
            false | 1 | T20 T20 T20                     | [0]
            false | 3 | T20 S1 S1 T20 S20 S1            | [0, 20, 0]
            true  | 3 | T20 S20 S1 T20 D20 S1           | [0, 20, 60]
            """)
    void marksBeyondThreeScoreWhileAnOpponentHasTheNumberOpen(
            boolean cutthroat, int seats, String darts, String scores) {
        assertThat(play(seats, cutthroat, darts).scores()).hasToString(scores);
    }

    @Test
    void aNumberThatEveryoneHasClosedScoresNothingAndCountsNoMarks() {
        Play play = play(2, false, "T20 MISS MISS T20 T20 S20 T20");
        assertThat(play.scores()).containsExactly(0, 0);
        assertThat(((CricketSheet) play.sheet(1)).mpr()).isEqualByComparingTo("3");
        assertThat(((CricketSheet) play.sheet(1)).marks())
                .containsEntry("20", 3)
                .containsEntry("25", 0);
    }

    @Test
    void closingOutOnLevelPointsWinsAtThatDartAndNothingMayFollow() {
        String game = "T20 T19 T18" + PASS + "T17 T16 T15" + PASS + "DB SB";
        assertThat(play(2, false, game).winners()).containsExactly(0);
        assertThat(Plays.refusal(() -> play(2, false, game + " MISS"))).startsWith("game_over: entry 15");
    }

    @Test
    void closingOutWhileBehindWinsNothingUntilThePointsAreMadeUp() {
        String closed = "T20 T19 T18 T15 S15 MISS T17 T16 T15" + PASS + "DB SB";
        assertThat(play(2, false, closed).finished()).isFalse();
        assertThat(play(2, false, closed + " S16").winners()).containsExactly(0);
    }

    @Test
    void inCutThroatAnothersDartCanDecideTheGame() {
        String behind = "T20 T19 T18" + PASS + "T15 S15 MISS T17 T16 T15" + PASS + PASS + "DB SB MISS";
        assertThat(play(3, true, behind).scores()).containsExactly(15, 15, 0);
        assertThat(play(3, true, behind).finished()).isFalse();
        assertThat(play(3, true, behind + " T20 S20").winners()).containsExactly(0);
    }

    @Test
    void itTakesDartsOnlyAndAtMostEightPlayers() {
        assertThat(Plays.refusal(() -> play(2, false, "60"))).startsWith("bad_notation: cannot read \"60\"");
        assertThat(Plays.refusal(() -> play(9, false, "S20"))).contains("1 to 8 players");
        assertThat(Plays.refusal(() -> Plays.table("cricket", 2, "cutthroat=maybe")))
                .contains("true or false");
    }

    private static Play play(int seats, boolean cutthroat, String darts) {
        return Plays.score(Plays.table("cricket", seats, "cutthroat=" + cutthroat), darts);
    }
}
