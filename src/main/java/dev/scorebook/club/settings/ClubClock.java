package dev.scorebook.club.settings;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;

/** The time in the club's zone. An admin can change that while the server runs, so ask for the zone each time. */
public final class ClubClock extends Clock {
    private final Clock time;
    private final ClubSettings settings;

    public ClubClock(Clock time, ClubSettings settings) {
        this.time = time;
        this.settings = settings;
    }

    @Override
    public Instant instant() {
        return time.instant();
    }

    @Override
    public ZoneId getZone() {
        return ZoneId.of(settings.remembered().zone());
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return time.withZone(zone);
    }
}
