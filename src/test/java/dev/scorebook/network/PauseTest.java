package dev.scorebook.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PauseTest {
    @Test
    void theAuthorityIsAskedAtMostFiveTimesInAnHourAndAtLeastFourTimesADay() {
        assertThat(IntStream.of(1, 2, 3, 4, 5, 9, 1000)
                        .mapToObj(failures -> Domain.pauseAfter(failures).toMinutes()))
                .containsExactly(2L, 4L, 8L, 16L, 32L, 360L, 360L);
    }
}
