package dev.scorebook.kinds.x01;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Play;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class X01Test {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start=501           | t20 S25 ｄ２５ 100 MISS | 266
            start=40            | S20 S19                | 40
            start=40            | S20 S20                | 40
            start=40            | T20                    | 40
            start=40            | 39                     | 40
            start=40            | S20 BUST               | 40
            start=50            | DB                     | 0
            start=40            | @1                     | 0
            start=40 out=single | S20 S19                | 1
            start=40 out=single | S20 S20                | 0
            start=60 out=master | T20                    | 0
            start=60 out=master | T19 S2                 | 60
            start=60 out=master | D20 S20                | 60
            start=180 out=master | 180                   | 0
            in=double           | T20 D20 S1             | 460
            in=double           | T20 SB MISS 0 DB       | 451
            start=41 in=double  | D20 S1                 | 41
            """)
    void aVisitScoresUnlessItBusts(String options, String notation, int left) {
        assertThat(play(1, options, notation).score(0)).isEqualTo(left);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start=501          | 60 T25   | bad_notation: entry 2: cannot read "T25"
            start=501          | S21      | bad_notation
            start=501          | 163      | illegal_move: three darts cannot make 163
            start=501          | 181      | illegal_move: three darts cannot make 181
            start=501          | S20 40   | illegal_move: entry 2: this visit was begun dart by dart
            start=501          | WIN:1    | illegal_move: there is no seat 1
            in=double          | 180      | illegal_move: three darts cannot make 180, starting on a double
            start=100          | 100@1    | illegal_move: 100 cannot be finished with one dart (double out)
            start=100          | 100@4    | illegal_move: a finish takes 1, 2 or 3 darts
            start=100          | 40@2     | illegal_move: 40@2 is written as a finish, but 100 is left
            start=41 in=double | 41@2     | illegal_move: 41 cannot be finished with 2 darts
            start=40           | D20 S1   | game_over
            start=40           | D20 40@1 | game_over
            start=1            | S1       | bad_request: option start must be a whole number from 2 to 1001
            bestOf=3 legs=2    | S1       | bad_request: a match is either
            """)
    void whatCannotHappenIsRefusedWithItsCause(String options, String notation, String refusal) {
        assertThat(Plays.refusal(() -> play(1, options, notation))).startsWith(refusal);
    }

    @ParameterizedTest
    @ValueSource(ints = {159, 162, 163, 165, 166, 168, 169})
    void aBogeyNumberIsNoDoubleOutFinish(int bogey) {
        assertThat(Plays.refusal(() -> play(1, "start=" + bogey, bogey + "@3"))).startsWith("illegal_move");
        assertThat(Plays.refusal(() -> play(1, "start=" + bogey, "" + bogey))).startsWith("illegal_move");
        assertThat(sheet(play(1, "start=" + bogey, "0"), 0).checkout()).isNull();
    }

    @Test
    void aHundredAndSeventyIsAFinish() {
        assertThat(play(1, "start=170", "170").finished()).isTrue();
    }

    @Test
    void aBustReturnsToTheStartOfItsOwnVisitCountsThreeDartsAndPassesTheTurn() {
        Play play = play(2, "start=101", "S20 S20 S1 41 S20 T20");
        assertThat(play.scores()).containsExactly(60, 60);
        assertThat(play.next()).hasValue(1);
        assertThat(sheet(play, 0).darts()).isEqualTo(6);
        assertThat(sheet(play, 0).average()).isEqualByComparingTo("20.5");
        assertThat(sheet(play, 0).visits()).extracting(X01Sheet.Line::bust).containsExactly(false, true);
    }

    @Test
    void aVisitIsCountedInOneBandOnly() {
        assertThat(tally(play(1, "start=1001", "180 140 177 139 100 99 T20 T20 T20 126 40"), 0))
                .extracting(X01Tally::visits100, X01Tally::visits140, X01Tally::visits180)
                .as("the second 180 busts")
                .containsExactly(3, 2, 1);
    }

    @Test
    void theCheckoutRateCountsDartsAtAFinishInLegsKeptDartByDart() {
        X01Tally tally = tally(play(1, "start=60 legs=2", "S20 MISS S20 D10 20 D20"), 0);
        assertThat(tally)
                .extracting(X01Tally::checkouts, X01Tally::checkoutDarts, X01Tally::bestLeg, X01Tally::highestCheckout)
                .containsExactly(1, 3, 4, 40);
    }

    @Test
    void theFirstNineAreTheFirstThreeVisitsOfEachLeg() {
        assertThat(tally(play(1, "start=301 legs=2", "60 60 60 121 180 121"), 0))
                .extracting(X01Tally::first9Points, X01Tally::first9Darts)
                .containsExactly(481, 15);
    }

    @Test
    void theThrowAlternatesWhoeverWonAndLegsStartAgainInEachSet() {
        Play play = play(2, "start=40 legs=2 sets=2", "D20 0 D20");
        assertThat(sheet(play, 0))
                .extracting(X01Sheet::legs, X01Sheet::sets, X01Sheet::leg)
                .containsExactly(0, 1, 3);
        assertThat(play.next()).hasValue(0);
        assertThat(play.scores()).containsExactly(40, 40);
        assertThat(play(2, "start=40 legs=2 sets=2", "D20 0 D20 D20 D20 D20").winners())
                .containsExactly(0);
    }

    @Test
    void bestOfEndsOnceDecidedAndIsDrawnWhenLevel() {
        assertThat(play(2, "start=40 bestOf=4", "D20 0 D20").finished()).isFalse();
        assertThat(play(2, "start=40 bestOf=4", "D20 0 D20 D20").winners()).containsExactly(0);
        Play drawn = play(2, "start=40 bestOf=2", "D20 D20");
        assertThat(drawn.winners()).containsExactly(0, 1);
        assertThat(tally(drawn, 0).wins()).isZero();
    }

    @Test
    void aLegGivenAtTheBullIsAWinButNoCheckoutAndNoBestLeg() {
        Play play = play(2, "", "60 45 S20 WIN:1");
        assertThat(play.winners()).containsExactly(1);
        assertThat(play.scores()).containsExactly(421, 456);
        assertThat(sheet(play, 0).darts()).isEqualTo(4);
        assertThat(tally(play, 1))
                .extracting(X01Tally::wins, X01Tally::bestLeg, X01Tally::highestCheckout)
                .containsExactly(1, null, null);
    }

    @Test
    void nobodyThrowsOutOfTurn() {
        assertThat(Plays.refusal(() -> play(2, "", "S20").read(new Call("S20", 1, null))))
                .isEqualTo("illegal_move: it is seat 0's turn, not seat 1's");
    }

    static Play play(int seats, String options, String notation) {
        return Plays.score(Plays.table("x01", seats, options), notation);
    }

    static X01Sheet sheet(Play play, int seat) {
        return (X01Sheet) play.sheet(seat);
    }

    private static X01Tally tally(Play play, int seat) {
        return (X01Tally) play.tally(seat);
    }
}
