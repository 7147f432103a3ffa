package dev.scorebook.server.demo;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The real time, except while the demo's past games are being played. */
public final class DemoClock extends Clock {
    private final ZoneId zone;
    private volatile @Nullable Instant heldAt;

    public DemoClock(ZoneId zone) {
        this.zone = zone;
    }

    /** @param moment null to go back to the real time */
    void holdAt(@Nullable Instant moment) {
        heldAt = moment;
    }

    @Override
    public Instant instant() {
        return Objects.requireNonNullElseGet(heldAt, Instant::now);
    }

    @Override
    public ZoneId getZone() {
        return zone;
    }

    @Override
    public Clock withZone(ZoneId other) {
        return new DemoClock(other);
    }
}
