package dev.scorebook.cqrs.projection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class StartProgressTest {
    private final List<String> lines = new ArrayList<>();

    private void rebuild(int millisAnEvent) {
        AtomicLong clock = new AtomicLong();
        StartProgress progress = new StartProgress("results", 5000, clock::get, lines::add);
        for (int position = 1; position <= 5000; position++) {
            clock.addAndGet(TimeUnit.MILLISECONDS.toNanos(millisAnEvent));
            progress.accept(position);
        }
        progress.done();
    }

    @Test
    void aLongRebuildSaysHowFarItIsEveryTwoSecondsAndAShortOneNothing() {
        rebuild(0);
        assertThat(lines).isEmpty();
        rebuild(1);
        assertThat(lines)
                .containsExactly(
                        "Working out the results for this release: 40% of 5,000 events",
                        "Working out the results for this release: 80% of 5,000 events",
                        "Working out the results for this release: done");
    }
}
