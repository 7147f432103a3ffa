package dev.scorebook.kinds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scorebook.kinds.cricket.CricketSheet;
import dev.scorebook.kinds.x01.X01Tally;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What X01 and Cricket share: sides, who throws first, and results from a card. */
class MatchTest {
    private static final String NOBODY = " MISS MISS MISS ";

    private static Play play(String kind, int seats, String options, String notation) {
        Map<String, String> given = Stream.of(options.split(" ", -1))
                .filter(pair -> !pair.isEmpty())
                .collect(Collectors.toMap(pair -> pair.replaceFirst("=.*", ""), pair -> pair.replaceFirst(".*=", "")));
        Table table = Table.of(kind, given, seats);
        return table.after(table.begin(Instant.EPOCH), Call.of(notation), Instant.EPOCH);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x01     | 3 | legs=3                       | FIRST:2                   | 2
            x01     | 3 | legs=3                       | FIRST:2 WIN:0             | 0
            x01     | 2 | legs=2 sets=2                | WIN:0 WIN:0               | 0
            x01     | 2 | legs=2 sets=2 alternate=sets | WIN:0 WIN:0               | 1
            x01     | 2 | legs=2 sets=2 alternate=sets | WIN:0 FIRST:0 WIN:0       | 1
            cricket | 4 | legs=2 sides=2               | FIRST:3 T20 T20 T20 WIN:1 | 0
            """)
    void whoIsUp(String kind, int seats, String options, String notation, int next) {
        assertThat(play(kind, seats, options, notation).next()).hasValue(next);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x01     | 2 | legs=2          | S20 FIRST:1 | this leg has begun
            cricket | 2 | legs=2          | FIRST:2     | there is no seat 2
            x01     | 2 | legs=2          | 2-2         | cannot end
            x01     | 2 | bestOf=4        | 4-0         | it is best of 4 legs
            cricket | 2 | legs=2          | 2-1 T20     | stands alone
            x01     | 3 | legs=2          | 2-1         | two sides
            x01     | 2 | legs=2 sets=2   | 2-1         | each set in turn, such as 2-0 2-0
            x01     | 2 | legs=3 sets=2   | 3-1 2-3     | cannot end
            x01     | 2 | legs=3 sets=2   | 4-1 2-0     | cannot end
            x01     | 2 | legs=3 sets=2   | 3-1 3-0 0-3 | cannot end
            x01     | 2 | legs=3 sets=2   | 3-1 3-0 0-0 | cannot end
            x01     | 2 | legs=2          | 1-0 1-0     | cannot end
            cricket | 2 | bestOf=3 playAll=true | 2-0   | all 3 legs played
            cricket | 2 | legs=3 playAll=true   | 3-0   | say how many
            x01     | 2 | sides=2         | 60          | 4, 6 or 8
            x01     | 2 | legs=2          | 99999999999-1 | cannot end
            """)
    void whatIsRefused(String kind, int seats, String options, String notation, String cause) {
        assertThatThrownBy(() -> play(kind, seats, options, notation))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x01     | legs=3 sets=2         | 3-1 2-3 3-0       | 2 | 1 | true
            x01     | legs=3 sets=2         | 2 – 3, 0 - 3      | 0 | 2 | true
            x01     | bestOf=3 playAll=true | WIN:0 WIN:0       | 2 | 0 | false
            x01     | bestOf=4 playAll=true | 2-2               | 2 | 2 | true
            cricket | bestOf=3 playAll=true | WIN:0 WIN:0 WIN:1 | 2 | 1 | true
            cricket | bestOf=3 playAll=true | 0-3               | 0 | 3 | true
            """)
    void aCardGivesEachSetsLegsAndPlayAllGoesToTheLastLeg(
            String kind, String options, String notation, int first, int second, boolean over) {
        Play match = play(kind, 2, options, notation);
        assertThat(match.results()).containsExactly(first, second);
        assertThat(match.finished()).isEqualTo(over);
    }

    @Test
    void partnersShareTheLegAndEachKeepsTheirOwn180() {
        Play doubles = play("x01", 4, "sides=2 start=301", "180 60 81 60 40@2");
        assertThat(doubles.winners()).containsExactly(0, 2);
        assertThat(IntStream.range(0, 4)
                        .mapToObj(seat -> (X01Tally) doubles.tally(seat))
                        .map(tally -> tally.wins() + " " + tally.visits180() + " " + tally.bestLeg()))
                .containsExactly("1 1 null", "0 0 null", "1 0 null", "0 0 null");
    }

    @Test
    void cricketStartsEachLegCleanAndCountsMarksOverTheMatch() {
        Play match = play("cricket", 2, "legs=2", "T20 T19 T18" + NOBODY + "T17 T16 T15" + NOBODY + "DB SB S20");
        CricketSheet first = (CricketSheet) match.sheet(0);
        assertThat(List.of(
                        match.result(0), first.marksOn(20), first.darts(), ((CricketSheet) match.sheet(1)).marksOn(20)))
                .containsExactly(1, 0, 8, 1);
        assertThat(first.mpr()).isEqualByComparingTo("7.875");
    }
}
