package dev.scorebook.kinds.bowling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeaveTest {
    @ParameterizedTest
    @CsvSource({
        "7-10, true",
        "2-7, true",
        "5-6, true",
        "8-9, true",
        "2-8, false",
        "2-4-5, false",
        "1-2-10, false",
        "3-6-10, false",
        "10, false"
    })
    void aSplitFollowsFromThePins(String pins, boolean split) {
        assertThat(Leave.isSplit(Leave.read(pins))).isEqualTo(split);
    }

    @ParameterizedTest
    @CsvSource({
        "[7-10][4], ILLEGAL_MOVE",
        "8[4-6-7], ILLEGAL_MOVE",
        "S[], ILLEGAL_MOVE",
        "[7-7], BAD_NOTATION",
        "[0], BAD_NOTATION",
        "[7, BAD_NOTATION"
    })
    void whatCannotHaveStoodIsRefused(String notation, Refusal.Code code) {
        assertThatThrownBy(() -> Plays.score("bowling", 1, notation))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(code));
    }

    @Test
    void aSinglePinIsNoSplitHoweverItIsMarked() {
        assertThat(Plays.score("bowling", 1, "S9/ S[10]- S8/")).isEqualTo(Plays.score("bowling", 1, "9/ [10]- S8/"));
    }

    @Test
    void aSinglePinThatWasStoredAsASplitCountsAsNone() {
        Play stored = Plays.score("bowling", 1, "X")
                .after(new BallRolled(0, 9, false, true), Instant.EPOCH)
                .after(new BallRolled(0, 1, false, false), Instant.EPOCH);
        Play plain = Plays.score("bowling", 1, "X 9/");

        assertThat(List.of(stored.tally(0), stored.sheet(0), stored.written(0)))
                .containsExactly(plain.tally(0), plain.sheet(0), "X 9/");
    }

    @Test
    void thePinsAreWrittenBackAndCounted() {
        Play game = Plays.score("bowling", 1, "[10, 7][10] S8/ [4]/ [4][4] 9- X X X X X[6-10]/");

        assertThat(game.written(0)).isEqualTo("[7-10][10] S8/ [4]/ [4][4] 9- X X X X X[6-10]/");
        BowlingTally tally = (BowlingTally) game.tally(0);
        assertThat(List.of(tally.splits(), tally.splitsMade(), tally.singles(), tally.singlesMade(), tally.opens()))
                .containsExactly(2, 1, 3, 1, 3);
        assertThat(LeaveReport.of(Stream.of(tally)).leaves())
                .containsExactly(
                        new LeaveReport.LeaveCount("4", 2, 1),
                        new LeaveReport.LeaveCount("6-10", 1, 1),
                        new LeaveReport.LeaveCount("7-10", 1, 0));
    }
}
