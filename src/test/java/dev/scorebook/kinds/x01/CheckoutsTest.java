package dev.scorebook.kinds.x01;

import static dev.scorebook.kinds.x01.X01Test.play;
import static dev.scorebook.kinds.x01.X01Test.sheet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.rules.Play;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckoutsTest {

    @ParameterizedTest
    @CsvSource({
        "170, T20 T20 DB",
        "141, T20 T19 D12",
        "101, T20 S1 D20",
        "100, T20 D20",
        "81, T19 D12",
        "64, T16 D8",
        "61, T15 D8",
        "60, S20 D20",
        "50, S10 D20",
        "38, D19",
        "35, S3 D16",
        "3, S1 D1"
    })
    void theUsualDoublesArePreferred(int left, String route) {
        assertThat(sheet(play(1, "start=" + left, "0"), 0).checkout()).isEqualTo(route);
    }

    @Test
    void aSuggestionNeedsNoMoreDartsThanAreLeft() {
        assertThat(sheet(play(1, "start=121", "S20"), 0).checkout()).isEqualTo("T17 DB");
        assertThat(sheet(play(1, "start=121", "S20 MISS"), 0).checkout()).isNull();
    }

    @Test
    void aWaitingPlayerHasThreeDartsAndNobodyHasAnyOnceTheMatchIsOver() {
        assertThat(sheet(play(2, "start=170", "MISS"), 1).checkout()).isEqualTo("T20 T20 DB");
        assertThat(sheet(play(2, "start=170", "170"), 1).checkout()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "single, single",
        "single, double",
        "single, master",
        "double, single",
        "double, double",
        "double, master"
    })
    void everyRemainderThatCanBeFinishedHasASuggestionAndThrowingItWins(String in, String out) {
        Set<Integer> finishes = new HashSet<>();
        Format format = new Format(501, in, out, 1, 1, null, null, null, null);
        List<Dart> darts = Dart.scoring();
        for (Dart first : darts.stream()
                .filter(dart -> in.equals("single") || dart.times() == 2)
                .toList()) {
            for (Dart last : darts.stream().filter(format.outRule()::allows).toList()) {
                if (first.equals(last)) {
                    finishes.add(last.points());
                }
                finishes.add(first.points() + last.points());
                darts.forEach(middle -> finishes.add(first.points() + middle.points() + last.points()));
            }
        }
        for (int left = 2; left <= 181; left++) {
            String options = "start=" + left + " in=" + in + " out=" + out;
            String route = sheet(play(1, options, "0"), 0).checkout();
            assertThat(route != null).as(options).isEqualTo(finishes.contains(left));
            if (route != null) {
                Play thrown = play(1, options, route);
                assertThat(thrown.finished()).as(options + ": " + route).isTrue();
                assertThat(sheet(thrown, 0).visits()).hasSize(1);
            }
        }
    }

    @Test
    void nineTotalsUpTo180CannotBeMade() {
        assertThat(IntStream.rangeClosed(0, 180).filter(total -> !Totals.canBeMade(total, false)))
                .containsExactly(163, 166, 169, 172, 173, 175, 176, 178, 179);
    }
}
