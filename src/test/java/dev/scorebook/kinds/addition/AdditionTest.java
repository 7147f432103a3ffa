package dev.scorebook.kinds.addition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdditionTest {
    private Instant now = Plays.START;
    private Table table = Table.of("addition", Map.of(), 1);

    @Test
    void tenRightAnswersClearTheGameAndAWrongOneCostsALife() {
        Play game = answer(begin(), 1);
        assertThat(sheet(game))
                .extracting(AdditionSheet::level, AdditionSheet::lives)
                .containsExactly(1, 2);
        while (!game.finished()) {
            game = answer(game, 0);
        }
        assertThat(game.score(0)).isEqualTo(10);
        assertThat(sheet(game))
                .extracting(AdditionSheet::level, AdditionSheet::numbers, AdditionSheet::ranked)
                .containsExactly(10, null, true);
        assertThat(sheet(game).rounds().get(10).numbers()).hasSize(5).allMatch(number -> number >= 70 && number <= 200);
        assertThat(game.tally(0)).isEqualTo(new AdditionGame.Tally(11, 11 * 500));
    }

    @Test
    void anAnswerMustWaitForFiveIntervals() {
        assertThat(Plays.refusal(() -> table.after(begin(), Call.of("7"), now.plusMillis(6499))))
                .startsWith("too_early");
        assertThat(sheet(table.after(begin(), Call.of("７"), now.plusMillis(6500)))
                        .rounds())
                .extracting(AdditionSheet.Round::answer)
                .containsExactly(7L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"열", "1.5", "1 2", "", "99999999999999999999"})
    void whatIsNoWholeNumberIsNotAnAnswer(String text) {
        assertThat(Plays.refusal(() -> table.after(begin(), Call.of(text), now)))
                .startsWith("bad_notation");
    }

    @Test
    void aChangedGameIsNotRanked() {
        table = Table.of("addition", Map.of("lives", 1), 1);
        Play game = answer(begin(), 1);
        assertThat(game.finished()).isTrue();
        assertThat(game.ranked()).isFalse();
    }

    private Play begin() {
        return Plays.dealt(table.begin(now), now);
    }

    private Play answer(Play game, int off) {
        now = now.plusSeconds(7);
        return Plays.dealt(
                table.after(
                        game,
                        Call.of(String.valueOf(sheet(game).numbers().stream()
                                        .mapToInt(Integer::intValue)
                                        .sum()
                                + off)),
                        now),
                now);
    }

    private static AdditionSheet sheet(Play game) {
        return (AdditionSheet) game.sheet(0);
    }
}
