package dev.scorebook.kinds.bowling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Table;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BowlingTest {
    private static final String NINE_MISSES = "-- ".repeat(9);

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            a last ball that hits nothing still ends the game; 9- 9- 9- 9- 9- 9- 9- 9- 9- 9/-; 91
            the ninth frame gets both of its bonus balls;      -- -- -- -- -- -- -- -- X X X 4; 54
            a miss and then ten pins is a spare;               -/ 34 -- -- -- -- -- -- -- --; 20
            in the tenth that is also written as X;            -- -- -- -- -- -- -- -- -- -X5; 15
            a foul counts no pins;                             F9 F/ 2- -- -- -- -- -- -- --; 23
            digits that clear the rack are a spare;            64 3- -- -- -- -- -- -- -- --; 16
            every ball a strike;                               xxxxxxxxxxxx; 300
            full-width marks and a long dash;                  Ｘ ３— ‐‐ ‐‐ ‐‐ ‐‐ ‐‐ ‐‐ ‐‐ ‐‐; 16
            a ball list;                                       10 3 4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2; 27
            eleven pairs;                                      10,0,3,4,1,1,1,1,1,1,1,1,1,1,1,1,1,1,10,0,3,4; 55
            nine pairs and a tenth frame;                      10,0,3,4,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,3; 43
            only a total;                                      Total: 113; 113
            """)
    void scores(String rule, String notation, int score) {
        Play game = Plays.score("bowling", 1, notation);
        assertThat(game.score(0)).isEqualTo(score);
        assertThat(game.finished()).isTrue();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '=', textBlock = """
            X 7/ 56    = illegal_move: frame 3: 5 + 6 is more than 10 pins
            X /        = illegal_move: frame 2: a spare (/) cannot be the first ball
            -X         = illegal_move: frame 1: a strike (X) must be the first ball
            7S2        = illegal_move: frame 1: S marks a first ball
            X 7S       = bad_notation: ball 3: S needs the ball
            X 7Q       = bad_notation: ball 3: "Q" is not a bowling mark
            8,1,19,6   = bad_notation: ball 3: "19" is not a number from 0 to 10
            1,99999999999 = bad_notation: ball 2
            X 10 7/    = ambiguous: "10" among marks
            7/-10      = ambiguous: "10" among marks
            total:301  = illegal_move: a total runs from 0 to 300
            total:-1   = illegal_move: a total runs from 0 to 300
            total:12.5 = bad_notation
            ' , '      = bad_notation: the notation is empty
            XXXXXXXXXXXX1 = game_over
            """)
    void refusalsNameTheCauseAndThePlace(String notation, String message) {
        assertThat(Plays.refusal(() -> Plays.score("bowling", 1, notation))).startsWith(message);
    }

    @Test
    void tenAmongMarksIsOneAndAMissWhereOtherFramesWriteAMissAsZero() {
        assertThat(Plays.score("bowling", 1, "7/ 10 30").score(0)).isEqualTo(15);
    }

    @Test
    void aListThatFinishesBothWaysNeedsTheOption() {
        String list = "10,0," + "2,".repeat(15) + "4,6,2";
        assertThat(Plays.refusal(() -> Plays.score("bowling", 1, list))).startsWith("ambiguous");
        assertThat(Plays.score(Table.of("bowling", Map.of("strikes", "plain"), 1), list)
                        .score(0))
                .isEqualTo(54);
        assertThat(Plays.score(Table.of("bowling", Map.of("strikes", "padded"), 1), list)
                        .score(0))
                .isEqualTo(56);
    }

    @Test
    void aFrameShowsNoTotalUntilItsBonusIsKnown() {
        assertThat(Plays.score("bowling", 1, "S7/ X 4").sheet(0))
                .isEqualTo(new BowlingSheet(
                        List.of(
                                new BowlingSheet.FrameBox(
                                        List.of(7, 3),
                                        List.of("S7", "/"),
                                        Collections.nCopies(2, null),
                                        "spare",
                                        10,
                                        20),
                                new BowlingSheet.FrameBox(
                                        List.of(10), List.of("X"), Collections.nCopies(1, null), "strike", null, null),
                                new BowlingSheet.FrameBox(
                                        List.of(4), List.of("4"), Collections.nCopies(1, null), null, null, null)),
                        270));
    }

    @Test
    void theTenthFramesBonusBallsCountInTheStats() {
        assertThat(Plays.score("bowling", 1, NINE_MISSES + "X7/").tally(0))
                .isEqualTo(new BowlingTally(11, 17, 1, 10, 1, 1, 0, 10, 9, 0, 0, 0, 0, List.of()));
    }

    @Test
    void aGameWithOnlyATotalCountsTowardNoRate() {
        assertThat(Plays.score("bowling", 1, "total:300").tally(0))
                .isEqualTo(new BowlingTally(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, List.of()));
    }

    @Test
    void aTieIsSharedByAllWhoHaveIt() {
        assertThat(Plays.score("bowling", 3, "total:150 total:90 total:150").winners())
                .containsExactly(0, 2);
    }

    @Test
    void aBowlerOutOfTurnFinishesTheFrameAndThenWhoeverIsBehindIsUp() {
        Table table = Table.of("bowling", Map.of(), 3);
        Play begun = table.after(table.begin(Plays.START), new Call("4", 2, null), Plays.START);
        assertThat(begun.next()).hasValue(2);
        Play later = table.after(begun, Call.of("5 X"), Plays.START);
        assertThat(Plays.score(table, "X 45").next()).hasValue(2);
        assertThat(later.scores()).containsExactly(10, 0, 9);
        assertThat(later.next()).hasValue(1);
    }
}
