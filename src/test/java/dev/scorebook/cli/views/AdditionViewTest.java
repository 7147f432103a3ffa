package dev.scorebook.cli.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class AdditionViewTest {

    @Test
    void numbersAreIndentedByTheirValueOrScaledToANarrowTerminal() {
        assertThat(AdditionView.indents(List.of(0, 5, 70), 80)).containsExactly(0, 5, 70);
        assertThat(AdditionView.indents(List.of(100, 200, 70), 44)).containsExactly(20, 40, 14);
    }
}
