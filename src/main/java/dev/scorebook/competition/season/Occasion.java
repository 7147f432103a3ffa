package dev.scorebook.competition.season;

import org.jspecify.annotations.Nullable;

/**
 * What an average or a handicap is asked for.
 *
 * @param version the competition's when that fixture began, or {@link #NOT_BEGUN}
 * @param fixture null for a round as a whole
 */
record Occasion(
        int version,
        int round,
        Calendar.Place place,
        @Nullable FixtureId fixture) {
    static final int NOT_BEGUN = Integer.MAX_VALUE;

    /** For what was last said. */
    static final Occasion LATEST = ofRound(NOT_BEGUN, Integer.MAX_VALUE);

    static Occasion ofRound(int version, int round) {
        return new Occasion(version, round, Calendar.Place.of(round), null);
    }
}
