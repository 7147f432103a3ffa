package dev.scorebook.kinds.darts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Table;
import dev.scorebook.store.Json;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DartsTest {

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            the area is a power;                    3S 3D 3T;    39
            a star doubles its throw and the last;  2S 3S* 4S;   14
            two stars make four times;              1S 5S* 1S*;  24
            a star after a miss makes minus two;    3S# 1S* 0T;  -4
            ten is one number;                      10s10d0t;    110
            """)
    void scores(String rule, String notation, int score) {
        assertThat(Plays.score("darts", 1, notation).score(0)).isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            1S 12D   = bad_notation: throw 2: cannot read "12D"
            1S#*     = bad_notation: throw 1
            1S 2     = bad_notation: throw 2
            1S1S1S2D = game_over: 2D would be a fourth throw
            """)
    void refusalsNameTheThrow(String notation, String message) {
        assertThat(Plays.refusal(() -> Plays.score("darts", 1, notation))).startsWith(message);
    }

    @Test
    void aStarLeavesTheOtherPlayersThrowAlone() {
        Play game = Plays.score("darts", 2, "2S 7S 3S*");
        assertThat(game.scores()).containsExactly(10, 7);
        assertThat(Json.write(game.sheet(0)))
                .isEqualTo("{\"throws\":[{\"notation\":\"2S\",\"points\":4},{\"notation\":\"3S*\",\"points\":6}]}");
    }

    @Test
    void aTieIsNotGivenToTheLaterSeat() {
        assertThat(Plays.score("darts", 2, "1S 3S 2S 2S 3S 1S").winners()).containsExactly(0, 1);
    }

    @Test
    void nobodyThrowsOutOfTurn() {
        Table table = Table.of("darts", Map.of(), 2);
        assertThat(Plays.refusal(() -> table.read(table.begin(Plays.START), new Call("1S 1S", 0, null), Plays.START)))
                .isEqualTo("illegal_move: it is seat 1's turn, not seat 0's");
    }
}
