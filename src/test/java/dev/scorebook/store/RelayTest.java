package dev.scorebook.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class RelayTest {
    private final List<Integer> written = new ArrayList<>();

    @Test
    void batchesThatWaitAreWrittenInOrder() {
        Semaphore disk = new Semaphore(0);
        try (Relay relay = new Relay(3)) {
            relay.hand(disk::acquireUninterruptibly);
            relay.hand(() -> written.add(1));
            relay.hand(() -> written.add(2));
            disk.release();
            relay.hand(() -> written.add(3));
            relay.finish();
        }
        assertThat(written).containsExactly(1, 2, 3);
    }

    @Test
    void noBatchIsWrittenAfterOneHasFailed() {
        try (Relay relay = new Relay(3)) {
            relay.hand(() -> written.add(1));
            relay.hand(() -> {
                throw new IllegalStateException("disk full");
            });
            relay.hand(() -> written.add(3));
            assertThatThrownBy(relay::finish)
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessage("disk full");
        }
        assertThat(written).containsExactly(1);
    }
}
