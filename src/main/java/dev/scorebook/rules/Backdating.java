package dev.scorebook.rules;

import java.time.Duration;
import java.time.Instant;

/** In a group or a fixture, a player says when a game began only because their phone had no signal then. */
public final class Backdating {
    private static final Duration LONGEST_OFFLINE = Duration.ofDays(14);

    private Backdating() {}

    public static void requireRecent(Instant playedAt, Instant now) {
        if (playedAt.isBefore(now.minus(LONGEST_OFFLINE))) {
            throw Refusal.Code.FORBIDDEN
                    .because(
                            "only a referee dates a game more than {0} days back",
                            "{0}일보다 이전 날짜는 심판만 정할 수 있습니다", LONGEST_OFFLINE.toDays())
                    .about("playedAt");
        }
    }
}
